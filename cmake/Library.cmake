# The layers that other projects may use: ashta::core and ashta::bots, and the formats that the bots read.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)

ashta_layer(core PUBLIC tl::expected PRIVATE fmt::fmt)
ashta_layer(formats PUBLIC ashta::core $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> fmt::fmt
                    PRIVATE tomlplusplus::tomlplusplus)
ashta_layer(bots PUBLIC ashta::core PRIVATE ashta::formats PkgConfig::highway)

# Highway includes this file again for each instruction set.
set_source_files_properties(src/bots/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS HWY_COMPILE_ALL_ATTAINABLE)

file(GLOB named_games CONFIGURE_DEPENDS rules/*.toml)
ashta_embed(ashta_formats named_game_files ${PROJECT_SOURCE_DIR}/rules ${named_games})
file(GLOB networks CONFIGURE_DEPENDS networks/*.net)
ashta_embed(ashta_bots network_files ${PROJECT_SOURCE_DIR}/networks ${networks})

# Inside another project, only the public headers are seen, and a newer compiler's warning stops nothing.
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(ashta_core ashta_formats ashta_bots PROPERTIES
                        INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/include COMPILE_WARNING_AS_ERROR OFF)
endif()

# g++ 12's std::stable_sort calls a function that its own library deprecates, and Clang minds.
target_compile_options(ashta_bots PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
