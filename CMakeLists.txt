cmake_minimum_required(VERSION 3.25)
project(ashta VERSION 0.1.0 DESCRIPTION "Ashta Chamma, the Indian race game played with cowrie shells" LANGUAGES CXX)

include(CMakeDependentOption)
option(ASHTA_PROGRAM "Build the program and its page, and not the library alone" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(ASHTA_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} ASHTA_PROGRAM OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# Each of our targets is one unit, so library headers are read once. A project that fetches this one is not affected.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

include(cmake/Layers.cmake)
include(cmake/Embed.cmake)
include(cmake/Library.cmake)

if(ASHTA_PROGRAM)
  include(cmake/Program.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(packaging/Install.cmake)
endif()

if(ASHTA_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
