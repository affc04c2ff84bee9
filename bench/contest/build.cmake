# The textbook programs are built as a contest's judge builds them.
foreach(name dora_plain connexion_plain)
  add_executable(${name} ${CMAKE_CURRENT_LIST_DIR}/../${name}.c)
  target_compile_options(${name} PRIVATE -O2)
endforeach()

if(TESSERA_COMMAND)
  target_sources(contest_bench PRIVATE ${CMAKE_CURRENT_LIST_DIR}/timed_run.c)
endif()
