cmake_minimum_required(VERSION 3.25)
project(ashta VERSION 0.1.0 DESCRIPTION "Ashta Chamma, the Indian race game played with cowrie shells" LANGUAGES CXX)

option(ASHTA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/Layers.cmake)
include(cmake/Embed.cmake)
include(cmake/Page.cmake)

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

ashta_layer(core PUBLIC tl::expected PRIVATE fmt::fmt)
ashta_layer(formats PUBLIC ashta::core nlohmann_json::nlohmann_json fmt::fmt PRIVATE tomlplusplus::tomlplusplus)
ashta_layer(bots PUBLIC ashta::core PRIVATE ashta::formats PkgConfig::highway)
ashta_layer(table PUBLIC ashta::formats ashta::bots)
ashta_layer(host PUBLIC ashta::table)
ashta_layer(system PUBLIC ashta::formats)
ashta_layer(crypto PUBLIC ashta::table PRIVATE PkgConfig::sodium)
ashta_layer(solver PUBLIC ashta::crypto ashta::system PRIVATE TBB::tbb PkgConfig::highway)
ashta_layer(lab PUBLIC ashta::table ashta::system PRIVATE TBB::tbb)
ashta_layer(engine PUBLIC ashta::formats ashta::bots)
ashta_layer(terminal PUBLIC ashta::solver ashta::system)
ashta_layer(storage PUBLIC ashta::host ashta::system SQLiteCpp PRIVATE spdlog::spdlog SQLite::SQLite3)
ashta_layer(rooms PUBLIC ashta::storage ashta::crypto)
ashta_layer(server PUBLIC ashta::rooms ashta::solver PRIVATE Boost::headers PkgConfig::qrcodegen PkgConfig::sodium spdlog::spdlog)

# Highway includes these files again for each instruction set.
set_source_files_properties(src/bots/network.cpp src/solver/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS HWY_COMPILE_ALL_ATTAINABLE)

# Beast is slow to compile, so a change elsewhere in the server must not rebuild it.
set_source_files_properties(src/server/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

ashta_page_library(ashta_page)
target_link_libraries(ashta_server PRIVATE ashta_page)
file(GLOB named_games CONFIGURE_DEPENDS rules/*.toml)
ashta_embed(ashta_formats named_game_files ${PROJECT_SOURCE_DIR}/rules ${named_games})
file(GLOB networks CONFIGURE_DEPENDS networks/*.net)
ashta_embed(ashta_bots network_files ${PROJECT_SOURCE_DIR}/networks ${networks})

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(ashta ${cli_sources})
target_link_libraries(ashta PRIVATE ashta::lab ashta::engine ashta::terminal ashta::server CLI11::CLI11)
target_compile_definitions(ashta PRIVATE ASHTA_VERSION="${PROJECT_VERSION}")
ashta_compile_options(ashta)

if(PROJECT_IS_TOP_LEVEL AND LINUX)
  add_subdirectory(bench/load)
endif()

file(GLOB strength_sources CONFIGURE_DEPENDS bench/strength/*.cpp)
add_executable(ashta_strength EXCLUDE_FROM_ALL ${strength_sources})
target_link_libraries(ashta_strength PRIVATE ashta::lab ashta::solver CLI11::CLI11)
ashta_compile_options(ashta_strength)

if(ASHTA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
