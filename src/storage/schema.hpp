#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

namespace ashta::storage {

// Throws for a database that a newer release wrote.
void check_schema_is_known(SQLite::Database& database);

void migrate(SQLite::Database& database);

}  // namespace ashta::storage
