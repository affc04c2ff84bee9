# cmake -DTEMPLATE=file -DOUTPUT=file -DVERSION=x.y.z -P fill_template.cmake
# Fills in @VERSION@, and puts the file OUTPUT.commands in place of the line with @COMMANDS@.
cmake_minimum_required(VERSION 3.22)
file(READ ${TEMPLATE} text)
file(READ ${OUTPUT}.commands commands)
string(REGEX MATCH "[^\n]*@COMMANDS@\n" marked_line "${text}")
string(REPLACE "${marked_line}" "${commands}" text "${text}")
string(REPLACE "@VERSION@" "${VERSION}" text "${text}")
file(WRITE ${OUTPUT} "${text}")
