.PHONY: bench bench-advice bench-advice-play bench-advice-table advice-rates

bench: bench-advice bench-advice-play bench-advice-table

bench-advice: develop
	build/bench/advice_bench

bench-advice-play: develop
	build/bench/advice_play_bench line 1 17 100 50
	build/bench/advice_play_bench afresh 1 17 100 15

bench-advice-table: develop
	build/bench/advice_table_bench line 0 8000
	build/bench/advice_table_bench line 1 3000
	build/bench/advice_table_bench line 2 3000
	build/bench/advice_table_bench afresh 2 1500

# Measures the table model's rates again, after a change to the riichi engine.
ADVICE_GAMES ?= 3600
advice-rates: develop
	build/tools/advice_rates $(ADVICE_GAMES) > build/rates.c
	cp build/rates.c src/mahjong/advice/table/rates.c
