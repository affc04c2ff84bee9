.PHONY: submission

# The engine as a contest entry. NETWORK=FILE enters a network of your own.
submission:
	@submission/join.sh build/submission "$(NETWORK)"
