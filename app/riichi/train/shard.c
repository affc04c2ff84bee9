#include "riichi/train/shard.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "learn/threads.h"
#include "riichi/train/self_play.h"

enum {
    GAMES_SIZE = 4,
    RECORD_HEAD = 2 + 4 * LESSON_FIGURES,
    GAME_LESSONS = 8192, /* of a kind; a game with more keeps its last */
};

static SealedFormat shard_format(size_t length) {
    return (SealedFormat){"TSRRILSN", "file of lessons", 1, (uint32_t)(length - SEAL_SIZE), 0};
}

typedef struct {
    SelfPlay play;
    Shard shard;
    Lesson rings[LESSON_KINDS][GAME_LESSONS];
    uint8_t *next, *end;
    int games;
} Player;

static uint8_t *write_record(uint8_t *next, LessonKind kind, const float *target,
                             const Inputs *inputs) {
    *next++ = kind;
    *next++ = inputs->count;
    for (int i = 0; i < LESSON_FIGURES; i++, next += 4) {
        uint32_t bits;
        memcpy(&bits, &target[i], sizeof bits);
        store_little_endian(next, 4, bits);
    }
    for (int i = 0; i < inputs->count; i++, next += 4) {
        store_little_endian(next, 2, inputs->items[i].row);
        store_little_endian(next + 2, 2, (uint16_t)inputs->items[i].value);
    }
    return next;
}

static void write_lesson(Player *player, LessonKind kind, const Lesson *lesson) {
    if (player->end - player->next < 2 * (RECORD_HEAD + 4 * MOST_INPUTS)) return;
    player->next = write_record(player->next, kind, lesson->target, &lesson->inputs);
    if (kind == JUDGE_LESSON)
        player->next = write_record(player->next, kind, lesson->contrast, &lesson->rival);
}

static void play_share(void *argument) {
    Player *player = argument;
    const Shard *shard = &player->shard;
    uint64_t checksum = load_little_endian(shard->network->file + SEAL_SIZE - 8, 8);
    for (int game = shard->first; game < shard->end; game += shard->stride, player->games++) {
        Lessons *lessons = player->play.lessons;
        for (int kind = 0; kind < LESSON_KINDS; kind++)
            lessons[kind] = (Lessons){player->rings[kind], GAME_LESSONS, 0};
        self_play_riichi(&player->play, random_start(shard->seed ^ checksum, game), false);
        for (int kind = 0; kind < LESSON_KINDS; kind++)
            for (size_t i = 0; i < lessons_held(&lessons[kind]); i++)
                write_lesson(player, kind, &lessons[kind].ring[i]);
    }
}

TesseraStatus shard_play(const Shard *shard, int threads, uint8_t **file, size_t *length,
                         TesseraError *error) {
    Player *players = calloc(threads, sizeof *players);
    *file = players ? malloc(LARGEST_SHARD) : NULL;
    if (!*file) {
        free(players);
        return FAIL_MEMORY(error);
    }
    uint8_t *records = *file + SEAL_SIZE + GAMES_SIZE, *end = records;
    size_t room = (LARGEST_SHARD - SEAL_SIZE - GAMES_SIZE) / threads;
    for (int i = 0; i < threads; i++) {
        Player *player = &players[i];
        player->play.network = shard->network;
        player->play.path = shard->path;
        player->shard = *shard;
        player->shard.first += i * shard->stride;
        player->shard.stride *= threads;
        player->next = records + i * room;
        player->end = player->next + room;
    }
    run_on_threads(play_share, players, sizeof *players, threads);
    int games = 0;
    for (const Player *player = players; player < players + threads; player++) {
        size_t used = room - (size_t)(player->end - player->next);
        end = (uint8_t *)memmove(end, player->end - room, used) + used;
        games += player->games;
    }
    free(players);
    store_little_endian(*file + SEAL_SIZE, GAMES_SIZE, games);
    *length = (size_t)(end - *file);
    SealedFormat format = shard_format(*length);
    tsr_seal(&format, *file);
    return TESSERA_OK;
}

/* Gives the record's end, or NULL if it is cut short or a number is impossible. */
static const uint8_t *read_record(const uint8_t *next, const uint8_t *end, LessonKind kind,
                                  float *target, Inputs *inputs) {
    if (end - next < RECORD_HEAD || next[1] > MOST_INPUTS || end - next < RECORD_HEAD + 4 * next[1])
        return NULL;
    const NetShape *shape = kind == JUDGE_LESSON ? &tsr_ri_judge_shape : &tsr_ri_reader_shape;
    bool sound = true;
    inputs->count = next[1];
    next += 2;
    for (int i = 0; i < LESSON_FIGURES; i++, next += 4) {
        uint32_t bits = (uint32_t)load_little_endian(next, 4);
        memcpy(&target[i], &bits, sizeof bits);
        sound &= fabsf(target[i]) < 100;
    }
    for (int i = 0; i < inputs->count; i++, next += 4) {
        inputs->items[i] =
            (Input){load_little_endian(next, 2), (int16_t)load_little_endian(next + 2, 2)};
        sound &= inputs->items[i].row < shape->layers[0].rows;
    }
    return sound ? next : NULL;
}

static const uint8_t *read_lesson(const uint8_t *next, const uint8_t *end, Lesson *lesson) {
    LessonKind kind = *next;
    next = read_record(next, end, kind, lesson->target, &lesson->inputs);
    return next && kind == JUDGE_LESSON
               ? read_record(next, end, kind, lesson->contrast, &lesson->rival)
               : next;
}

TesseraStatus shard_parse(const uint8_t *file, size_t length, LessonPlace *place, void *context,
                          int *games, TesseraError *error) {
    SealedFormat format = shard_format(length);
    TRY(tsr_check_seal(&format, file, length, error));
    const uint8_t *next = file + SEAL_SIZE, *end = file + length;
    bool sound =
        end - next >= GAMES_SIZE && load_little_endian(next, GAMES_SIZE) <= MOST_SHARD_GAMES;
    if (sound) *games = (int)load_little_endian(next, GAMES_SIZE), next += GAMES_SIZE;
    while (sound && next < end) {
        next = *next < LESSON_KINDS ? read_lesson(next, end, place(context, *next)) : NULL;
        sound = next;
    }
    return sound
               ? TESSERA_OK
               : FAIL(error, TESSERA_BAD_INPUT, "damaged file of lessons: a number is impossible");
}
