#include <emscripten/bind.h>

#include "host/host.hpp"
#include "wasm/script_services.hpp"
#include "wasm/script_store.hpp"

namespace ashta::wasm {
namespace {

// A host with one client: the page.
class Connection {
 public:
  Connection(emscripten::val shelf, emscripten::val surroundings)
      : store_(std::move(shelf)), services_(std::move(surroundings)) {}

  // Gives the name of the network for want of which the request was refused, or else nothing.
  std::string receive(const std::string& text) {
    const auto error = host_.receive(client_, text);
    if (!error || error->code != "no_network") return "";
    return error->field.substr(error->field.rfind('.') + 1);
  }

  void run(int task) { services_.run(task); }

  [[nodiscard]] std::string watching() const { return client_.watching() ? client_.watching()->id() : ""; }

 private:
  ScriptStore store_;
  ScriptServices services_;
  host::Host host_{store_, services_};
  host::Client client_{services_};
};

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  emscripten::class_<Connection>("Connection")
      .constructor<emscripten::val, emscripten::val>()
      .function("receive", &Connection::receive)
      .function("run", &Connection::run)
      .function("watching", &Connection::watching);
}

}  // namespace ashta::wasm
