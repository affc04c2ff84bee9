#include <tessera/connexion/record.h>

#include <stdarg.h>
#include <stdio.h>

#include "connexion/words.h"

typedef struct {
    const TesseraCxRecord *record;
    char *text;
    size_t size, length;
    int game_lines;
    size_t notes_written;
} LogWriter;

static PRINTF_LIKE(2) void log_append(LogWriter *writer, const char *format, ...) {
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    writer->length +=
        (size_t)vsnprintf(room ? writer->text + writer->length : NULL, room, format, arguments);
    va_end(arguments);
}

static bool is_control(uint32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

/* The length of the text's start that a log can hold as it is. */
static size_t plain_length(const char *text, const char *end, bool quoted) {
    const char *cursor = text;
    for (size_t size; cursor < end; cursor += size) {
        uint32_t code = 0;
        size = tsr_decode_utf8(cursor, (size_t)(end - cursor), &code);
        bool special = quoted ? is_control(code) || code == '"' || code == '\\'
                              : is_control(code) && code != '\t';
        if (size == 0 || special) break;
    }
    return (size_t)(cursor - text);
}

/* Whatever the text holds, it stays on its line, and inside its JSON string if `quoted`. */
static void log_append_text(LogWriter *writer, const char *text, bool quoted) {
    static const char escaped[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    for (const char *end = text + strlen(text); text < end; text++) {
        size_t plain = plain_length(text, end, quoted);
        log_append(writer, "%.*s", (int)plain, text);
        text += plain;
        if (text == end) break;
        const char *escape = strchr(escaped, *text);
        if (quoted && escape)
            log_append(writer, "\\%c", letters[escape - escaped]);
        else if (quoted && (unsigned char)*text < 0x80)
            log_append(writer, "\\u%04x", (unsigned)*text);
        else
            log_append(writer, "?");
    }
}

static void log_append_notes(LogWriter *writer, int game_lines) {
    for (; writer->notes_written < writer->record->note_count; writer->notes_written++) {
        const TesseraCxNote *note = &writer->record->notes[writer->notes_written];
        if (note->after > game_lines) return;
        log_append(writer, "# Debug %s: ", seat_word(note->seat));
        log_append_text(writer, note->text, false);
        log_append(writer, "\n");
    }
}

static void log_start_game_line(LogWriter *writer, const char *first_word) {
    log_append_notes(writer, writer->game_lines++);
    log_append(writer, "%s", first_word);
}

static void log_append_header(LogWriter *writer) {
    const TesseraCxRecord *record = writer->record;
    for (int seat = 0; seat < 2; seat++) {
        log_append(writer, "[%s \"COMMAND: ", seat_word(seat));
        log_append_text(writer, record->commands[seat] ? record->commands[seat] : "", true);
        log_append(writer, "\"]\n");
    }
    log_append(writer, "[RESULT \"%s\"]\n",
               tessera_cx_result_name(tessera_cx_record_result(record)));
}

static void log_append_moves(LogWriter *writer) {
    const TesseraCxRecord *record = writer->record;
    log_start_game_line(writer, "INIT");
    for (int seat = 0; seat < 2; seat++)
        for (int i = 0; i < TESSERA_CX_HAND_SIZE; i++)
            log_append(writer, " %s", tessera_cx_tile_name(record->hands[seat][i]));
    log_append(writer, "\n");
    for (int ply = 0; ply < record->turn_count; ply++) {
        const TesseraCxTurn *turn = &record->turns[ply];
        log_start_game_line(writer, seat_word(ply % 2));
        log_append(writer, " %s %s %s %d\n", tessera_cx_cell_name(turn->move.cell),
                   tessera_cx_tile_name(turn->move.tile), tessera_cx_tile_name(turn->drawn),
                   max_int(turn->ms, 0));
    }
}

static void log_append_ending(LogWriter *writer, const TesseraCxPosition *position) {
    const TesseraCxRecord *record = writer->record;
    if (record->forfeit != TESSERA_CX_NO_FORFEIT) {
        log_start_game_line(writer, "ABORT");
        log_append(writer, " %s %s\n", seat_word(record->forfeiter),
                   tessera_cx_forfeit_name(record->forfeit));
    } else if (position->ply == TESSERA_CX_CELLS) {
        log_start_game_line(writer, "FINISH\n");
        for (int seat = 0; seat < 2; seat++) {
            log_start_game_line(writer, "SCORE");
            log_append(writer, "%s %d\n", seat_word(seat),
                       tessera_cx_board_points(&position->board, seat));
        }
    }
}

size_t tessera_cx_record_format(const TesseraCxRecord *record, char *text, size_t size) {
    if (size) *text = '\0';
    TesseraCxPosition position = {0};
    if (record->dealt &&
        tessera_cx_record_position(record, record->turn_count, &position, NULL) != TESSERA_OK)
        return 0;
    LogWriter writer = {.record = record, .text = text, .size = size};
    if (record->commands[0] || record->commands[1]) log_append_header(&writer);
    if (record->dealt) log_append_moves(&writer);
    log_append_ending(&writer, &position);
    log_append_notes(&writer, INT32_MAX);
    return writer.length;
}
