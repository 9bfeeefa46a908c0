#include "host/sitting.hpp"

#include "formats/record_json.hpp"
#include "host/refusals.hpp"
#include "table/views.hpp"

namespace ashta::host {

Sitting::Sitting(Store& store, Services& services, const StoredTable& stored, Table table)
    : store_(store),
      services_(services),
      id_(stored.id),
      owner_(stored.owner),
      table_(std::move(table)),
      version_(stored.changes.size()),
      updated_(stored.updated) {}

void Sitting::admit(Client& watcher) {
  watchers_.push_back(&watcher);
  send_snapshot(watcher);
  wake_bots();
}

void Sitting::dismiss(const Client& watcher) {
  std::erase(watchers_, &watcher);
}

Result<void> Sitting::command(const Client& client, std::size_t after, const Change& change) {
  if (after != version_) return stale();
  return check_right(client, change).and_then([&] { return commit(change); });
}

void Sitting::close() {
  closed_ = true;
  while (!watchers_.empty()) watchers_.back()->watch(nullptr);
}

void Sitting::set_company(Company company) {
  std::vector<std::vector<int>> before;
  before.reserve(watchers_.size());
  for (const Client* watcher : watchers_) before.push_back(players_of(*watcher));
  company_ = std::move(company);
  for (std::size_t index = 0; index < watchers_.size(); ++index) {
    if (players_of(*watchers_[index]) != before[index]) send_snapshot(*watchers_[index]);
  }
  wake_bots();
}

// Empty if a person plays.
std::string Sitting::bot_for(int player) const {
  return company_.stood_in_for[player] ? "medium" : table_.record().players[player].bot;
}

std::vector<int> Sitting::players_of(const Client& client) const {
  std::vector<int> players;
  for (int player = 0; player < table_.position().players(); ++player) {
    if (bot_for(player).empty() && (is_owner(client) || company_.holders[player] == client.identity))
      players.push_back(player);
  }
  return players;
}

// In a room a move stands once anyone has thrown after it.
std::optional<int> Sitting::undo_by() const {
  const bool last_action = table_.undo_point() && *table_.undo_point() + 1 == table_.record().actions.size();
  if (is_in_room() && (!last_action || table_.is_over())) return std::nullopt;
  return table_.undo_by();
}

Result<void> Sitting::check_right(const Client& client, const Change& change) const {
  const std::optional<int> player = std::holds_alternative<TakingBack>(change) ? undo_by() : table_.actor();
  if (!player) return fail("nothing_to_undo", "", "there is no move that can be taken back");
  const bool throws_for_bot =
      std::holds_alternative<Throwing>(change) && table_.needs_real_throw() && is_owner(client);
  const std::vector<int> players = players_of(client);
  if (throws_for_bot || std::find(players.begin(), players.end(), *player) != players.end()) return {};
  return fail("not_your_turn", "", "it is not your turn");
}

Result<void> Sitting::commit(const Change& change) {
  Table changed = table_;
  const auto applied = apply_change(changed, change);
  if (!applied) return fail(applied.error());
  const std::int64_t now = services_.seconds_now();
  if (auto stored = store_.append(id_, version_, applied->stored, now); !stored) return stored;
  table_ = std::move(changed);
  ++version_;
  updated_ = now;

  if (std::holds_alternative<TakingBack>(change)) {
    for (const Client* watcher : watchers_) send_snapshot(*watcher);
  } else if (!watchers_.empty()) {
    Json update{{"type", "update"}, {"table", id_}};
    update["frame"] = latest_frame(table_, applied->events);
    update["state"] = state();
    const Message message = to_message(update);
    for (const Client* watcher : watchers_) watcher->send(message);
  }
  if (const auto tell_room = company_.on_change) tell_room();  // A copy: the room may replace the company.
  wake_bots();
  return {};
}

void Sitting::wake_bots() {
  const std::string name = bot_for(table_.actor());
  const bool throwing = table_.position().phase == Phase::throwing;
  if (bot_busy_ || closed_ || name.empty() || table_.is_over() || (throwing && table_.needs_real_throw()))
    return;
  bot_busy_ = true;
  const auto choice = std::make_shared<BotChoice>();
  const auto play = [self = shared_from_this(), version = version_, choice] {
    self->play_for_bot(version, *choice);
  };
  if (throwing) return services_.after({}, play);
  services_.in_background([choice, name, table = table_,
                           solutions = services_.solutions()] { *choice = ask_bot(name, table, *solutions); },
                          play);
}

void Sitting::play_for_bot(std::size_t version, const BotChoice& choice) {
  bot_busy_ = false;
  if (closed_ || version != version_ || bot_for(table_.actor()).empty()) return wake_bots();
  if (choice.trouble && !std::exchange(bot_trouble_told_, true)) tell_trouble(*choice.trouble);
  const auto played = commit(choice.change);
  if (played || watchers_.empty()) return;
  tell_trouble(played.error());
  services_.after(std::chrono::seconds(5), [self = shared_from_this()] { self->wake_bots(); });
}

void Sitting::tell_trouble(const Error& error) const {
  Json trouble = to_json(error);
  trouble["type"] = "error";
  for (const Client* watcher : watchers_) watcher->send(to_message(trouble));
}

Json Sitting::state() const {
  Json state = state_view(table_);
  state["version"] = version_;
  state["undo_by"] = undo_by() ? Json(*undo_by()) : Json();
  const std::string& seed = table_.record().proof.seed;
  if (table_.is_over() && !seed.empty()) state["seed"] = seed;
  return state;
}

void Sitting::send_snapshot(const Client& client) const {
  const Record& record = table_.record();
  // A later undo may have gone back past an earlier one.
  Json undos = Json::array();
  std::size_t surviving = record.actions.size();
  for (std::size_t index = record.undos.size(); index-- > 0;) {
    surviving = std::min(surviving, record.undos[index].to);
    undos.push_back({{"player", record.undos[index].player}, {"at", record.opening.size() + surviving}});
  }
  std::reverse(undos.begin(), undos.end());
  Json snapshot{{"type", "snapshot"}, {"table", id_}, {"yours", players_of(client)}, {"undos", undos}};
  snapshot["game"] = game_view(record.game);
  snapshot["players"] = players_view(record);
  snapshot["dice"] = dice_source_names[static_cast<std::size_t>(record.dice)];
  if (record.dice == DiceSource::checked) snapshot["proof"] = to_json(table_.public_record().proof);
  snapshot["entries"] = history_view(table_, false);
  snapshot["state"] = state();
  client.send(to_message(snapshot));
}

}  // namespace ashta::host
