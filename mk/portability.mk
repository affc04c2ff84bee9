.PHONY: test-threads test-aarch64

THREADED_TESTS = train|serve
ARM_PACKAGES = $(CURDIR)/build-aarch64/packages

# Clang builds the product, and ThreadSanitizer watches the parts that start threads.
test-threads:
	@scripts/need.sh build test clang
	@$(CONFIGURE) -B build-tsan $(DEVELOP) -DCMAKE_C_COMPILER=clang -DTESSERA_SANITIZE=thread
	@cmake --build build-tsan --target src/all app/all train_test
	@TSAN_OPTIONS=halt_on_error=1 $(CTEST) --test-dir build-tsan -R '$(THREADED_TESTS)'

# Arm has no AVX2 and its char is unsigned, so this proves the portable paths.
test-aarch64:
	@scripts/need.sh build aarch64
	@[ -d "$(ARM_PACKAGES)" ] || \
		scripts/unpack_foreign.sh arm64 "$(ARM_PACKAGES)" libcmocka0 libcmocka-dev
	@PKG_CONFIG_SYSROOT_DIR="$(ARM_PACKAGES)" \
		PKG_CONFIG_LIBDIR="$(ARM_PACKAGES)/usr/lib/aarch64-linux-gnu/pkgconfig" \
		$(CONFIGURE) -B build-aarch64 $(DEVELOP) -DTESSERA_COMMAND=OFF --toolchain cmake/aarch64.cmake
	@cmake --build build-aarch64 --target src/all unit_tests
	@$(CTEST) --test-dir build-aarch64 -L unit
