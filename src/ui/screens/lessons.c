/* How to play: a minute of small boards, on which the player makes the moves. */
#include "ui/screens/screens.h"

#include "base/array.h"
#include "core/notation/boards.h"
#include "core/notation/slide_text.h"
#include "system/language.h"
#include "ui/board/confetti.h"
#include "ui/board/view.h"
#include "ui/names.h"
#include "ui/play/open.h"
#include "ui/widgets.h"

enum {
    TEXT_WIDTH = 66,
    TEXT_ROWS = 3,
    ADMIRING_MS = 900,
    LINE_SLOWDOWN = 3
};

/* `moves` are pointed out, and no others are taken. Without any, the player is free. */
struct lesson {
    const char *board, *moves, *text;
};

static const struct lesson link_lessons[] = {
    {"BCDE/A..A/FGHI", "2,1-2,4",
     N_("Two tiles of a kind go when a line joins them. Click the two marked tiles; or move with "
        "the arrow keys, and pick each with Enter.")},
    {"A..B/CD.E/FGAH", "1,1-3,3", N_("The line runs through empty cells, and may turn a corner.")},
    {"A..BC/DE.FG/HI..A", "1,1-3,5", N_("It may turn two corners, but never three.")},
    {"ABCA/DEFG", "1,1-1,4", N_("It may also run round the outside of the board.")},
    {"ABBC/CDDA", NULL, N_("Now clear this board. Each pair that goes opens the way for others.")},
    {0},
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
    {0},
};

struct lessons {
    struct screen screen;
    enum puzzle puzzle;
    const struct lesson *first, *lesson;
    struct game game;
    struct view view;
    int64_t next_at; /* 0 until the lesson is learned */
    bool is_finished;
    struct motion celebration;
};

/* The lesson's next move. False if the player is free, or has made them all. */
static bool wanted_move(const struct lessons *lessons, struct event *move)
{
    const char *moves = lessons->lesson->moves;
    int times;
    *move = (struct event){.type = EVENT_MOVE};
    if (!moves)
        return false;
    if (lessons->puzzle == PUZZLE_LINK)
        return lessons->game.moves == 0 && link_parse_pair(moves, &move->pair);
    moves += lessons->game.moves;
    return slide_read_move(&moves, &move->slide, &times);
}

static void point_out_move(struct lessons *lessons)
{
    struct event move;
    if (wanted_move(lessons, &move))
        view_show_tip(&lessons->view, &lessons->game, &move);
    else if (lessons->lesson->moves || lessons->game.status == GAME_WON)
        lessons->next_at = lessons->screen.app->now + ADMIRING_MS;
}

static void free_lessons(struct screen *screen)
{
    struct lessons *lessons = (struct lessons *)screen;
    view_free(&lessons->view);
    game_free(&lessons->game);
}

static void begin(struct lessons *lessons, const struct lesson *lesson)
{
    struct rules rules = {.puzzle = lessons->puzzle};
    union board board;
    struct problem problem;
    free_lessons(&lessons->screen);
    lessons->lesson = lesson;
    lessons->next_at = 0;
    lessons->view = (struct view){.link.cursor = cell_at(1, 1), .slide.numbers_only = true};
    if (board_parse(lessons->puzzle, lesson->board, 0, &board, &problem) &&
        game_start(&lessons->game, &rules, &board))
        point_out_move(lessons);
    else
        lessons->screen.closed = true;
}

static void advance(struct lessons *lessons)
{
    lessons->is_finished = !lessons->lesson[1].board;
    lessons->next_at = 0;
    if (lessons->is_finished)
        lessons->celebration = app_motion(lessons->screen.app, CONFETTI_MS);
    else
        begin(lessons, lessons->lesson + 1);
}

static void act_on_board(struct lessons *lessons, struct command command)
{
    struct app *app = lessons->screen.app;
    struct event move;
    struct event wanted;
    if (view_act(&lessons->view, app, &lessons->game, command, &move) == 0)
        return;
    if (lessons->puzzle == PUZZLE_SLIDE && wanted_move(lessons, &wanted) &&
        move.slide != wanted.slide) {
        app_say(app, TONE_BRIGHT, "%s", _("For now, slide the marked tile."));
    } else if (!game_apply(&lessons->game, move)) {
        view_follow(&lessons->view, app, &lessons->game, VIEW_AT_LEISURE);
        /* The line is what is being taught, so it stays longer than in play. */
        lessons->view.link.fade.duration *= LINE_SLOWDOWN;
        point_out_move(lessons);
    }
}

static void act(struct screen *screen, struct command command)
{
    struct lessons *lessons = (struct lessons *)screen;
    bool goes_on = command.action == ACTION_PICK || command.action == ACTION_CLICK;
    screen->closed = command.action == ACTION_BACK;
    if (command.action == ACTION_HELP)
        help_open(screen->app, lessons->puzzle, false);
    else if (lessons->is_finished && goes_on)
        screen->closed = play_new(screen->app, rules_for_level(lessons->puzzle, 1));
    else if (!lessons->is_finished && command.action == ACTION_RESTART)
        begin(lessons, lessons->lesson);
    else if (command.action >= ACTION_SHUFFLE && command.action <= ACTION_REVIEW)
        app_say(screen->app, TONE_PLAIN, "%s", _("That key works in a real game."));
    else if (!lessons->is_finished && !lessons->next_at)
        act_on_board(lessons, command);
}

static void tick(struct screen *screen)
{
    struct lessons *lessons = (struct lessons *)screen;
    if (lessons->next_at && !app_is_before(screen->app, lessons->next_at))
        advance(lessons);
}

static void draw_end(const struct lessons *lessons, struct canvas *canvas)
{
    struct lines lines = {0};
    lines_add(&lines, TONE_BRIGHT, "%s", _("That is all there is to it"));
    lines_add_gap(&lines);
    lines_add(&lines, TONE_PLAIN, "%s", _("In a game, t gives a tip, u undoes a move,"));
    lines_add(&lines, TONE_PLAIN, "%s", _("and o lets you watch the solver."));
    draw_confetti(lessons->screen.app, body_of(canvas), lessons->celebration);
    draw_panel(canvas, body_of(canvas), &lines);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint learning[PUZZLE_COUNT][4] = {{HINT(UP), HINT(PICK), HINT(RESTART)},
                                                          {HINT(UP), HINT(RESTART)}};
    static const struct hint finished[] = {{ACTION_PICK, N_("play level 1")}, {0}};
    struct lessons *lessons = (struct lessons *)screen;
    char text[LINE_BYTES];
    struct lines figures = {0};
    if (!canvas_require(canvas, TEXT_WIDTH + 2, 16))
        return;
    struct rect area =
        rect_centred(body_of(canvas), canvas->width, canvas->height > 30 ? 27 : canvas->height - 3);
    if (lessons->is_finished) {
        draw_end(lessons, canvas);
    } else {
        draw_wrapped(
            canvas, (struct rect){(area.width - TEXT_WIDTH) / 2, area.y + 1, TEXT_WIDTH, TEXT_ROWS},
            _(lessons->lesson->text), plain(SKY));
        area.y += TEXT_ROWS + 1;
        area.height -= TEXT_ROWS + 1;
        view_draw(&lessons->view, screen->app, &lessons->game, area, false);
    }
    int count =
        lessons->puzzle == PUZZLE_LINK ? COUNT_OF(link_lessons) - 1 : COUNT_OF(slide_lessons) - 1;
    lines_add(&figures, TONE_PLAIN, "%s", _("How to play"));
    draw_top_line(canvas, puzzle_title(lessons->puzzle), &figures,
                  text_format(text, sizeof text, _("Step %d of %d"),
                              (int)(lessons->lesson - lessons->first) + 1, count));
    draw_bottom_lines(screen->app, lessons->is_finished ? finished : learning[lessons->puzzle],
                      lessons->next_at ? _("Well done.") : NULL);
}

void lessons_open(struct app *app, enum puzzle puzzle)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .tick = tick, .free = free_lessons};
    struct lessons *lessons = app_open(app, &type, sizeof *lessons);
    if (lessons) {
        lessons->puzzle = puzzle;
        lessons->first = puzzle == PUZZLE_LINK ? link_lessons : slide_lessons;
        begin(lessons, lessons->first);
    }
}
