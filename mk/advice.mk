.PHONY: bench bench-advice bench-advice-play

bench: bench-advice bench-advice-play

bench-advice: develop
	build/bench/advice_bench

bench-advice-play: develop
	build/bench/advice_play_bench line 1 17 100 50
	build/bench/advice_play_bench afresh 1 17 100 15
	build/bench/advice_play_bench deep-win 1 17 12 200
