#include "core/record/record.h"

#include "base/array.h"
#include "base/date.h"
#include "core/modes/modes.h"
#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "core/slide/deal.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum field {
    FIELD_GAME,
    FIELD_ORIGIN,
    FIELD_SEED,
    FIELD_DAY,
    FIELD_NUMBER,
    FIELD_KINDS,
    FIELD_SHIFT,
    FIELD_SHAPE,
    FIELD_WALK,
    FIELD_BOARD, /* ends the head */
    FIELD_COUNT,
};

static const char *const field_names[FIELD_COUNT] = {"game",  "origin", "seed",  "day",  "number",
                                                     "kinds", "shift",  "shape", "walk", "board"};

struct reader {
    struct line_reader lines;
    char *rest;                      /* of the line */
    const struct opposition *stored; /* NULL for a record from outside */
    bool is_illegal;
    bool has_only_moves; /* and no events, as the solution of a scramble */
    int version, moves_read;
    struct game *game;
    struct problem *problem;
};

#define UNREADABLE(reader, ...) REFUSE((reader)->problem, (reader)->lines.number, __VA_ARGS__)
#define ILLEGAL(reader, ...) ((reader)->is_illegal = true, UNREADABLE(reader, __VA_ARGS__))

/* Passes over blank lines and comments. */
static enum read_result next_line(struct reader *reader)
{
    enum read_result result;
    do {
        result = line_reader_next(&reader->lines, reader->problem);
    } while (result == READ_OK && (reader->lines.line[0] == '\0' || reader->lines.line[0] == '#'));
    reader->rest = reader->lines.line;
    return result;
}

static const char *next_word(struct reader *reader)
{
    char *word = reader->rest;
    char *end = word + strcspn(word, " \t");
    reader->rest = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

static bool read_version(struct reader *reader)
{
    const char *name = next_word(reader);
    if (strcmp(name, "lianpin") != 0 || !text_to_int(reader->rest, 1, INT32_MAX, &reader->version))
        return UNREADABLE(reader, "not a record: it must start with 'lianpin 1'");
    if (reader->version > RECORD_VERSION)
        return UNREADABLE(reader, "a record of version %d needs a newer lianpin", reader->version);
    return true;
}

/* After a failure, the rules are not fit for use. */
static bool read_field(enum field field, const char *value, struct rules *rules)
{
    /* Stages bring their own kinds, shift and shape. */
    bool is_link = rules->puzzle == PUZZLE_LINK && !rules->mode->stage_rules;
    int choice;
    switch (field) {
    case FIELD_GAME:
        return rules_recognise(rules, value);
    case FIELD_ORIGIN:
        choice = array_find_name(origin_names, ORIGIN_COUNT, value);
        rules->origin = (enum origin)choice;
        return choice >= 0;
    case FIELD_SEED:
        return text_to_u64(value, &rules->seed);
    case FIELD_DAY:
        return date_parse(value, &rules->day);
    case FIELD_NUMBER:
        return text_to_int(value, 1, rules->mode->last_number, &rules->number);
    case FIELD_KINDS:
        return is_link && text_to_int(value, 1, LINK_MAX_KINDS, &rules->kinds);
    case FIELD_SHIFT:
        choice = array_find_name(link_shift_names, SHIFT_COUNT, value);
        rules->shift = (enum link_shift)choice;
        return is_link && choice >= 0;
    case FIELD_SHAPE:
        choice = array_find_name(link_shape_names, SHAPE_COUNT, value);
        rules->shape = (enum link_shape)choice;
        return is_link && choice >= 0;
    default:
        rules->walks = true;
        return rules->puzzle == PUZZLE_SLIDE && text_to_int(value, 0, SLIDE_MAX_WALK, &rules->walk);
    }
}

/* Stops on the line of the board. */
static bool read_rules(struct reader *reader, struct rules *rules)
{
    bool seen[FIELD_COUNT] = {false};
    *rules = (struct rules){.mode = &free_play_mode, .origin = ORIGIN_FILE};
    while (!seen[FIELD_BOARD]) {
        enum read_result result = next_line(reader);
        if (result == READ_FAILED)
            return false;
        if (result == READ_END)
            return UNREADABLE(reader, "the record ends before its board");
        const char *name = next_word(reader);
        int field = array_find_name(field_names, FIELD_COUNT, name);
        if (field < 0)
            return UNREADABLE(reader, "'%.30s' is no part of a record's head", name);
        if (seen[field])
            return UNREADABLE(reader, "'%s' is given twice", name);
        seen[field] = true;
        if (!seen[FIELD_GAME])
            return UNREADABLE(reader, "'game' must come before '%s'", name);
        if (rules->mode->last_number && reader->version < 2)
            return UNREADABLE(reader, "a record of version 1 has no game '%s'",
                              rules_game_name(rules));
        if (field != FIELD_BOARD && !read_field((enum field)field, reader->rest, rules))
            return UNREADABLE(reader, "'%s %.30s' is not possible here", name, reader->rest);
    }
    if (rules->mode->last_number && !seen[FIELD_NUMBER])
        return UNREADABLE(reader, "the game '%s' needs a 'number'", rules_game_name(rules));
    if (seen[FIELD_SEED] != (rules->origin != ORIGIN_FILE))
        return UNREADABLE(reader, "a record has a seed unless its origin is 'file'");
    return true;
}

static bool check_dealt(struct reader *reader, const struct rules *rules, const union board *board)
{
    union board dealt;
    if (reader->stored || rules->origin == ORIGIN_FILE)
        return true;
    rules_deal(rules, &dealt, NULL);
    if (!boards_equal(rules->puzzle, board, &dealt))
        return ILLEGAL(reader, "this is not the board that the seed deals");
    return true;
}

static bool start_game(struct reader *reader, const struct rules *rules, const union board *board)
{
    if (rules->puzzle == PUZZLE_SLIDE && !slide_is_solvable(&board->slide))
        return ILLEGAL(reader, "the board is unsolvable");
    if (!check_dealt(reader, rules, board))
        return false;
    if (!game_start(reader->game, rules, board))
        return UNREADABLE(reader, "out of memory");
    return true;
}

static bool read_head(struct reader *reader)
{
    struct rules rules;
    union board board;
    if (!read_version(reader) || !read_rules(reader, &rules))
        return false;
    if (!board_parse(rules.puzzle, reader->rest, reader->lines.number, &board, reader->problem))
        return false;
    struct rules sized = rules;
    rules_adopt(&sized, &board);
    rules.width = sized.width;
    rules.height = sized.height;
    if (rules.origin == ORIGIN_FILE && !rules.mode->stage_rules) {
        rules = sized;
    } else if (!rules_check(&rules, reader->problem)) {
        reader->problem->line = reader->lines.number;
        return false;
    }
    if (reader->stored)
        rules.against = *reader->stored;
    /* The name alone told which fields may follow. The mode depends on those too. */
    rules_recognise(&rules, rules_game_name(&rules));
    const char *refusal = rules.mode->check_deal ? rules.mode->check_deal(&rules, &board) : NULL;
    if (refusal)
        return ILLEGAL(reader, "%s", refusal);
    return start_game(reader, &rules, &board);
}

static bool read_scramble(struct reader *reader)
{
    struct rules rules = {.mode = &free_play_mode, .puzzle = PUZZLE_SLIDE};
    union board board;
    if (!board_parse(PUZZLE_SLIDE, reader->rest, reader->lines.number, &board, reader->problem))
        return false;
    rules_adopt(&rules, &board);
    reader->has_only_moves = true;
    return start_game(reader, &rules, &board);
}

/* The first line tells a record from a scramble with its solution. */
static bool read_beginning(struct reader *reader)
{
    enum read_result result = next_line(reader);
    if (result == READ_FAILED)
        return false;
    if (result == READ_END)
        return REFUSE(reader->problem, 0, "no record: the input is empty");
    bool is_scramble = isdigit((unsigned char)reader->rest[0]) && strchr(reader->rest, '/');
    return is_scramble ? read_scramble(reader) : read_head(reader);
}

static bool apply(struct reader *reader, struct event event)
{
    /* One line can hold many moves. Written out, each takes a line of six bytes or more. */
    if (!reader->stored && reader->game->event_count >= RECORD_MAX_BYTES / 6)
        return UNREADABLE(reader, "written out, the record would pass the limit of 16 MiB");
    const char *refusal = game_apply(reader->game, event);
    if (event.type == EVENT_MOVE)
        reader->moves_read++;
    if (!refusal)
        return true;
    if (event.type == EVENT_MOVE)
        return ILLEGAL(reader, "move %d is illegal: %s", reader->moves_read, refusal);
    return ILLEGAL(reader, "'%s' after move %d is illegal: %s", event_names[event.type],
                   reader->moves_read, refusal);
}

static bool read_move(struct reader *reader, struct event event)
{
    const char *text = reader->rest;
    if (reader->game->rules.puzzle == PUZZLE_LINK) {
        if (!link_parse_pair(text, &event.pair))
            return UNREADABLE(reader, "'%.30s' is no move; write it as 1,1-1,3", text);
        return apply(reader, event);
    }
    do {
        const char *move = text;
        int times;
        if (!slide_read_move(&text, &event.slide, &times))
            return UNREADABLE(reader, "'%.30s' is no move; write U, D, L or R", move);
        for (int i = 0; i < times; i++)
            if (!apply(reader, event))
                return false;
        text += strspn(text, " ");
    } while (*text);
    return true;
}

static bool read_new_board(struct reader *reader, struct event event)
{
    const struct game *game = reader->game;
    union board board;
    if (!board_parse(PUZZLE_LINK, reader->rest, reader->lines.number, &board, reader->problem))
        return false;
    event.board = &board.link;
    if (!apply(reader, event))
        return false;
    struct rules stage = game_rules_in_force(game);
    return event.type != EVENT_STAGE || check_dealt(reader, &stage, &board);
}

static bool read_event(struct reader *reader)
{
    if (reader->has_only_moves)
        return read_move(reader, (struct event){.type = EVENT_MOVE});
    const char *time_word = next_word(reader);
    const char *name = next_word(reader);
    uint64_t time;
    if (!text_to_u64(time_word, &time) || time > GAME_LONGEST_CLOCK)
        return UNREADABLE(reader, "an event starts with its time in milliseconds, not '%.30s'",
                          time_word);
    int type = array_find_name(event_names, EVENT_TYPE_COUNT, name);
    if (type < 0)
        return UNREADABLE(reader, "'%.30s' is no event", name);
    struct event event = {.time = (int64_t)time, .type = (enum event_type)type};
    if (type == EVENT_MOVE)
        return read_move(reader, event);
    if (type == EVENT_SHUFFLE || type == EVENT_STAGE)
        return read_new_board(reader, event);
    if (*reader->rest)
        return UNREADABLE(reader, "nothing may follow '%s'", name);
    return apply(reader, event);
}

static bool read_to_end(struct reader *reader, bool has_head)
{
    if (has_head && !read_beginning(reader))
        return false;
    for (;;) {
        enum read_result line = next_line(reader);
        if (line != READ_OK)
            return line == READ_END;
        if (!read_event(reader))
            return false;
    }
}

static enum record_result read_lines(struct game *game, struct problem *problem,
                                     struct source source, const struct opposition *stored,
                                     bool has_head)
{
    struct reader *reader = malloc(sizeof *reader);
    if (!reader) {
        problem_describe(problem, 0, "out of memory");
        return RECORD_UNREADABLE;
    }
    *reader = (struct reader){.stored = stored, .game = game, .problem = problem};
    line_reader_start(&reader->lines, source);
    reader->lines.byte_limit = stored ? 0 : RECORD_MAX_BYTES;
    enum record_result result = RECORD_OK;
    if (!read_to_end(reader, has_head))
        result = reader->is_illegal ? RECORD_ILLEGAL : RECORD_UNREADABLE;
    free(reader);
    return result;
}

enum record_result record_read(struct source source, const struct opposition *stored,
                               struct game *game, struct problem *problem)
{
    *game = (struct game){0};
    enum record_result result = read_lines(game, problem, source, stored, true);
    if (result != RECORD_OK)
        game_free(game);
    return result;
}

bool record_read_more(struct source source, struct game *game, struct problem *problem)
{
    return read_lines(game, problem, source, &game->rules.against, false) == RECORD_OK;
}
