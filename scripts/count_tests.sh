#!/bin/sh
# Usage: count_tests.sh BUILD...
# Counts the test cases in the last ctest run of each build, and fails if any did. A program that
# ran in several builds counts once, by its worst run.
set -eu

for build; do
    shift
    set -- "$@" "$build/Testing/Temporary/LastTest.log"
done

awk '
function number_before(word) {
    return match($0, "[0-9]+ " word) ? substr($0, RSTART, RLENGTH) + 0 : 0
}

/^[0-9]+\/[0-9]+ Test: / { name = $3; passed = failed = skipped = 0 }

# cmocka
/^\[       OK \]/ { passed++ }
/^\[  FAILED  \] [0-9]+ test/ { failed += $4 }
/^\[  SKIPPED \] [0-9]+ test/ { skipped += $4 }

# pytest
/^[0-9]+ (passed|failed|skipped|error).* in [0-9.]+s/ {
    passed = number_before("passed")
    failed = number_before("failed") + number_before("error")
    skipped = number_before("skipped")
}

/^Test Passed\.$/ { succeeded = 1 }

# A program that crashed has one failure more than it told; one that lists no cases is one case.
/^"[^"]*" end time: / {
    if (!succeeded && !failed) failed = 1
    if (passed + failed + skipped == 0) passed = 1
    if (!(name in failures) || failed > failures[name] ||
        (failed == failures[name] && passed > passes[name])) {
        passes[name] = passed; failures[name] = failed; skips[name] = skipped
    }
    succeeded = 0
}

END {
    passed = failed = skipped = 0
    for (name in failures) {
        passed += passes[name]; failed += failures[name]; skipped += skips[name]
    }
    printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
    exit failed > 0 || passed == 0
}' "$@"
