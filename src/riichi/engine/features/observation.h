/* What one player sees, counted up once for a decision. */
#ifndef TSR_RIICHI_ENGINE_FEATURES_OBSERVATION_H
#define TSR_RIICHI_ENGINE_FEATURES_OBSERVATION_H

#include "riichi/tiles.h"

/* With three players the last is the empty seat, which never threatens. */
enum { OPPONENTS = SEATS - 1 };

static inline int opponent_seat(const TesseraRiRules *rules, int seat, int index) {
    return index + 1 < player_count(rules) ? seat_after(rules, seat, index + 1) : SEATS - 1;
}

/* From the hand of `round` to the last, both included. It is 0 or less in an extension. */
static inline int hands_left(const TesseraRiRules *rules, int round) {
    int last = last_round(rules);
    return last - round + 1 - (last / SEATS - round / SEATS) * (SEATS - player_count(rules));
}

/* A tile's class is its distance from the nearer end of its suit, 0 to 4, or one of these. */
enum { GUEST_HONOUR = 5, VALUE_HONOUR = 6, TILE_CLASSES = 7 };

/* A player is dama, open or in riichi. */
enum { STANCES = 3 };

typedef struct {
    /* Of the other players, only the public fields may be read. */
    const TesseraRiState *state;
    int seat;
    uint8_t unseen[TESSERA_MJ_TYPES];
    int unseen_tiles;
    uint8_t dora[TESSERA_MJ_TYPES]; /* how many times over */
    uint8_t red_unseen[TESSERA_MJ_SUITS];
    /* How much likelier than another unseen tile a copy is to be in the wall, by the wall model. */
    float in_wall[TESSERA_MJ_TYPES];
} Observation;

static inline Observation observe(const TesseraRiState *state, int seat) {
    Observation seen = {.state = state, .seat = seat};
    const TesseraMjTiles *own = &state->players[seat].concealed;
    TesseraMjTypes in_play = types_in_play(is_sanma(&state->rules));
    for (int type = 0; type < TESSERA_MJ_TYPES; type++) {
        seen.unseen[type] = (int)(in_play >> type & 1) * TESSERA_MJ_COPIES -
                            state->visible.counts[type] - own->counts[type];
        seen.unseen_tiles += seen.unseen[type];
        seen.in_wall[type] = 1;
    }
    for (int i = 0; i < state->indicator_count; i++)
        seen.dora[tessera_mj_rules_dora(&state->rules.scoring, tile_type(state->indicators[i]))]++;
    for (int suit = 0; suit < TESSERA_MJ_SUITS; suit++)
        seen.red_unseen[suit] = max_int(
            red_five_count(&state->rules, suit) - state->visible.reds[suit] - own->reds[suit], 0);
    return seen;
}

static inline int unseen_copies(const Observation *seen, TesseraMjTypes types) {
    int copies = 0;
    while (types)
        copies += seen->unseen[pop_bit(&types)];
    return copies;
}

static inline float unseen_share(const Observation *seen, int type) {
    return (float)seen->unseen[type] / (float)seen->unseen_tiles;
}

/* The han that a triplet of `type` gives `seat`. */
static inline int honour_han(const TesseraRiState *state, int seat, int type) {
    return (type >= TESSERA_MJ_WHITE) + (type == TESSERA_MJ_EAST + seat_wind(state, seat)) +
           (type == TESSERA_MJ_EAST + round_wind(state));
}

static inline int tile_class(const TesseraRiState *state, int seat, int type) {
    if (type_is_honour(type)) return honour_han(state, seat, type) ? VALUE_HONOUR : GUEST_HONOUR;
    return min_int(type_rank(type), SUIT_RANKS - 1 - type_rank(type));
}

/* The type `steps` ranks toward the middle of the suit, or TESSERA_MJ_NONE. Counting so lets a
 * rank and its mirror image share their rows. */
static inline int type_inward(int type, int steps) {
    int move = type_rank(type) > FIVE_RANK ? -steps : steps;
    return (unsigned)(type_rank(type) + move) < SUIT_RANKS ? type + move : TESSERA_MJ_NONE;
}

/* For a number type: 2 if `safe` rules out every two-sided wait on it, and 1 if one of two. */
static inline int suji_cover(TesseraMjTypes safe, int type) {
    int inner = type_inward(type, 3), outer = type_inward(type, -3);
    return (int)(safe >> inner & 1) + (int)(safe >> (outer == TESSERA_MJ_NONE ? inner : outer) & 1);
}

/* The neighbours of some number types. */
static inline TesseraMjTypes beside_types(TesseraMjTypes types) {
    const TesseraMjTypes not_nines = (TesseraMjTypes)0xFF * 0x40201;
    return (types & not_nines) << 1 | (types >> 1 & not_nines);
}

/* The types on which a player cannot win by a discard. */
static inline TesseraMjTypes safe_types(const TesseraRiPlayer *player) {
    return player->discarded | player->passed;
}

static inline int stance_of(bool open, bool riichi) {
    return riichi ? 2 : open;
}

static inline float dealer_factor(const TesseraRiState *state, int seat) {
    return seat == dealer_of(state) ? 1.5F : 1;
}

/* The types of which a player has a pon or a kan. */
static inline TesseraMjTypes melded_triplets(const TesseraRiPlayer *player) {
    TesseraMjTypes types = 0;
    for (const TesseraRiAction *meld = player->melds; meld < player->melds + player->meld_count;
         meld++)
        types |= (TesseraMjTypes)(meld->kind != TESSERA_RI_CHI) << tile_type(meld->tile);
    return types;
}

/* The dragons or the winds, whichever an honour is among. */
static inline TesseraMjTypes honour_family(int type) {
    return type >= TESSERA_MJ_WHITE ? type_bit(TESSERA_MJ_WHITE) * 7
                                    : type_bit(TESSERA_MJ_EAST) * 15;
}

/* Whether the melds alone make a yakuman: big three dragons, big four winds or four kans. */
static inline bool shows_yakuman(const TesseraRiPlayer *player) {
    if (player->meld_count < 3) return false;
    TesseraMjTypes missing = ~melded_triplets(player);
    int quads = 0;
    for (int i = 0; i < player->meld_count; i++)
        quads += kind_is_quad(player->melds[i].kind);
    return !(missing & honour_family(TESSERA_MJ_WHITE)) ||
           !(missing & honour_family(TESSERA_MJ_EAST)) || quads == MOST_QUADS;
}

/* The bit of whoever would have big three dragons, or big four winds, by a pon of `tile`; or 0. It
 * may be TESSERA_RI_HIDDEN. */
static inline unsigned made_liable_to(const Observation *seen, int tile) {
    if (tile == TESSERA_RI_HIDDEN || !type_is_honour(tile_type(tile)) || seen->unseen[tile] < 2)
        return 0;
    for (int seat = 0; seat < SEATS; seat++) {
        const TesseraRiPlayer *player = &seen->state->players[seat];
        bool can_call =
            seat != seen->seat && !player->riichi && player->meld_count < TESSERA_MJ_MOST_MELDS;
        if (can_call && (honour_family(tile) & ~melded_triplets(player)) == type_bit(tile))
            return 1U << seat;
    }
    return 0;
}

#endif
