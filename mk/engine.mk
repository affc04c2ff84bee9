.PHONY: bench bench-engine

bench: bench-engine

bench-engine: develop
	@build/bench/engine_bench
