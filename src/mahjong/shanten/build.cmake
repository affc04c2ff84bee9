# CMake runs the generator through CMAKE_CROSSCOMPILING_EMULATOR when that is set.
file(GLOB shanten_generator_sources ${CMAKE_CURRENT_LIST_DIR}/*_generator.c)
add_executable(tessera_shanten_generator ${shanten_generator_sources})
target_include_directories(tessera_shanten_generator PRIVATE
  ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
# A project that embeds Tessera may build without optimisation, and should not wait for it.
target_compile_options(tessera_shanten_generator PRIVATE -O2)

add_custom_command(OUTPUT shanten_tables.c
  COMMAND tessera_shanten_generator shanten_tables.c
  DEPENDS tessera_shanten_generator
  COMMENT "Generating the shanten tables")
target_sources(tessera_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/shanten_tables.c)
