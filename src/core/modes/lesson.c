/* How to play: a few small boards, each a stage, on which the player makes the moves. */
#include "core/modes/modes.h"

#include "base/array.h"
#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "core/slide/method.h"

enum {
    ADMIRING_MS = 900,
    GUIDE_FULLY = GUIDE_WITH_STEPS | GUIDE_WITH_MOVES
};

struct lesson {
    const char *board, *text;
    const char *pair;  /* Link-Up: the one to point out, which ends the stage; NULL to clear all */
    int until;         /* sliding: the stage ends when this tile is due */
    unsigned guidance; /* sliding */
};

static const struct lesson link_lessons[] = {
    {"BCDE/A..A/FGHI",
     N_("Two tiles of a kind go when a line joins them. Click the two marked tiles; or move with "
        "the arrow keys, and pick each with {pick}."),
     .pair = "2,1-2,4"},
    {"A..B/CD.E/FGAH", N_("The line runs through empty cells, and may turn a corner."),
     .pair = "1,1-3,3"},
    {"A..BC/DE.FG/HI..A", N_("It may turn two corners, but never three."), .pair = "1,1-3,5"},
    {"ABCA/DEFG", N_("It may also run round the outside of the board."), .pair = "1,1-1,4"},
    {"ABBC/CDDA", N_("Now clear this board. Each pair that goes opens the way for others."),
     .pair = NULL},
    {"BCA./DEFA",
     N_("The quick way is three keys. Press {labels} for labels. Type a tile's row and column, "
        "here a and then c; and then the digit that its partner shows."),
     .pair = "1,3-2,4"},
};

static const struct lesson slide_lessons[] = {
    {"1 2 3/4 0 5/7 8 6",
     N_("Slide tiles into the gap until they are in order. Click the marked tile, or press the "
        "arrow key that it shows."),
     .until = 9, .guidance = GUIDE_WITH_MOVES},
    {"4 15 13 10/12 5 2 7/8 6 14 11/1 9 3 0",
     N_("Finish one row at a time, from the top. To move the tile ◆ towards the brackets, get the "
        "gap to that side of it, and slide it in. The gap goes against the arrow that you press. "
        "Leave finished tiles alone."),
     .until = 3, .guidance = GUIDE_FULLY},
    {"1 2 0 6/8 13 4 9/5 12 11 15/7 14 10 3",
     N_("A row's last two tiles go in together. Park 3 in the corner, where 4 belongs. Without "
        "moving it, bring 4 beneath it. Then lead the gap to the left of 3, and both turn into "
        "place."),
     .until = 5, .guidance = GUIDE_FULLY},
    {"1 2 4 3/6 0 13 8/5 9 14 7/10 11 12 15",
     N_("Sometimes 4 is stuck in the place of 3, or right below it. Take 4 two rows down from "
        "there, even if that moves 3. Then do the pair as before: park 3, bring 4 beneath it, turn "
        "both in."),
     .until = 5, .guidance = GUIDE_FULLY},
    {"1 2 3 4/5 6 7 8/12 11 10 0/14 9 15 13",
     N_("Every row goes like that but the last two. Those go a column at a time, by the same trick "
        "on its side: park 9 where 13 belongs, bring 13 to its right, and turn both in."),
     .until = 10, .guidance = GUIDE_FULLY},
    {"1 2 3 4/5 6 7 8/9 14 12 0/13 10 15 11",
     N_("A column's pair is stuck if 14 is in the place of 10, or right of it. Take 14 two cells "
        "to the right, and do the pair. The last three tiles only need taking round until they are "
        "home."),
     .until = 16, .guidance = GUIDE_FULLY},
    {"4 1 2 13/9 14 7 12/15 3 5 8/10 6 11 0",
     N_("Now a whole board, without arrows: the top row, the second row, two columns, and the last "
        "three tiles. The line below the board names each step. If you are lost, {tip} turns "
        "the arrows on or off."),
     .until = 16, .guidance = GUIDE_WITH_STEPS},
};

static const struct {
    const struct mode *mode;
    const struct lesson *lessons;
    int count;
} courses[PUZZLE_COUNT] = {
    [PUZZLE_LINK] = {&link_lesson_mode, link_lessons, COUNT_OF(link_lessons)},
    [PUZZLE_SLIDE] = {&slide_lesson_mode, slide_lessons, COUNT_OF(slide_lessons)},
};

static const struct lesson *current(const struct game *game)
{
    return &courses[game->rules.puzzle].lessons[game->run.stage];
}

const char *lesson_text(const struct game *game)
{
    return current(game)->text;
}

static bool read_board(enum puzzle puzzle, int stage, union board *board)
{
    struct problem problem;
    return board_parse(puzzle, courses[puzzle].lessons[stage].board, 0, board, &problem);
}

bool lesson_start(struct game *game, enum puzzle puzzle, int stage)
{
    struct rules rules = {.mode = courses[puzzle].mode, .puzzle = puzzle};
    union board board;
    if (!read_board(puzzle, 0, &board))
        return false;
    rules_adopt(&rules, &board);
    if (!game_start(game, &rules, &board))
        return false;
    for (int i = 0; i < stage && stage < courses[puzzle].count; i++) {
        const char *refusal = game_apply(game, (struct event){.type = EVENT_STAGE});
        if (refusal) {
            game_free(game);
            return false;
        }
    }
    return true;
}

static void begin(struct game *game)
{
    game->run.stage_count = courses[game->rules.puzzle].count;
}

/* A board with a pair to point out has no other pair, so any move is that one. */
static bool points_out(const struct game *game, struct event *move)
{
    const char *pair = current(game)->pair;
    *move = (struct event){.type = EVENT_MOVE};
    if (!pair || game->steps_played > 0)
        return false;
    return link_parse_pair(pair, &move->pair);
}

static bool is_learned(const struct game *game)
{
    if (!game_is_link(game))
        return method_tile_due(&game->board.slide) >= current(game)->until;
    return current(game)->pair ? game->steps_played > 0 : game->board.link.tiles == 0;
}

static unsigned guidance(const struct game *game)
{
    return is_learned(game) ? 0 : current(game)->guidance;
}

static const char *check(const struct game *game, const struct event *event)
{
    return refuse_unless(event->type != EVENT_MOVE || !is_learned(game), N_("this stage is done"));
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
    if (event->type == EVENT_STAGE)
        run->stage++;
    if (read_board(game->rules.puzzle, run->stage, &board))
        game_lay_board(game, &board);
    else
        run->over = true;
}

static struct due next_due(const struct game *game)
{
    if (!is_learned(game))
        return (struct due){.when = DUE_NEVER};
    return (struct due){EVENT_STAGE, DUE_AFTER_A_PAUSE, ADMIRING_MS, NULL};
}

const struct mode link_lesson_mode = {
    .abilities = CAN_RESTART | CAN_SKIP_STAGE,
    .refusal = N_("that key works in a real game"),
    .clock = CLOCK_NONE,
    .is_never_stored = true,
    .begin = begin,
    .check = check,
    .follow = follow,
    .next_due = next_due,
    .points_out = points_out,
};

const struct mode slide_lesson_mode = {
    .abilities = CAN_RESTART | CAN_SKIP_STAGE | CAN_TIP | CAN_UNDO,
    .refusal = N_("that key works in a real game"),
    .clock = CLOCK_NONE,
    .is_never_stored = true,
    .begin = begin,
    .check = check,
    .follow = follow,
    .next_due = next_due,
    .guidance = guidance,
};
