PREFIX ?= /usr/local
VERSION = $(shell sed -n 's/.*define TESSERA_VERSION "\(.*\)"/\1/p' include/tessera/base.h)
PACKAGES = build/packages

.PHONY: install package deb source-archive test-install

# The loader finds a new library only after ldconfig, which only root can run.
install: all
	@DESTDIR="$(DESTDIR)" cmake --install build --prefix "$(PREFIX)"
	@if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" -eq 0 ] && [ -x /sbin/ldconfig ]; then /sbin/ldconfig; fi

package: deb source-archive

deb: all
	@scripts/need.sh package
	@cpack --config build/CPackConfig.cmake -B "$(PACKAGES)"
	@rm -rf "$(PACKAGES)/_CPack_Packages"

source-archive:
	@scripts/need.sh package
	@packaging/source_archive.sh "$(PACKAGES)" tessera-$(VERSION)

test-install: develop
	@scripts/need.sh package test-install
	@PYTHONDONTWRITEBYTECODE=1 pytest-3 tests/install
