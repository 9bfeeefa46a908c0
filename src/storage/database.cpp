#include "storage/database.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>

#include <condition_variable>

#include "storage/schema.hpp"
#include "system/files.hpp"

namespace ashta::storage {
namespace {

// Two servers on one folder would each keep their own idea of a game.
int lock_folder(const std::filesystem::path& folder) {
  if (std::filesystem::create_directories(folder))
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  const int lock = ::open((folder / "server.lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock < 0) throw std::system_error(errno, std::generic_category());
  if (::flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
  ::close(lock);
  throw std::runtime_error("another ashta is serving from it");
}

// A checkpoint does this too, but not while a long reader, such as a backup, holds it back.
void flush_log(const std::filesystem::path& file) {
  const Descriptor log(::open((file.string() + "-wal").c_str(), O_RDONLY | O_CLOEXEC));
  if (log) ::fsync(log.get());
}

void flush_regularly(const std::stop_token& stop, const std::filesystem::path& file) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::optional<SQLite::Database> connection;
  while (!stop.stop_requested()) {
    std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(200), [] { return false; });
    flush_log(file);
    try {
      if (!connection) connection.emplace(file.string(), SQLite::OPEN_READWRITE, busy_milliseconds);
      connection->exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (const SQLite::Exception& error) {
      spdlog::debug("cannot flush the database: {}", error.what());
    }
  }
}

}  // namespace

Database::Database(const std::filesystem::path& folder)
    : lock_(lock_folder(folder)),
      connection_((folder / database_name).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                  busy_milliseconds) {
  check_schema_is_known(connection_);
  // The log starts afresh only when a checkpoint has caught up with it, which under steady load the flusher's
  // never do. So this connection finishes the little that is left, once the log is long.
  connection_.exec(
      "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
      "PRAGMA wal_autocheckpoint = 100000; PRAGMA journal_size_limit = 4000000; PRAGMA cache_size = -32000;"
      "PRAGMA foreign_keys = ON");
  migrate(connection_);
  flusher_ = std::jthread(flush_regularly, folder / database_name);
}

Result<std::unique_ptr<Database>> Database::open(const std::filesystem::path& folder) {
  const auto unusable = [&](std::string_view reason) {
    return fail(in_file(
        folder, {std::string(system_failure), "--data",
                 fmt::format("cannot keep games here: {}. Choose another folder with --data", reason)}));
  };
  try {
    return std::unique_ptr<Database>(new Database(folder));
  } catch (const std::system_error& error) {
    return unusable(error.code().message());
  } catch (const std::runtime_error& error) {
    return unusable(error.what());
  }
}

bool Database::is_failing() {
  if (!failing_) return false;
  return !transact([this] {
    writing_ = true;
    set_schema_version(connection_, schema_version(connection_));
  });
}

SQLite::Statement& Database::prepared(const char* sql) {
  SQLite::Statement& statement = statements_.try_emplace(sql, connection_, sql).first->second;
  statement.tryReset();
  writing_ = !std::string_view(sql).starts_with("SELECT");
  return statement;
}

// A statement that was not read to its end would hold its snapshot, and the log could never be emptied.
void Database::release_statements() {
  for (auto& entry : statements_) {
    if (entry.second.hasRow()) entry.second.tryReset();
  }
}

void Database::finish(SQLite::Transaction& transaction) {
  release_statements();
  transaction.commit();
  if (writing_) failing_ = false;
}

tl::unexpected<Error> Database::refusal(const SQLite::Exception& error) {
  release_statements();
  if (!std::exchange(failing_, true)) spdlog::error("storage failed: {}", error.what());
  return fail(std::string(host::storage_failed), "",
              fmt::format("the server could not save that ({}), so nothing has changed", error.what()));
}

}  // namespace ashta::storage
