#include "support/engine_games.h"

#include "connexion/engine/simple_moves.h"
#include "support/check.h"

TesseraCxGame game_after(uint64_t number, int plies) {
    TesseraCxDeal deal;
    TesseraCxGame game;
    Random random = random_start(1, number);
    tessera_cx_deal_shuffle(&deal, 1, number);
    assert_ok(tessera_cx_game_start(&game, &deal, NULL));
    while (game.position.ply < plies) {
        TesseraCxMove move = random_below(&random, 4) ? tsr_greedy_move(&game.position, &random)
                                                      : tsr_random_move(&game.position, &random);
        assert_ok(tessera_cx_game_play(&game, move, NULL));
    }
    return game;
}
