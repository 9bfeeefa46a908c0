#include "host/change.hpp"

#include "formats/position_json.hpp"

namespace ashta::host {
namespace {

constexpr std::string_view stored_undo = R"({"undo":true})";

}  // namespace

BotChoice ask_bot(const std::string& name, const Table& table, const Solutions& solutions) {
  const auto next_best = [&](const Error& trouble) {
    auto stand_in = make_bot("hard", table.game(), table.position().seats);
    // The offline app may have been unable to fetch the network.
    if (!stand_in) stand_in = make_bot("greedy", table.game(), table.position().seats);
    return BotChoice{table.ask(*stand_in.value()), trouble};
  };
  const auto bot = make_bot(name, table.game(), table.position().seats, solutions);
  if (!bot) return next_best(bot.error());
  try {
    return {table.ask(**bot)};
  } catch (const BotFailure& failure) {
    return next_best(failure.error());
  }
}

Result<Applied> apply_change(Table& table, const Change& change) {
  if (std::holds_alternative<TakingBack>(change)) {
    return table.undo().map([](const Undo& /*undo*/) { return Applied{{}, std::string(stored_undo)}; });
  }
  const auto* move = std::get_if<Move>(&change);
  const auto events =
      move != nullptr ? table.move(*move) : table.throw_dice(std::get<Throwing>(change).value);
  if (!events) return fail(events.error());
  const Record& record = table.record();
  return Applied{*events, to_line(to_json(record.actions.empty() ? Action(record.opening.back())
                                                                 : record.actions.back()))};
}

Result<void> apply_stored(Table& table, const std::string& stored) {
  Change change = TakingBack{};
  if (stored != stored_undo) {
    const auto json = parse_json(stored);
    if (!json) return fail(json.error());
    const Field field(*json, "", "bad_record");
    const Action action = read_action(field);
    if (!field.ok()) return fail(field.error());
    if (const auto* thrown = std::get_if<Throw>(&action)) {
      change = Throwing{table.needs_real_throw() ? std::optional(*thrown) : std::nullopt};
    } else {
      change = std::get<Move>(action);
    }
  }
  const auto applied = apply_change(table, change);
  if (!applied) return fail(applied.error());
  if (applied->stored != stored)
    return fail("changed_throw", "", "a stored throw is not the one that the dice give");
  return {};
}

}  // namespace ashta::host
