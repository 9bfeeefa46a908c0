#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <map>
#include <memory>
#include <thread>

#include "host/surroundings.hpp"
#include "system/descriptor.hpp"

namespace ashta::storage {

inline constexpr const char* database_name = "ashta.sqlite";
inline constexpr int busy_milliseconds = 2000;

// The server's one SQLite file. A commit is in the system's hands at once, so it survives the process being
// killed; a second thread takes it to the disk itself within a second, so that nobody waits for that.
class Database {
 public:
  // Makes the folder if need be, and brings an older schema up to date.
  static Result<std::unique_ptr<Database>> open(const std::filesystem::path& folder);

  // Runs `work` in one transaction. Any failure undoes all of it.
  template <class Work>
  auto transact(Work work) -> Result<decltype(work())> {
    try {
      SQLite::Transaction transaction(connection_);
      if constexpr (std::is_void_v<decltype(work())>) {
        work();
        finish(transaction);
        return {};
      } else {
        auto value = work();
        finish(transaction);
        return value;
      }
    } catch (const SQLite::Exception& error) {
      return refusal(error);
    }
  }

  // A prepared statement with its parameters bound. Only within `transact`.
  template <class... Parameters>
  SQLite::Statement& query(const char* sql, const Parameters&... parameters) {
    SQLite::Statement& statement = prepared(sql);
    int index = 0;
    (statement.bind(++index, parameters), ...);
    return statement;
  }

  template <class... Parameters>
  Result<std::vector<std::string>> first_column(const char* sql, const Parameters&... parameters) {
    return transact([&] {
      std::vector<std::string> values;
      for (auto& rows = query(sql, parameters...); rows.executeStep();)
        values.push_back(rows.getColumn(0).getString());
      return values;
    });
  }

  // Whether writes fail, as on a full disk. After a failure it tries one that changes nothing, since a server
  // that is sent no players while it is unhealthy would otherwise never find that it has recovered.
  [[nodiscard]] bool is_failing();

 private:
  explicit Database(const std::filesystem::path& folder);

  SQLite::Statement& prepared(const char* sql);
  void release_statements();
  void finish(SQLite::Transaction& transaction);
  tl::unexpected<Error> refusal(const SQLite::Exception& error);

  Descriptor lock_;
  SQLite::Database connection_;
  std::map<const char*, SQLite::Statement> statements_;  // By the address of their text, which is a literal.
  bool failing_ = false;
  bool writing_ = false;
  std::jthread flusher_;
};

}  // namespace ashta::storage
