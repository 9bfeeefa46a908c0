# The table as WebAssembly. scripts/build-offline configures this with emcmake.
cmake_minimum_required(VERSION 3.25)
project(ashta_wasm LANGUAGES CXX)

# The shared functions look for include/ and src/ below this.
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${PROJECT_SOURCE_DIR}/cmake/Layers.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Only these folders of the system's headers may be seen: the rest would hide Emscripten's C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h hwy/highway.h nlohmann/json.hpp tl/expected.hpp toml++/toml.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_root ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}_root}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})

# Safari 16.0 has no WebAssembly SIMD, and catching exceptions would cost size and speed.
add_compile_definitions(NDEBUG FMT_HEADER_ONLY HWY_COMPILE_ONLY_SCALAR JSON_NOEXCEPTION TOML_EXCEPTIONS=0
                        TOML_ENABLE_FORMATTERS=0)

# A bot's time is spent in these two. They must not see -Oz, which stops inlining even if -O2 follows it.
ashta_layer(core)
ashta_layer(bots PUBLIC ashta::formats)
target_compile_options(ashta_core PRIVATE -O2)
target_compile_options(ashta_bots PRIVATE -O2)

add_compile_options(-Oz)
ashta_layer(formats PUBLIC ashta::core)
ashta_layer(table PUBLIC ashta::bots)
ashta_layer(host PUBLIC ashta::table)
ashta_layer(engine PUBLIC ashta::bots)

set_source_files_properties(${PROJECT_SOURCE_DIR}/src/bots/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB named_games CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rules/*.toml)
ashta_embed(ashta_formats named_game_files ${PROJECT_SOURCE_DIR}/rules ${named_games})

add_library(networks OBJECT networks.cpp)
target_link_libraries(networks PRIVATE ashta::core)
ashta_compile_options(networks)

# Makes <name>.mjs and <name>.wasm from <name>.cpp.
function(ashta_module name layer)
  add_executable(${name} ${name}.cpp)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE networks ${layer})
  ashta_compile_options(${name})
  target_link_options(${name} PRIVATE -O2 --bind --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
                      -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH)
endfunction()

ashta_module(table ashta::host)
# For the tests and measurements only.
ashta_module(engine ashta::engine)
