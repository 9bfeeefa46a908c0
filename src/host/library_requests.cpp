#include "formats/position_json.hpp"
#include "formats/record_json.hpp"
#include "formats/rules_json.hpp"
#include "host/host.hpp"
#include "host/refusals.hpp"
#include "table/views.hpp"

// A browser's own games: making, listing, saving and deleting them.
namespace ashta::host {
namespace {

constexpr int most_listed = 200;

Result<Record> read_setup(const Field& request, Services& services) {
  const auto game = read_game(request["rules"]);
  const std::vector<Player> players = read_players(request["players"]);
  const Field dice = request["dice"];
  const bool manual =
      dice.exists() && dice.choice(std::to_array<std::string_view>({"seeded", "manual"})) == 1;
  if (!request.ok()) return fail(request.error());
  for (const Player& player : players) {
    if (player.is_human()) continue;
    if (const auto bot = make_bot(player.bot, *game, seats_of(players), *services.solutions()); !bot)
      request["players"].refuse(bot.error());
  }
  Record record =
      new_record(*game, players, manual ? DiceSource::manual : DiceSource::seeded, services.new_seed());
  if (request["start"].exists()) record.start = read_position(request["start"], *game);
  return request.result(std::move(record));
}

Json summary_of(const Sitting& sitting) {
  const Table& table = sitting.table();
  return {{"table", sitting.id()},
          {"game", game_view(table.game())},
          {"players", players_view(table.record())},
          {"position", to_json(table.position())},
          {"updated", sitting.updated()}};
}

Result<Json> list_tables(Sittings& sittings, Store& store, const Client& client) {
  const auto ids = store.list(client.identity, most_listed);
  if (!ids) return fail(ids.error());
  Json tables = Json::array();
  for (const std::string& id : *ids) {
    if (const auto sitting = sittings.find(id)) tables.push_back(summary_of(**sitting));
  }
  return Json{{"tables", tables}};
}

}  // namespace

void add_library_requests(Host& host, Store& store, Services& services) {
  Sittings& sittings = host.sittings();
  const auto add = [&sittings](const Client& client, const Result<Record>& record, bool scratch) {
    return record.and_then([&](const Record& good) { return sittings.add(good, client.identity, scratch); })
        .map([](const std::shared_ptr<Sitting>& sitting) { return Json{{"table", sitting->id()}}; });
  };

  host.handle("create", [add, &services](Client& client, const Field& request) {
    const bool scratch = request["scratch"].exists() && request["scratch"].boolean();
    return add(client, read_setup(request, services), scratch);
  });
  host.handle("import", [add](Client& client, const Field& request) {
    return add(client, record_from_text(request["text"].text()), false);
  });
  host.handle_at_table("rematch",
                       [add, &services](Client& client, const Field& /*request*/, Sitting& sitting) {
                         return add(client, rematch_of(sitting.table().record(), services.new_seed()), false);
                       });
  host.handle("list", [&sittings, &store](Client& client, const Field& /*request*/) {
    return list_tables(sittings, store, client);
  });
  host.handle_at_table(
      "delete", [&sittings](Client& client, const Field& /*request*/, Sitting& sitting) -> Result<Json> {
        if (!sitting.is_owner(client)) return no_such_table();
        return sittings.remove(sitting).map([] { return Json::object(); });
      });
  host.handle_at_table("export", [](Client& /*client*/, const Field& /*request*/, Sitting& sitting) {
    return Json{{"text", to_text(sitting.table().public_record())}};
  });
  host.handle_at_table("replay", [](Client& /*client*/, const Field& /*request*/, Sitting& sitting) {
    const Table& table = sitting.table();
    return Json{{"game", game_view(table.game())},
                {"players", players_view(table.record())},
                {"start", to_json(table.first_position())},
                {"frames", history_view(table, true)}};
  });
}

}  // namespace ashta::host
