# The other layers, the program `ashta`, and the programs that measure it.
include(${CMAKE_CURRENT_LIST_DIR}/Page.cmake)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

ashta_layer(table PUBLIC ashta::formats ashta::bots)
ashta_layer(host PUBLIC ashta::table)
ashta_layer(system PUBLIC ashta::formats TBB::tbb)
ashta_layer(crypto PUBLIC ashta::table PRIVATE PkgConfig::sodium)
ashta_layer(solver PUBLIC ashta::crypto ashta::system PRIVATE PkgConfig::highway)
ashta_layer(lab PUBLIC ashta::table ashta::system)
ashta_layer(engine PUBLIC ashta::formats ashta::bots)
ashta_layer(terminal PUBLIC ashta::solver ashta::system)
ashta_layer(storage PUBLIC ashta::host ashta::system SQLiteCpp PRIVATE spdlog::spdlog SQLite::SQLite3)
ashta_layer(rooms PUBLIC ashta::storage ashta::crypto)
ashta_layer(server PUBLIC ashta::rooms ashta::solver PRIVATE Boost::headers PkgConfig::qrcodegen PkgConfig::sodium spdlog::spdlog)

# Highway includes this file again for each instruction set.
set_source_files_properties(src/solver/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS HWY_COMPILE_ALL_ATTAINABLE)

# Beast is slow to compile, so a change elsewhere in the server must not rebuild it.
set_source_files_properties(src/server/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

ashta_page_library(ashta_page)
target_link_libraries(ashta_server PRIVATE ashta_page)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(ashta ${cli_sources})
target_link_libraries(ashta PRIVATE ashta::lab ashta::engine ashta::terminal ashta::server CLI11::CLI11)
target_compile_definitions(ashta PRIVATE ASHTA_VERSION="${PROJECT_VERSION}")
ashta_compile_options(ashta)

if(LINUX)
  add_subdirectory(bench/load)
endif()

file(GLOB strength_sources CONFIGURE_DEPENDS bench/strength/*.cpp)
add_executable(ashta_strength EXCLUDE_FROM_ALL ${strength_sources})
target_link_libraries(ashta_strength PRIVATE ashta::lab ashta::solver CLI11::CLI11)
ashta_compile_options(ashta_strength)
