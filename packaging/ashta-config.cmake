include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(PkgConfig)
find_dependency(tl-expected)
find_dependency(tomlplusplus)

pkg_check_modules(highway QUIET IMPORTED_TARGET libhwy)
if(NOT highway_FOUND)
  set(ashta_FOUND FALSE)
  set(ashta_NOT_FOUND_MESSAGE "ashta needs Highway, and pkg-config cannot find libhwy.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/ashta-targets.cmake")
