cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(tessera GIT_REPOSITORY ${TESSERA_URL} GIT_TAG main)
FetchContent_MakeAvailable(tessera)

configure_file(both_jobs.c both_jobs.cpp COPYONLY)
add_executable(with_shared both_jobs.cpp)
target_link_libraries(with_shared PRIVATE tessera::tessera)
add_executable(with_static both_jobs.cpp)
target_link_libraries(with_static PRIVATE tessera::static)
