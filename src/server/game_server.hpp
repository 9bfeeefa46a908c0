#pragma once

#include "host/host.hpp"
#include "server/allowance.hpp"
#include "server/network.hpp"
#include "server/page.hpp"
#include "server/table_store.hpp"

namespace ashta::server {

// What the server does with requests: the page over HTTP, and the table protocol over WebSockets.
class GameServer final : public Application {
 public:
  GameServer(Page page, Database& database, host::Services& services, const Limits& limits);

  HttpResponse get(const HttpRequest& request) override;
  std::optional<HttpResponse> refuse_socket(const HttpRequest& request) override;
  std::unique_ptr<Conversation> converse(const HttpRequest& request, host::Peer& peer) override;

 private:
  class Visitor;

  void tidy_regularly();

  Page page_;
  host::Services& services_;
  Limits limits_;
  TableStore tables_;
  host::Host host_;
  Allowances new_tables_;
};

}  // namespace ashta::server
