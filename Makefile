# A short front for CMake. Targets that belong to one part of the project are in mk/.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory
DEVELOP = -DTESSERA_TESTS=ON -DTESSERA_WERROR=ON
CTEST = ctest --output-on-failure --no-tests=error -j $(JOBS)

.PHONY: all develop sanitized test lint format clean

all:
	@scripts/need.sh build
	@cmake -S . -B build -G Ninja --log-level=WARNING
	@cmake --build build --target app/all

# The release build, with the tests, examples and benchmarks.
develop:
	@scripts/need.sh build test
	@cmake -S . -B build -G Ninja --log-level=WARNING $(DEVELOP)
	@cmake --build build

sanitized:
	@scripts/need.sh build test
	@cmake -S . -B build-asan -G Ninja --log-level=WARNING $(DEVELOP) \
		-DTESSERA_SANITIZE=address,undefined
	@cmake --build build-asan

test: develop sanitized
	@$(CTEST) --test-dir build-asan
	@$(CTEST) --test-dir build

lint: develop
	@scripts/need.sh lint
	@scripts/lint.sh

format:
	git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf build build-*/

include $(wildcard mk/*.mk)
