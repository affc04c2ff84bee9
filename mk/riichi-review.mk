.PHONY: bench bench-riichi-review riichi-example

bench: bench-riichi-review

bench-riichi-review: develop
	build/bench/riichi_review_bench

# Plays the bundled game again: the casual level in seat 0, against three at full strength.
SEED ?= 20
riichi-example: all
	build/tessera riichi match casual full --seed $(SEED) --game 1 > build/example.mjai
	sed '1s/"names":\[[^]]*]/"names":["Casual","Full 1","Full 2","Full 3"]/' build/example.mjai | \
		build/tessera riichi convert --to tenhou6 > build/example.json
	mv build/example.json examples/data/riichi.json
