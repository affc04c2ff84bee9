# Prints the files named as arguments, with each of the project's headers in place of the first
# line that includes it.

function emit(path,    line, parts, status) {
    if (path in emitted) return
    emitted[path] = 1
    print "/* ---- " path " ---- */"
    while ((status = (getline line < path)) > 0) {
        sub(/\r$/, "", line)
        split(line, parts, /["<>]/)
        if (line ~ /^#include "/) emit("src/" parts[2])
        else if (line ~ /^#include <tessera\//) emit("include/" parts[2])
        else print line
    }
    close(path)
    if (status < 0) {
        print "cannot read " path > "/dev/stderr"
        exit 1
    }
}

BEGIN {
    for (i = 1; i < ARGC; i++) emit(ARGV[i])
}
