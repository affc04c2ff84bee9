#!/usr/bin/env bash
# Usage: run.sh JOBS SECONDS [TARGET...]
# Runs the targets that `make fuzzers` built. What they learn stays in build-fuzz/corpus.
set -euo pipefail
cd "$(dirname "$0")/.."

fuzz_target() {
    local seconds=$1 name=$2
    local corpus=build-fuzz/corpus/$name log=build-fuzz/corpus/$name.log
    mkdir -p "$corpus"
    if "build-fuzz/fuzz/${name}_fuzzer" -max_total_time="$seconds" -timeout=60 -close_fd_mask=1 \
        -artifact_prefix="fuzz/inputs/$name/" "$corpus" "fuzz/inputs/$name" 2>"$log"; then
        echo "$name: $(tail -n 1 "$log")"
    else
        grep -av '^#[0-9]' "$log" >&2
        echo "$name: FAILED. The input is now a test in fuzz/inputs/$name." >&2
        return 1
    fi
}
export -f fuzz_target

jobs=$1 seconds=$2
shift 2
[ $# -gt 0 ] || set -- fuzz/inputs/*
basename -a "$@" | xargs -n 1 -P "$jobs" bash -c 'fuzz_target "$@"' - "$seconds"
