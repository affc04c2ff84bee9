tessera_sources(library_sources *.c)
# A *_generator.c is a program that writes a table at build time.
list(FILTER library_sources EXCLUDE REGEX "_generator\\.c$")

add_library(tessera_objects OBJECT ${library_sources})
target_include_directories(tessera_objects PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(tessera_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_options(tessera_objects PRIVATE -fno-semantic-interposition)
tessera_include_build_steps()

add_library(tessera_static STATIC $<TARGET_OBJECTS:tessera_objects>)
set_target_properties(tessera_static PROPERTIES OUTPUT_NAME tessera)
target_include_directories(tessera_static PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(tessera_static PUBLIC m)

# The library with its private headers in view, for the command, tests and benchmarks.
add_library(tessera_internal INTERFACE)
target_include_directories(tessera_internal INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(tessera_internal INTERFACE tessera_static)
