cmake_minimum_required(VERSION 3.22)
project(tessera VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Exact solvers and analysis for mahjong and Connexion")

# A project that embeds Tessera gets the library alone, which needs only libc and libm.
option(TESSERA_COMMAND "Build the tessera command" ${PROJECT_IS_TOP_LEVEL})
option(TESSERA_TESTS "Build the tests, examples and benchmarks" OFF)
option(TESSERA_WERROR "Treat warnings as errors" OFF)
set(TESSERA_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
add_subdirectory(src)
if(TESSERA_COMMAND)
  add_subdirectory(app)
endif()
if(TESSERA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
