#include "host/host.hpp"

#include "core/wording.hpp"
#include "formats/game_names.hpp"
#include "formats/named_games.hpp"
#include "host/refusals.hpp"
#include "table/views.hpp"

namespace ashta::host {
namespace {

constexpr Json::value_t replies_itself = Json::value_t::discarded;

Json reply_head(std::string_view type, const Json& request) {
  Json head{{"type", type}};
  if (request.contains("id") && request.at("id").is_number()) head["id"] = request.at("id");
  return head;
}

void send_reply(const Client& client, const Result<Json>& request, const Result<Json>& result) {
  const Json unread;
  Json reply = reply_head(result ? "reply" : "error", request ? *request : unread);
  reply.update(result ? *result : to_json(result.error()));
  client.send(to_message(reply));
}

}  // namespace

Host::Host(Store& store, Services& services)
    : services_(services), sittings_(store, services), slow_queue_(services) {
  for (const NamedGame& named : named_games()) welcome_["games"].push_back(game_view(named.game));
  for (const GameName& known : game_names()) {
    welcome_["names"].push_back({{"name", known.name},
                                 {"from", known.from},
                                 {"game", known.game.empty() ? Json() : Json(known.game)}});
  }
  welcome_["bots"] = bot_names();
  welcome_["max_name_length"] = max_name_length;
  written_welcome_ = WrittenObject(welcome_);
  handle("hello", [this](Client& client, const Field& request) { return hello(client, request); });
  handle("ping", [](Client& /*client*/, const Field& /*request*/) { return Json::object(); });
  add_rules_requests(*this, services);
  add_library_requests(*this, store, services);
  add_play_requests(*this);
  add_coach_requests(*this, services);
}

void Host::announce(const std::string& key, Json value) {
  welcome_[key] = std::move(value);
  written_welcome_ = WrittenObject(welcome_);
}

void Host::handle(std::string type, Handler handler) {
  handlers_[std::move(type)] = std::move(handler);
}

Result<std::shared_ptr<Sitting>> Host::table_for(const Client& client, const Field& request) {
  auto sitting = sittings_.find(request["table"].text());
  if (sitting && !(*sitting)->is_owner(client) && !(*sitting)->is_in_room()) return no_such_table();
  return sitting;
}

void Host::handle_at_table(std::string type,
                           std::function<Result<Json>(Client&, const Field&, Sitting&)> handler) {
  handle(std::move(type),
         [this, handler = std::move(handler)](Client& client, const Field& request) -> Result<Json> {
           return table_for(client, request).and_then([&](const auto& sitting) {
             return handler(client, request, *sitting);
           });
         });
}

void Host::handle_slowly(std::string type, std::function<Result<SlowWork>(Client&, const Field&)> handler) {
  handle(std::move(type),
         [this, handler = std::move(handler)](Client& client, const Field& request) -> Result<Json> {
           auto work = handler(client, request);
           if (!request.ok() || !work) return fail(request.ok() ? work.error() : request.error());
           const auto answer = [asked = Json{{"id", request["id"].json()}}](const Client& asker,
                                                                            const Result<Json>& result) {
             send_reply(asker, asked, result);
           };
           return slow_queue_.add(client, std::move(*work), answer).map([] { return Json(replies_itself); });
         });
}

std::optional<Error> Host::receive(Client& client, std::string_view text, const Gate& gate) {
  const auto request = parse_json(text);
  const Result<Json> result =
      request.and_then([&](const Json& json) { return dispatch(client, json, gate); });
  if (!result || result->type() != replies_itself) send_reply(client, request, result);
  return result ? std::nullopt : std::optional(result.error());
}

void Host::refuse(const Client& client, std::string_view text, const Error& error) {
  send_reply(client, parse_json(text), fail(error));
}

Result<Json> Host::dispatch(Client& client, const Json& json, const Gate& gate) {
  const Field request(json, "", "bad_request");
  const std::string type = request["type"].text();
  const auto handler = handlers_.find(type);
  if (handler == handlers_.end()) {
    std::vector<std::string_view> types;
    types.reserve(handlers_.size());
    for (const auto& known : handlers_) types.emplace_back(known.first);
    request["type"].refuse(unknown_choice("request", type, types));
    return fail(request.error());
  }
  if (client.identity.empty() != (type == "hello"))
    return fail("bad_request", "type", "hello comes first, and only once");
  if (const auto allowed = gate ? gate(type, request) : Result<void>(); !allowed)
    return fail(allowed.error());
  Result<Json> result = handler->second(client, request);
  return request.ok() ? std::move(result) : fail(request.error());
}

Result<Json> Host::hello(Client& client, const Field& request) {
  if (request["protocol"].integer(1, 1'000'000) > protocol_version) {
    return fail("protocol_too_new", "protocol", "this table speaks an older protocol than the page");
  }
  const std::string token = request["token"].hex(32);
  if (!request.ok()) return fail(request.error());
  client.identity = services_.identity_of(token);
  client.send(to_message(reply_head("reply", request.json()), written_welcome_));
  return Json(replies_itself);
}

}  // namespace ashta::host
