.PHONY: fuzzers fuzz fuzz-short

FUZZ_SECONDS ?= 300

fuzzers:
	@scripts/need.sh build test clang
	@CC=clang cmake -S . -B build-fuzz -G Ninja --log-level=WARNING -DTESSERA_TESTS=ON \
		-DTESSERA_SANITIZE=address,undefined,fuzzer-no-link
	@cmake --build build-fuzz --target fuzzers

# FUZZ_TARGETS may name some of the folders in fuzz/inputs. The default is all.
fuzz: fuzzers
	@fuzz/run.sh $(JOBS) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

fuzz-short: FUZZ_SECONDS = 2
fuzz-short: fuzz
