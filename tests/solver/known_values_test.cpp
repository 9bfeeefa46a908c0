#include "solver/solved_game.hpp"

// The figures here are an independent solver's.
namespace ashta::test {
namespace {

TEST(KnownValues, OnePawn) {
  const SolvedGame solved(small_game(1));
  EXPECT_EQ(solved.report.positions, 1544);
  EXPECT_NEAR(solved.report.start, 0.500622, 1e-5);
  EXPECT_NEAR(solved.appraise(solved.game.start(usual_seats(2), 1)).win[1], 0.500622, 1e-4);
}

TEST(KnownValues, TwoPawnsAndTheirDecisions) {
  const SolvedGame solved(small_game(2));
  EXPECT_EQ(solved.report.positions, 160'712);
  EXPECT_NEAR(solved.report.start, 0.497783, 1e-5);

  std::ifstream lines(ASHTA_TEST_DATA "/checks/exact.jsonl");
  int decisions = 0;
  for (std::string line; std::getline(lines, line);) {
    const Json check = Json::parse(line);
    if (check["rules"].value("pawns", 4) != 2) continue;
    ++decisions;
    const Position position =
        read_position(Field(check["position"], "position", "bad_position"), solved.game);
    const std::vector<RatedMove> moves = solved.appraise(position).moves;
    ASSERT_EQ(moves.size(), check["moves"].size()) << line;
    for (const Json& expected : check["moves"]) {
      const Move move{Step{expected["from"].get<int>()}, Throw{expected["throw"].get<int>()}, false};
      const auto rated = std::ranges::find(moves, move, &RatedMove::move);
      ASSERT_TRUE(rated != moves.end()) << line;
      EXPECT_NEAR(rated->win[position.turn], expected["win"].get<double>(), 1e-4) << line;
      EXPECT_LE(rated->win[position.turn], moves.front().win[position.turn]) << line;
    }
  }
  EXPECT_EQ(decisions, 60);
}

}  // namespace
}  // namespace ashta::test
