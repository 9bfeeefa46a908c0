function(ashta_compile_options target)
  # Fused multiply-adds would round the odds differently from one processor to the next.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                           -Wno-missing-field-initializers -ffp-contract=off)
endfunction()

# One folder of src/ becomes the library ashta::<name>. The other arguments are what it links.
function(ashta_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(ashta_${name} STATIC ${sources})
  add_library(ashta::${name} ALIAS ashta_${name})
  target_include_directories(ashta_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_compile_features(ashta_${name} PUBLIC cxx_std_20)
  target_link_libraries(ashta_${name} ${ARGN})
  ashta_compile_options(ashta_${name})
endfunction()
