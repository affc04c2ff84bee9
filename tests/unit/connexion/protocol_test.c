#include "support/check.h"

#include <stdio.h>
#include <string.h>

#include <tessera/connexion/game.h>
#include <tessera/connexion/protocol.h>

#include "base/random.h"

static TesseraCxRequest tell(TesseraCxProtocol *protocol, const char *line) {
    TesseraCxRequest request;
    TesseraError error;
    if (tessera_cx_protocol_read(protocol, line, strlen(line), &request, &error) != TESSERA_OK)
        fail_msg("%s: %s", line, error.message);
    return request;
}

static void assert_refused(TesseraCxProtocol *protocol, const char *line, int column,
                           const char *cause) {
    TesseraCxProtocol before = *protocol;
    TesseraCxRequest request;
    TesseraError error;
    assert_int_equal(tessera_cx_protocol_read(protocol, line, strlen(line), &request, &error),
                     TESSERA_BAD_INPUT);
    assert_int_equal(request, TESSERA_CX_WAIT);
    assert_contains(error.message, cause);
    assert_int_equal(error.line, before.lines + 1);
    assert_int_equal(error.column, column);
    assert_int_equal(protocol->stage, before.stage);
    assert_int_equal(protocol->position.ply, before.position.ply);
}

static void assert_follows(const TesseraCxProtocol *protocol, const TesseraCxGame *game) {
    assert_memory_equal(&protocol->position, &game->position,
                        offsetof(TesseraCxPosition, ply) + sizeof game->position.ply);
}

static void start_bot(TesseraCxProtocol *bot, int seat, const TesseraCxDeal *deal) {
    char text[TESSERA_CX_DEAL_TEXT_SIZE], line[64];
    tessera_cx_deal_format(deal, text);
    const char *bags[2] = {text, strchr(text, '\n') + 1};
    assert_int_equal(tell(bot, seat ? "READY SECOND" : "READY FIRST"), TESSERA_CX_SAY_OK);
    snprintf(line, sizeof line, "INIT %.14s %.14s\n", bags[seat], bags[!seat]);
    assert_int_equal(tell(bot, line), TESSERA_CX_WAIT);
}

static void play_turn(TesseraCxProtocol bots[2], TesseraCxGame *game, Random *random) {
    int ply = game->position.ply;
    TesseraCxProtocol *mover = &bots[ply % 2];
    assert_int_equal(tell(mover, "TIME 900 0"), TESSERA_CX_MOVE);
    assert_int_equal(mover->my_ms, 900);
    assert_int_equal(mover->their_ms, 0);
    TesseraCxMove moves[TESSERA_CX_MOST_MOVES];
    int count = tessera_cx_position_moves(&mover->position, moves);
    TesseraCxMove move = moves[random_below(random, (uint32_t)count)];
    char reply[TESSERA_CX_REPLY_SIZE], line[64];
    assert_ok(tessera_cx_protocol_put(mover, move, reply, NULL));
    assert_ok(tessera_cx_game_play(game, move, NULL));
    const char *drawn = tessera_cx_tile_name(tessera_cx_game_draw(game, ply));
    snprintf(line, sizeof line, "GET %s", drawn);
    assert_int_equal(tell(mover, line), TESSERA_CX_WAIT);
    snprintf(line, sizeof line, "OPP %s %s 12", reply + strlen("PUT "), drawn);
    assert_int_equal(tell(&bots[1 - ply % 2], line), TESSERA_CX_WAIT);
}

TEST(both_seats_follow_whole_games_with_undo) {
    TesseraCxProtocol bots[2] = {0};
    Random random = random_start(5, 0);
    for (uint64_t number = 0; number < 20; number++) {
        TesseraCxGame game;
        tessera_cx_deal_shuffle(&game.deal, 5, number);
        assert_ok(tessera_cx_game_start(&game, &game.deal, NULL));
        for (int seat = 0; seat < 2; seat++)
            start_bot(&bots[seat], seat, &game.deal);
        while (game.position.ply < TESSERA_CX_CELLS) {
            play_turn(bots, &game, &random);
            bool undo = game.position.ply >= 2 && random_below(&random, 10) == 0;
            for (int seat = 0; seat < 2 && undo; seat++) {
                assert_int_equal(tell(&bots[seat], "UNDO 2"), TESSERA_CX_SAY_OK);
                tessera_cx_game_undo(&game);
            }
            assert_follows(&bots[0], &game);
            assert_follows(&bots[1], &game);
        }
        assert_refused(&bots[0], "TIME 1 1", 1, "expected FINISH");
        assert_int_equal(tell(&bots[0], "FINISH\r\n"), TESSERA_CX_EXIT);
    }
}

TEST(a_bad_message_is_named_and_changes_nothing) {
    TesseraCxProtocol bot = {0};
    char reply[TESSERA_CX_REPLY_SIZE];
    assert_int_equal(tell(&bot, " \r\n"), TESSERA_CX_WAIT);
    assert_refused(&bot, "TIME 1 1", 1, "expected READY, not 'TIME'");
    assert_refused(&bot, "READY THIRD", 7, "FIRST or SECOND");
    assert_refused(&bot, "READY FIRST now", 13, "end of the line");
    assert_int_equal(tell(&bot, "\xEF\xBB\xBFready\tsecond"), TESSERA_CX_SAY_OK);
    assert_refused(&bot, "INIT R1 R2", 11, "ends before a tile");
    tell(&bot, "INIT R1 R1 R2 R3 R4 G1 G2 G3 G4 B1");
    assert_refused(&bot, "TIME 1 1", 1, "expected OPP");
    assert_refused(&bot, "OPP a1+ R1 R1 0", 9, "does not hold R1");
    assert_refused(&bot, "UNDO 1", 6, "only 0 moves");
    tell(&bot, "OPP a1+ G1 R1 0");
    assert_int_not_equal(tessera_cx_protocol_put(&bot, (TesseraCxMove){1, 0}, reply, NULL), 0);
    assert_refused(&bot, "TIME 99999999999 1", 6, "milliseconds");
    tell(&bot, "TIME 5 6");
    assert_int_not_equal(tessera_cx_protocol_put(&bot, (TesseraCxMove){0, 0}, reply, NULL), 0);
    assert_ok(tessera_cx_protocol_put(&bot, (TesseraCxMove){1, 0}, reply, NULL));
    assert_string_equal(reply, "PUT a2- R1");
    assert_refused(&bot, "GET R1", 5, "no R1 left");
    assert_refused(&bot, "GET X0", 5, "not empty");
    assert_int_equal(tell(&bot, "FINISH"), TESSERA_CX_EXIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_seats_follow_whole_games_with_undo),
        cmocka_unit_test(a_bad_message_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
