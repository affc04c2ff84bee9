.PHONY: serve lint-web test-web

PORT ?= 8064

serve: all
	@build/tessera serve --port $(PORT)

# Node checks the page. Building and serving it need none of this.
node_modules: package-lock.json
	@scripts/need.sh web
	npm ci --no-audit --no-fund
	@touch $@

lint: lint-web

lint-web: node_modules
	@npm run --silent lint

test-web: develop node_modules
	@scripts/need.sh browser
	@node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js
