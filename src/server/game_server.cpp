#include "server/game_server.hpp"

#include "core/wording.hpp"

namespace ashta::server {

using namespace std::chrono_literals;

// One connection: its client, and how much more it may ask.
class GameServer::Visitor final : public Conversation {
 public:
  Visitor(GameServer& server, std::string address, host::Peer& peer)
      : server_(server),
        address_(std::move(address)),
        client_(peer),
        messages_(server.limits_.messages_per_second * 10, 10s) {}

  void receive(std::string_view text) override {
    server_.host_.receive(client_, text, [&](std::string_view type) { return admit(type, text.size()); });
  }

 private:
  Result<void> admit(std::string_view type, std::size_t bytes) {
    if (!messages_.spend(1 + static_cast<double>(bytes) / 1024))
      return fail("too_fast", "", "too many messages; wait a moment");
    const bool makes_table = type == "create" || type == "import" || type == "rematch";
    if (makes_table && !server_.new_tables_.of(address_).spend()) {
      return fail("too_many_tables", "", "too many new games from this address; try again later");
    }
    return {};
  }

  GameServer& server_;
  std::string address_;
  host::Client client_;
  Allowance messages_;
};

GameServer::GameServer(Page page, Database& database, host::Services& services, const Limits& limits)
    : page_(std::move(page)),
      services_(services),
      limits_(limits),
      tables_(database),
      host_(tables_, services),
      new_tables_(limits.tables_per_hour, 1h) {
  tidy_regularly();
}

HttpResponse GameServer::get(const HttpRequest& request) {
  return page_.get(request);
}

std::optional<HttpResponse> GameServer::refuse_socket(const HttpRequest& request) {
  if (request.target != "/ws") return plain_response(404, "The WebSocket is at /ws");
  // Browsers always send an Origin. Other programs need not, and no page can borrow their standing.
  const std::string origin = folded(request.origin);
  if (origin.empty() || origin == "http://" + folded(request.host) ||
      origin == "https://" + folded(request.host))
    return std::nullopt;
  return plain_response(403, "Only this server's own page may connect.");
}

std::unique_ptr<Conversation> GameServer::converse(const HttpRequest& request, host::Peer& peer) {
  return std::make_unique<Visitor>(*this, request.address, peer);
}

void GameServer::tidy_regularly() {
  new_tables_.forget_unused();
  // A failure has been logged, and the next round tries again.
  std::ignore = tables_.remove_scratch_tables(services_.seconds_now() - std::chrono::seconds(24h).count());
  services_.after(10min, [this] { tidy_regularly(); });
}

}  // namespace ashta::server
