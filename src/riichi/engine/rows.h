/* The networks' inputs. Each byte of these two structs stands for one row of a first layer, so any
 * change here needs a new network, and a new version of its file. */
#ifndef TSR_RIICHI_ENGINE_ROWS_H
#define TSR_RIICHI_ENGINE_ROWS_H

#include <stddef.h>

#define READER_ROW(field) __builtin_offsetof(ReaderRows, field)
#define JUDGE_ROW(field) __builtin_offsetof(JudgeRows, field)

/* A tile's class is its distance from the nearer end of its suit, 0 to 4, or one of these. */
enum { GUEST_HONOUR = 5, VALUE_HONOUR = 6, TILE_CLASSES = 7 };

/* How a discard stands in its river. */
typedef enum {
    DISCARDED_EARLY,
    DISCARDED_DRAWN,
    DISCARDED_FROM_HAND,
    DISCARDED_SECOND_LAST, /* of those from the hand */
    DISCARDED_LAST,
    DISCARDED_LOCKED, /* after riichi */
    DISCARD_MOMENTS,
} DiscardMoment;

/* An opponent is quiet, open or in riichi. */
enum { STANCES = 3 };

/* What the reader is told of one opponent. */
typedef struct {
    char stance[STANCES], dealer, ippatsu, riichi_was_drawn, last_draws;
    char discards_by_melds[5][19];
    char riichi_turn[10];
    char drawn_streak[2][7]; /* discards of the drawn tile in a row, by whether it is open */
    char recent[4][TILE_CLASSES][2]; /* the last discards, by whether each was drawn */
    char opening[TILE_CLASSES], later[TILE_CLASSES][2];
    char dora_discarded[2], pair_broken, shape_broken;
    char suit_discards[3][6]; /* from the suit with the fewest */
    char other_riichi, pushes, folds, last_push[2];
    char meld_dora[5], meld_han[4], meld_simple[5], meld_flush[5], meld_triplets[5],
        meld_outside[5];
    char concealed_quads, unseen_dora, unseen_reds, indicators, unseen_value_honours;
    char live_lines, lines_by_count[10]; /* two-sided waits that are still possible */

    /* Either this row, which asks whether the hand is ready, or those that describe a tile. */
    char no_tile;
    char tile[STANCES][TILE_CLASSES], unseen[TILE_CLASSES][5], unchanged_pass[STANCES];
    char two_sided[5][2], two_sided_barred[5][2], middle[5], edge, no_run_wait;
    char near_unseen[5][4];                       /* one and two ranks to either side */
    char near_discard[5][8][DISCARD_MOMENTS];     /* up to four ranks to either side */
    char near_meld[5][2];                         /* within two ranks, in a run or not */
    char suit_rank[3][2], suit_count, suit_early; /* how much of its suit was discarded */
    char flush_fit[3][5], simple_fit[2][5], triplet_fit[5], outside_fit[2][5];
    char near_dora[2][5], red_unseen[3];
} ReaderRows;

/* The yaku whose distance the judge is told. */
typedef enum {
    ROUTE_SIMPLES,
    ROUTE_HALF_FLUSH,
    ROUTE_FLUSH,
    ROUTE_TRIPLETS,
    ROUTE_OUTSIDE,
    ROUTE_THREE_SUITS,
    ROUTE_STRAIGHT,
    ROUTE_VALUE_HONOUR,
    ROUTE_REGULAR,
    ROUTE_SEVEN_PAIRS,
    ROUTE_ORPHANS,
    ROUTES,
} Route;

enum { OUTLOOK_FIGURES = 12, STAKE_FIGURES = 9, WAYS_SHARES = 5 };

/* What the judge is told of the table, and of a waiting hand. Pairs go by closed and open. */
typedef struct {
    char dealer[2], wall, indicators, stakes[STAKE_FIGURES], riichi_count[4];
    /* The most threatening opponent comes first. */
    char threat_ready[3], threat_riichi[3], threat_points[3], threat_dealer[3], threat_melds[3];
    char threat_lines, threat_ippatsu;

    char lag[4], draws[19], draws_by_shanten[5][10], last_draw;
    char shanten[2][7], melds[5], riichi[2], quad, passed_win, furiten, furiten_useful;
    char let_go[TILE_CLASSES][4], let_go_dora[2], let_go_wanted, let_go_danger;
    char useful_shunned[5], useful[5], useful_root[5], useful_types[5], callable[2][4];
    char ready[STANCES][OUTLOOK_FIGURES], one_away[2][OUTLOOK_FIGURES], two_away[2][3];
    char wait_copies[STANCES][10], wait_class[6][3], wait_safe;
    char route[2][ROUTES][5], nearest_yaku[2][4][4], value_han[2][4], value_pairs[2][3];
    char ways[2][5], promise[2][5], ways_dora[2], ways_share[2][WAYS_SHARES][2];
    char dora[2][6], dora_tile[3][4], dora_useful, dora_near, pairs[7], triplets[5];
    /* A number tile among its neighbours: class, copies, then the four ranks about it. */
    char shape[5][3][2][3][3][2];
    char shape_unseen[3][2], honour[4][3][4]; /* by value, copies and unseen copies */
    char safest[4], idle_danger[3], mean_danger, safe_tiles[3][5], spare_safe[4];
} JudgeRows;

#endif
