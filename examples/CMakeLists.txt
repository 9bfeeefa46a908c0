cmake_minimum_required(VERSION 3.25)
project(own_bot LANGUAGES CXX)

set(ASHTA_GIT_URL "" CACHE STRING "Fetch ashta from this repository, and do not look for an installed one")

if(ASHTA_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ashta GIT_REPOSITORY ${ASHTA_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ashta)
else()
  find_package(ashta 0.1 REQUIRED)
endif()

add_executable(own_bot own_bot.cpp)
target_link_libraries(own_bot PRIVATE ashta::core ashta::bots)
