.PHONY: bench bench-shanten

bench: bench-shanten

bench-shanten: develop
	build/bench/shanten_bench
	build/bench/targets_bench
