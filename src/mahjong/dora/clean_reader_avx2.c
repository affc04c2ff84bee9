/* The AVX2 reader of clean cases: single spaces, and LF or CRLF.
 *
 * It counts a line's tiles without walking from one to the next. A suit's counts are the octal
 * digits of one 32-bit tally, so a tile adds a power of two, and a vector shift makes eight of
 * those at once.
 *
 * One sum checks the whole line. Only a real tile with a space after it is counted, such tiles
 * cannot overlap, and a count that overflows its digit only lowers the sum of the digits. So the
 * line is clean exactly when the tiles counted account for all of its bytes.
 */
#include "base/lanes.h"
#include "mahjong/dora/format.h"

enum {
    VECTOR_SIZE = 32,
    LONGEST_LINE = 3 * TESSERA_MJ_TYPES * TESSERA_MJ_COPIES,
    TALLIES = 4, /* honours, m, p and s */
    TALLY_BITS = 32,
    /* A tile's code is FIRST_CODE plus the position of its digit in the tallies. A number tile's
     * is the sum of a part for its rank and one for its suit, neither of which is a code alone. */
    FIRST_CODE = 128,
    RANK_PART = 100,
};
_Static_assert(LONGEST_LINE + 2 * VECTOR_SIZE < STREAM_MARGIN, "a line may be read past the text");

#define RANK(rank) (RANK_PART + 3 * (rank))
#define SUIT(suit) (FIRST_CODE + TALLY_BITS * (1 + (suit)) - RANK_PART)
#define HONOUR(type) (FIRST_CODE + 3 * ((type)-TESSERA_MJ_EAST))

/* The lowest bit of each digit, in the two halves of a Line. */
#define HONOUR_AND_M_DIGITS ((uint64_t)0111111111 << TALLY_BITS | 01111111)
#define P_AND_S_DIGITS ((uint64_t)0111111111 << TALLY_BITS | 0111111111)

typedef struct {
    uint64_t honours_and_m, p_and_s;
    int length; /* of the text before the closing 0 */
} Line;

/* Made once for a run of cases and kept in memory. Left to itself, gcc builds them anew for every
 * line. The tables of letters are indexed by the low four bits, in which the letters differ. */
typedef struct {
    __m256i letters, suits, honours, ranks;
    __m256i lower_case, first_rank, no_rank, space, newline;
    __m256i one, first_codes[TALLIES], low_pair;
} Constants;

ALWAYS_INLINE __m256i load(const void *source) {
    return _mm256_loadu_si256(source);
}

ALWAYS_INLINE __m256i table(const uint8_t entries[16]) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)entries));
}

static void make_constants(Constants *constants) {
    static const uint8_t letters[16] = {['m' % 16] = 'm', ['p' % 16] = 'p', ['s' % 16] = 's',
                                        ['e' % 16] = 'e', ['w' % 16] = 'w', ['n' % 16] = 'n',
                                        ['b' % 16] = 'b', ['f' % 16] = 'f', ['z' % 16] = 'z'};
    static const uint8_t suits[16] = {
        ['m' % 16] = SUIT(0), ['p' % 16] = SUIT(1), ['s' % 16] = SUIT(2)};
    static const uint8_t honours[16] = {
        ['e' % 16] = HONOUR(TESSERA_MJ_EAST),  ['s' % 16] = HONOUR(TESSERA_MJ_SOUTH),
        ['w' % 16] = HONOUR(TESSERA_MJ_WEST),  ['n' % 16] = HONOUR(TESSERA_MJ_NORTH),
        ['b' % 16] = HONOUR(TESSERA_MJ_WHITE), ['f' % 16] = HONOUR(TESSERA_MJ_GREEN),
        ['z' % 16] = HONOUR(TESSERA_MJ_RED)};
    static const uint8_t ranks[16] = {RANK(0), RANK(1), RANK(2), RANK(3), RANK(4),
                                      RANK(5), RANK(6), RANK(7), RANK(8)};
    *constants = (Constants){
        .letters = table(letters),
        .suits = table(suits),
        .honours = table(honours),
        .ranks = table(ranks),
        .lower_case = _mm256_set1_epi8('a' - 'A'),
        .first_rank = _mm256_set1_epi8('1'),
        .no_rank = _mm256_set1_epi8(SUIT_RANKS),
        .space = _mm256_set1_epi8(' '),
        .newline = _mm256_set1_epi8('\n'),
        .one = _mm256_set1_epi32(1),
        .low_pair = _mm256_set1_epi32(0xFFFF),
    };
    for (int tally = 0; tally < TALLIES; tally++)
        constants->first_codes[tally] = _mm256_set1_epi32(FIRST_CODE + TALLY_BITS * tally);
    keep_in_memory(constants);
}

/* For each byte, the code of the tile that ends there with a space after it, or a lower number. */
ALWAYS_INLINE __m256i tile_codes(const Constants *k, const char *text) {
    __m256i letter = load(text) | k->lower_case;
    __m256i rank = _mm256_min_epu8(_mm256_sub_epi8(load(text - 1), k->first_rank), k->no_rank);
    __m256i number =
        _mm256_add_epi8(_mm256_shuffle_epi8(k->suits, letter), _mm256_shuffle_epi8(k->ranks, rank));
    /* After a rank, `s` is the suit and not South, and the suit's code is the higher. */
    __m256i code = _mm256_max_epu8(number, _mm256_shuffle_epi8(k->honours, letter));
    __m256i is_letter = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(k->letters, letter), letter);
    return code & (is_letter & _mm256_cmpeq_epi8(load(text + 1), k->space));
}

ALWAYS_INLINE void add_tiles(const Constants *k, __m256i codes, __m256i tallies[TALLIES]) {
    /* Tiles end at least two bytes apart, so each pair of bytes holds one code at most. */
    __m256i pairs = _mm256_srli_epi16(_mm256_max_epu8(codes, _mm256_slli_epi16(codes, 8)), 8);
    __m256i low = pairs & k->low_pair, high = _mm256_srli_epi32(pairs, 16);
    for (int tally = 0; tally < TALLIES; tally++) {
        /* Any other tally's code gives a shift of 32 or more, and so adds nothing. */
        __m256i tiles = _mm256_add_epi32(_mm256_sllv_epi32(k->one, low ^ k->first_codes[tally]),
                                         _mm256_sllv_epi32(k->one, high ^ k->first_codes[tally]));
        tallies[tally] = _mm256_add_epi32(tallies[tally], tiles);
    }
}

ALWAYS_INLINE uint32_t find_newlines(const Constants *k, const char *text) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(load(text), k->newline));
}

/* All ones in the first `count` bytes. */
ALWAYS_INLINE __m256i first_bytes(int count) {
    static const int64_t window[8] = {-1, -1, -1, -1};
    return load((const char *)window + VECTOR_SIZE - count);
}

/* Returns where the next line starts, or NULL if this one does not end with a 0 in good time. */
ALWAYS_INLINE const char *tally_line(const Constants *k, const char *start, Line *line) {
    __m256i tallies[TALLIES] = {0};
    const char *text = start;
    uint32_t newlines;
    for (; !(newlines = find_newlines(k, text)); text += VECTOR_SIZE) {
        if (text > start + LONGEST_LINE) return NULL;
        add_tiles(k, tile_codes(k, text), tallies);
    }
    add_tiles(k, tile_codes(k, text) & first_bytes(lowest_bit(newlines)), tallies);

    __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(tallies[0], tallies[1]),
                                     _mm256_hadd_epi32(tallies[2], tallies[3]));
    __m128i total = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    const char *newline = text + lowest_bit(newlines);
    const char *zero = newline - 1 - (newline[-1] == '\r');
    *line = (Line){(uint64_t)_mm_cvtsi128_si64(total), (uint64_t)_mm_extract_epi64(total, 1),
                   (int)(zero - start)};
    return *zero == '0' ? newline + 1 : NULL;
}

/* The types whose count has the given bit set. */
ALWAYS_INLINE TesseraMjTypes count_bit(Line line, int bit) {
    uint64_t honours_and_m = _pext_u64(line.honours_and_m, HONOUR_AND_M_DIGITS << bit);
    return honours_and_m >> HONOUR_RANKS |
           _pext_u64(line.p_and_s, P_AND_S_DIGITS << bit) << SUIT_RANKS |
           (honours_and_m << TESSERA_MJ_EAST & ALL_TYPES);
}

/* The bytes that one tile of each type takes, with its space. */
ALWAYS_INLINE int written_length(TesseraMjTypes types) {
    return 3 * count_bits(types) - count_bits(types >> TESSERA_MJ_EAST);
}

/* One byte for each of a tally's first eight digits. */
ALWAYS_INLINE uint64_t spread_digits(uint64_t tally) {
    return _pdep_u64(tally, 0x0707070707070707U);
}

ALWAYS_INLINE bool store_discards(Line line, TesseraMjDoraCase *problem) {
    uint64_t tallies[] = {line.honours_and_m >> TALLY_BITS, line.p_and_s,
                          line.p_and_s >> TALLY_BITS, line.honours_and_m};
    for (int suit = 0; suit <= HONOUR_SUIT; suit++) {
        /* The honours' eighth byte lands in the padding after the counts. */
        char *counts = (char *)problem + offsetof(TesseraMjDoraCase, discarded) + suit * SUIT_RANKS;
        uint64_t digits = spread_digits(tallies[suit]);
        memcpy(counts, &digits, sizeof digits);
        if (suit != HONOUR_SUIT) counts[8] = (char)(tallies[suit] >> 3 * 8 & 7);
    }
    TesseraMjTypes ones = count_bit(line, 0), twos = count_bit(line, 1), fours = count_bit(line, 2);
    return !(fours & (ones | twos)) &&
           written_length(ones) + 2 * written_length(twos) + 4 * written_length(fours) ==
               line.length;
}

ALWAYS_INLINE bool store_dora(Line line, TesseraMjDoraCase *problem) {
    problem->dora = count_bit(line, 0);
    return written_length(problem->dora) == line.length;
}

size_t tsr_dora_read_clean_avx2(Stream *stream, void *cases, size_t most) {
    TesseraMjDoraCase *problems = cases;
    Constants constants;
    make_constants(&constants);
    const char *text = stream->cursor;
    size_t count = 0;
    for (; count < most; count++) {
        Line discards, dora;
        const char *next = tally_line(&constants, text, &discards);
        if (!next || !store_discards(discards, &problems[count])) break;
        next = tally_line(&constants, next, &dora);
        if (!next || !store_dora(dora, &problems[count])) break;
        text = next;
    }
    stream_take_lines(stream, text, 2 * count);
    return count;
}
