#include "terminal/screen.hpp"

#include <gmock/gmock.h>

#include "terminal/board_picture.hpp"
#include "terminal/dice_picture.hpp"
#include "terminal/lineup.hpp"
#include "terminal/rules_text.hpp"
#include "terminal/words.hpp"

namespace ashta::terminal {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Record record_of(const std::string& rules, std::size_t players) {
  Lineup lineup;
  lineup.rules = rules;
  lineup.players.assign(players, "random");
  lineup.seed = 1;
  return record_for(lineup).value();
}

Position with_pawns(const Record& record, const std::vector<std::vector<int>>& steps) {
  Position position = record.game.start(usual_seats(static_cast<int>(steps.size())));
  for (std::size_t player = 0; player < steps.size(); ++player) {
    position.pawns[player] = {};
    for (const int step : steps[player]) position.pawns[player].add(Step{step});
  }
  return position;
}

Position holding(Position position, std::initializer_list<int> throws) {
  for (const int thrown : throws) position.hand.add(Throw{thrown});
  position.phase = Phase::moving;
  return position;
}

TEST(BoardPicture, FourPlayersOnOneCrossCanBeCounted) {
  const Record record = record_of("ashta-chamma", 4);
  const Position position = with_pawns(record, {{0, 0, 0, 0}, {12, 12, 12, 0}, {8, 8, 0, 0}, {4, 0, 0, 0}});
  const Lines picture = board_picture(record, position, {});
  EXPECT_EQ(picture[13], "1 |       |       |\\R4 B3/|       |       |");
  EXPECT_EQ(picture[14], "  |       |   *   |/G2 Y \\|       |       |");
}

TEST(BoardPicture, ACrowdedSquareOfTheLargeBoardRunsOverItsLowerEdge) {
  const Record record = record_of("ashta-chamma-7x7", 4);
  const Position position =
      with_pawns(record, {{1, 1, 25, 25}, {19, 19, 19, -1}, {13, 13, -1, -1}, {7, 7, -1, -1}});
  const Lines picture = board_picture(record, position, {});
  EXPECT_THAT(picture[14], HasSubstr("|R4B3+|"));
  EXPECT_THAT(picture[15], HasSubstr("+G2Y2-+"));
}

TEST(Words, MovesSayWhatTheyDo) {
  const Record record = record_of("ashta-chamma", 2);
  Position position = holding(with_pawns(record, {{0, 3, 6, 23}, {0, 0, 0, 15}}), {1});
  position.open[0] = true;
  EXPECT_THAT(move_sentences(record, position),
              ElementsAre("1. Play 1: c1 to d1", "2. Play 1: e2 to e3, safe",
                          "3. Play 1: e5 to d5, cuts Blue", "4. Play 1: c2 to home"));
}

TEST(Words, WhyNamesThePawnAndTheThrow) {
  const Record record = record_of("ashta-chamma", 2);
  const Position position = holding(with_pawns(record, {{0, 0, 0, 15}, {0, 0, 0, 0}}), {2});
  EXPECT_THAT(obstacle_sentences(record, position), ElementsAre(HasSubstr("The pawn on b1 cannot play 2: ")));
}

TEST(Words, RealThrowsAreReadByNumberOrName) {
  const Game game = record_of("ashta-chamma", 2).game;
  EXPECT_EQ(read_throw(game, "Chamma"), Throw{4});
  EXPECT_EQ(read_throw(game, "0"), Throw{8});
  for (const char* const text : {"", "5", "-1", "260", "99999999999999999999"})
    EXPECT_FALSE(read_throw(game, text));
}

TEST(Words, RulesFollowTheKeys) {
  Rules rules;
  rules.pawns = 1;
  rules.gate = Gate::circle;
  rules.dice = DiceKind::long_dice;
  rules.again_on = {12};
  const Lines text = rules_text(Game::create(rules).value(), {});
  EXPECT_THAT(text, Contains(HasSubstr("with 1 pawn each")));
  EXPECT_THAT(text, Contains(HasSubstr("two long dice")));
  EXPECT_THAT(text, Contains(HasSubstr("6.25%")));
}

TEST(Screen, SaysWhenThereAreMoreMovesThanRoom) {
  Record record = record_of("ashta-chamma-7x7", 4);
  Rules rules = record.game.rules();
  rules.pawns = 6;
  record.game = Game::create(rules).value();
  const std::vector<int> off(6, -1);
  const Position position =
      holding(with_pawns(record, {{0, 3, 11, 25, 30, 31}, off, off, off}), {1, 4, 5, 6});
  EXPECT_THAT(screen({record, position, {}, 0, true, {}}, {}, 23),
              Contains(HasSubstr("Type moves for all 24.")));
}

TEST(Screen, FitsThroughoutGamesOfEveryShape) {
  for (int shape = 0; shape < 16; ++shape) {
    Record record = record_of(shape % 2 == 0 ? "ashta-chamma-outside" : "ashta-chamma-7x7", 4);
    Rules rules = record.game.rules();
    rules.doorstep = (shape & 2) != 0;
    rules.path = (shape & 4) != 0 ? Path::laps : Path::spiral;
    rules.pawns = (shape & 8) != 0 ? 6 : 1;
    rules.dice = static_cast<DiceKind>(shape / 4);
    rules.again_on = {1, 4};
    rules.enter_on = {1, 4};
    rules.void_throws = {};
    rules.gate = Gate::wait;
    record.game = Game::create(rules).value();
    record.players[0].name = std::string(max_name_length, 'W');
    Table table = Table::open(record, dice_of(record)).value();
    const auto bot = make_bot("random", record.game).value();
    for (int action = 0; action < 600 && !table.is_over(); ++action) {
      const bool moving = table.position().phase == Phase::moving;
      if (moving && action % 5 == 0) {
        const Story story = story_of(table);
        const Lines lines = screen({table.record(), table.position(), story, 0, true, {}}, {true, true}, 23);
        ASSERT_EQ(lines.size(), 23U);
        for (const std::string& line : lines) ASSERT_LE(width_of(line), text_width) << joined(lines, "\n");
      }
      ASSERT_TRUE(moving ? table.move(table.ask(*bot)) : table.throw_dice());
    }
  }
}

}  // namespace
}  // namespace ashta::terminal
