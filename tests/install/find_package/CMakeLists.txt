cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES C)

find_package(tessera 0.1 REQUIRED)

add_executable(with_shared both_jobs.c)
target_link_libraries(with_shared PRIVATE tessera::tessera)
add_executable(with_static both_jobs.c)
target_link_libraries(with_static PRIVATE tessera::static)
