#include "core/modes/lesson.h"

#include "base/array.h"
#include "core/modes/modes.h"
#include "core/notation/boards.h"
#include "core/notation/slide_text.h"

enum {
    ADMIRING_MS = 900
};

/* `moves` are pointed out, and no others are taken. Without any, the player is free. */
struct lesson {
    const char *board, *moves, *text;
};

static const struct lesson link_lessons[] = {
    {"BCDE/A..A/FGHI", "2,1-2,4",
     N_("Two tiles of a kind go when a line joins them. Click the two marked tiles; or move with "
        "the arrow keys, and pick each with {pick}.")},
    {"A..B/CD.E/FGAH", "1,1-3,3", N_("The line runs through empty cells, and may turn a corner.")},
    {"A..BC/DE.FG/HI..A", "1,1-3,5", N_("It may turn two corners, but never three.")},
    {"ABCA/DEFG", "1,1-1,4", N_("It may also run round the outside of the board.")},
    {"ABBC/CDDA", NULL, N_("Now clear this board. Each pair that goes opens the way for others.")},
    {"BCA./DEFA", "1,3-2,4",
     N_("The quick way is three keys. Press {labels} for labels. Type a tile's row and column, "
        "here a and "
        "then c; and then the digit that its partner shows.")},
};

static const struct lesson slide_lessons[] = {
    {"1 2 3/4 0 5/7 8 6", "LU",
     N_("Slide tiles into the gap until they are in order. Click the marked tile, or press the "
        "arrow key that it shows.")},
    {"1 5 2/4 3 6/7 8 0", "DR",
     N_("Finish one row at a time. Its last two tiles go in together: with 2 parked in the corner, "
        "bring 3 right below it.")},
    {"1 5 2/4 0 3/7 8 6", "DLU",
     N_("Now open the gap beside 2, and both roll into place. The row is finished, and need never "
        "move again.")},
    {"1 2 3/5 0 6/4 7 8", NULL,
     N_("Now finish this one. Tiles can only go round, so take them round until they are home.")},
};

static const struct lesson *lesson_at(enum puzzle puzzle, int stage)
{
    return puzzle == PUZZLE_LINK ? &link_lessons[stage] : &slide_lessons[stage];
}

static const struct lesson *current(const struct game *game)
{
    return lesson_at(game->rules.puzzle, game->run.stage);
}

const char *lesson_text(const struct game *game)
{
    return current(game)->text;
}

static bool read_board(enum puzzle puzzle, int stage, union board *board)
{
    struct problem problem;
    return board_parse(puzzle, lesson_at(puzzle, stage)->board, 0, board, &problem);
}

bool lesson_start(struct game *game, enum puzzle puzzle)
{
    struct rules rules = {.mode = &lesson_mode, .puzzle = puzzle};
    union board board;
    if (!read_board(puzzle, 0, &board))
        return false;
    rules_adopt(&rules, &board);
    return game_start(game, &rules, &board);
}

static void begin(struct game *game)
{
    game->run.stage_count = game_is_link(game) ? COUNT_OF(link_lessons) : COUNT_OF(slide_lessons);
}

static bool points_out(const struct game *game, struct event *move)
{
    const char *moves = current(game)->moves;
    int times;
    *move = (struct event){.type = EVENT_MOVE};
    if (!moves)
        return false;
    if (game_is_link(game))
        return game->steps_played == 0 && link_parse_pair(moves, &move->pair);
    moves += game->steps_played;
    return slide_read_move(&moves, &move->slide, &times);
}

static bool is_learned(const struct game *game)
{
    struct event move;
    if (current(game)->moves)
        return !points_out(game, &move);
    return game_is_link(game) ? game->board.link.tiles == 0 : slide_is_solved(&game->board.slide);
}

/* The Link-Up boards with a move to point out have no other pair. */
static const char *check(const struct game *game, const struct event *event)
{
    struct event wanted;
    if (event->type != EVENT_MOVE)
        return NULL;
    bool strays = !game_is_link(game) && points_out(game, &wanted) && event->slide != wanted.slide;
    return strays || is_learned(game) ? N_("for now, slide the marked tile") : NULL;
}

static void follow(struct game *game, const struct event *event)
{
    struct run *run = &game->run;
    union board board;
    if (event->type != EVENT_STAGE && event->type != EVENT_RESTART)
        return;
    if (event->type == EVENT_STAGE && run->stage == run->stage_count - 1) {
        run->over = run->beaten = true;
        return;
    }
    run->stage += event->type == EVENT_STAGE;
    if (read_board(game->rules.puzzle, run->stage, &board))
        game_lay_board(game, &board);
    else
        run->over = true;
}

static bool next_due(const struct game *game, struct due *due)
{
    *due = (struct due){EVENT_STAGE, DUE_AFTER_A_PAUSE, ADMIRING_MS, NULL};
    return is_learned(game);
}

const struct mode lesson_mode = {
    .abilities = CAN_RESTART,
    .refusal = N_("that key works in a real game"),
    .clock = CLOCK_NONE,
    .is_never_stored = true,
    .begin = begin,
    .check = check,
    .follow = follow,
    .next_due = next_due,
    .points_out = points_out,
};
