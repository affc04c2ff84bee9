.PHONY: bench bench-referee

bench: bench-referee

bench-referee: develop
	@rm -rf build/referee-bench
	@build/bench/referee_bench build/referee-bench
