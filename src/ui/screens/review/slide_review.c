/* The review of a sliding game: its rows, detours and pauses, beside the board as it stood. */
#include "ui/screens/review/review.h"

#include "core/modes/modes.h"
#include "play/advice/advisor.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"

#include <assert.h>

enum {
    REPORT_WIDTH = 38,
    /* The three columns of figures end here. */
    FIRST_END = 19,
    SECOND_END = 27,
    THIRD_END = REPORT_WIDTH - 1,
    INDENT = 2,
    GAP = 2,
    SETBACK_ROWS = 2 * SETBACKS_OF_A_KIND + 3,
    MOST_BOARD_ROWS = 33,
    FIRST_SETBACK_HOTSPOT = SLIDE_MAX_CELLS /* those before are the board's cells */
};

struct slide_review {
    struct screen screen;
    struct game game;
    struct splits splits;
    struct setbacks setbacks;
    struct slide_advisor advisor; /* for par */
    struct slide_view view;
    struct slide_board board; /* as it stood at the selected setback, or else as it was dealt */
    int selected;             /* among the detours, and then the pauses */
};

static int choice_count(const struct slide_review *review)
{
    return review->setbacks.detours.count + review->setbacks.pauses.count;
}

static bool is_on_detour(const struct slide_review *review)
{
    return review->selected < review->setbacks.detours.count;
}

/* NULL if there is nothing to choose. */
static const struct setback *chosen(const struct slide_review *review)
{
    const struct setbacks *setbacks = &review->setbacks;
    if (choice_count(review) == 0)
        return NULL;
    if (is_on_detour(review))
        return &setbacks->detours.items[review->selected];
    return &setbacks->pauses.items[review->selected - setbacks->detours.count];
}

static void choose(struct slide_review *review, int index)
{
    struct method_guide guide = {0};
    review->selected = wrap_int(index, max_int(1, choice_count(review)));
    review->board = review->game.dealt.slide;
    slide_view_explain(&review->view, NULL);
    if (!chosen(review))
        return;
    review->board = chosen(review)->board;
    method_guide_follow(&guide, &review->board);
    slide_view_explain(&review->view, &guide);
}

static void watch_own_way(struct slide_review *review)
{
    struct excerpt excerpt = {0};
    if (chosen(review))
        excerpt.first_event = review->game.steps[chosen(review)->step];
    show_excerpt(review->screen.app, &review->game, review->view.picture.name, excerpt);
}

/* False when out of memory. The game needs freeing either way. */
static bool play_better_way(const struct slide_review *review, struct game *game)
{
    assert(is_on_detour(review));
    const struct setback *detour = chosen(review);
    const union board board = {.slide = detour->board};
    struct rules rules = {.mode = &free_play_mode, .puzzle = PUZZLE_SLIDE};
    struct slide_plan plan;
    rules_adopt(&rules, &board);
    if (!game_start(game, &rules, &board))
        return false;
    if (!setback_better_way(&review->game, detour, &plan))
        return false;
    for (int i = 0; i < plan.count; i++) {
        const char *refusal =
            game_apply(game, (struct event){.type = EVENT_MOVE, .slide = plan.moves[i]});
        if (refusal)
            return false;
    }
    return true;
}

static void watch_better_way(struct slide_review *review)
{
    struct game game;
    if (play_better_way(review, &game))
        show_excerpt(review->screen.app, &game, review->view.picture.name,
                     (struct excerpt){.title = N_("The better way")});
    else
        say_out_of_memory(review->screen.display);
    game_free(&game);
}

static void act(struct screen *screen, struct command command)
{
    struct slide_review *review = (struct slide_review *)screen;
    enum action action = command.action;
    int clicked = action == ACTION_CLICK ? command.index - FIRST_SETBACK_HOTSPOT : -1;
    int step = direction_of(action).down + tab_step(action);
    bool picks = action == ACTION_PICK || clicked == review->selected;
    if (picks && is_on_detour(review))
        watch_better_way(review);
    else if (picks || action == ACTION_PLAY)
        watch_own_way(review);
    else if (clicked >= 0)
        choose(review, clicked);
    else if (step != 0)
        choose(review, review->selected + step);
    else if (action == ACTION_REVIEW)
        screen->closed = true;
}

static void draw_heading(struct canvas *canvas, struct rect row, const char *title,
                         const char *first, const char *second, const char *third)
{
    canvas_text(canvas, row.x, row.y, title, bold(GOLD));
    draw_flush_right(canvas, row.x + FIRST_END, row.y, first, plain(QUIET));
    draw_flush_right(canvas, row.x + SECOND_END, row.y, second, plain(QUIET));
    draw_flush_right(canvas, row.x + THIRD_END, row.y, third, plain(QUIET));
}

static void draw_count(struct canvas *canvas, int end, int y, int64_t count, struct pen pen)
{
    char text[TIME_BYTES];
    draw_flush_right(canvas, end, y, text_format(text, sizeof text, "%lld", (long long)count), pen);
}

static void draw_split(struct canvas *canvas, struct rect row, const char *name,
                       const struct split *split, struct pen pen)
{
    char time[TIME_BYTES];
    canvas_text(canvas, row.x + INDENT, row.y, name, pen);
    draw_count(canvas, row.x + FIRST_END, row.y, split->moves, pen);
    draw_count(canvas, row.x + SECOND_END, row.y, split->method_moves, plain(SKY));
    draw_flush_right(canvas, row.x + THIRD_END, row.y, format_seconds(time, split->time), pen);
}

/* The bar is as long as the player's moves, and a mark stands at the method's. */
static void draw_bar(struct canvas *canvas, struct rect row, const struct split *split, int longest,
                     bool is_too_long)
{
    int room = THIRD_END - INDENT - 1;
    int own = (int)((int64_t)room * split->moves / longest);
    int method = (int)((int64_t)room * split->method_moves / longest);
    int left = row.x + INDENT;
    canvas_fill(canvas, (struct rect){left, row.y, method, 1}, L'─', plain(RULE));
    canvas_fill(canvas, (struct rect){left, row.y, own + 1, 1}, L'━', plain(JADE));
    if (is_too_long)
        canvas_fill(canvas, (struct rect){left + method + 1, row.y, own - method, 1}, L'+',
                    bold(ROSE));
    canvas_put(canvas, left + method, row.y, L'●', plain(SKY));
}

static int split_rows(const struct splits *splits, bool with_bars)
{
    return 3 + splits->count * (with_bars ? 2 : 1);
}

/* This table and the next start at the top left of `area`. */
static void draw_splits(struct canvas *canvas, struct rect area, const struct slide_review *review,
                        bool with_bars)
{
    const struct splits *splits = &review->splits;
    char name[LINE_BYTES];
    int longest = 1;
    for (int i = 0; i < splits->count; i++)
        longest = max_int(longest, max_int(splits->items[i].moves, splits->items[i].method_moves));
    draw_heading(canvas, area, _("Row by row"), _("moves"), _("method"), _("time"));
    for (int i = 0; i < splits->count; i++) {
        area.y++;
        draw_split(canvas, area, name_split(name, &splits->items[i]), &splits->items[i],
                   plain(CHALK));
        if (with_bars) {
            area.y++;
            draw_bar(canvas, area, &splits->items[i], longest,
                     split_is_too_long(splits, &splits->items[i], review->advisor.par));
        }
    }
    area.y++;
    draw_split(canvas, area, _("In all"), &splits->whole, bold(CHALK));
    canvas_text(canvas, area.x + INDENT, area.y + 1, _("In all: the method from the deal."),
                plain(QUIET));
}

/* Names the tiles that were due on that board. */
static char *name_work(char buffer[LINE_BYTES], const struct slide_board *board)
{
    struct method_step step = method_step_due(board);
    if (step.action == METHOD_LAST_SQUARE)
        return text_format(buffer, LINE_BYTES, "%s", _("Last three"));
    if (step.partner)
        return text_format(buffer, LINE_BYTES, _("%d and %d"), step.tile, step.partner);
    return text_format(buffer, LINE_BYTES, _("Tile %d"), step.tile);
}

static struct pen draw_choice(struct canvas *canvas, struct rect row, const struct setback *setback,
                              int index, int selected)
{
    char name[LINE_BYTES];
    draw_button(canvas, (struct rect){row.x, row.y, REPORT_WIDTH, 1}, "",
                name_work(name, &setback->board), index == selected, FIRST_SETBACK_HOTSPOT + index);
    return plain(ink_on_button(CHALK, index == selected));
}

static void draw_setbacks(struct canvas *canvas, struct rect area, const struct setbacks *setbacks,
                          int selected)
{
    char text[TIME_BYTES];
    int index = 0;
    draw_heading(canvas, area, _("Detours"), _("moves"), _("better"), _("cost"));
    for (int i = 0; i < setbacks->detours.count; i++, index++) {
        const struct setback *detour = &setbacks->detours.items[i];
        area.y++;
        struct pen pen = draw_choice(canvas, area, detour, index, selected);
        draw_count(canvas, area.x + FIRST_END, area.y, detour->moves, pen);
        draw_count(canvas, area.x + SECOND_END, area.y, detour->moves - detour->cost,
                   plain(ink_on_button(SKY, index == selected)));
        draw_flush_right(canvas, area.x + THIRD_END, area.y,
                         text_format(text, sizeof text, "+%d", (int)detour->cost),
                         plain(ink_on_button(ROSE, index == selected)));
    }
    if (setbacks->detours.count == 0) {
        area.y++;
        canvas_text(canvas, area.x + INDENT, area.y, _("None against the method."), plain(LEAF));
    }
    area.y += 2;
    draw_heading(canvas, area, _("Pauses"), "", _("before move"), _("time"));
    for (int i = 0; i < setbacks->pauses.count; i++, index++) {
        const struct setback *pause = &setbacks->pauses.items[i];
        area.y++;
        struct pen pen = draw_choice(canvas, area, pause, index, selected);
        draw_count(canvas, area.x + SECOND_END, area.y, pause->step + 1, pen);
        draw_flush_right(canvas, area.x + THIRD_END, area.y, format_seconds(text, pause->cost),
                         pen);
    }
    if (setbacks->pauses.count == 0)
        canvas_text(canvas, area.x + INDENT, area.y + 1, _("None of half a second or more."),
                    plain(LEAF));
}

/* In a low window the two tables stand side by side, and there is no board. */
static bool is_side_by_side(const struct slide_review *review, const struct canvas *canvas)
{
    return split_rows(&review->splits, false) + 1 + SETBACK_ROWS > body_of(canvas).height;
}

static struct extent size_side_by_side(const struct slide_review *review)
{
    return (struct extent){2 * REPORT_WIDTH + GAP,
                           max_int(split_rows(&review->splits, false), SETBACK_ROWS)};
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    const struct slide_review *review = (struct slide_review *)screen;
    struct extent body = {REPORT_WIDTH + 2, SETBACK_ROWS};
    if (is_side_by_side(review, canvas))
        body = size_side_by_side(review);
    screen->least_window = (struct extent){body.width, body.height + 3};
}

static void draw_side_by_side(const struct slide_review *review, struct canvas *canvas)
{
    struct extent size = size_side_by_side(review);
    struct rect area = rect_centred(body_of(canvas), size.width, size.height);
    draw_splits(canvas, area, review, false);
    area.x += REPORT_WIDTH + GAP;
    draw_setbacks(canvas, area, &review->setbacks, review->selected);
}

static void draw_beside_board(const struct slide_review *review, struct canvas *canvas)
{
    const struct splits *splits = &review->splits;
    const struct slide_board *board = &review->board;
    struct rect body = body_of(canvas);
    bool has_bars = split_rows(splits, true) + 1 + SETBACK_ROWS <= body.height;
    int rows = split_rows(splits, has_bars);
    struct rect room = rect_centred(body, body.width - REPORT_WIDTH - GAP - 1,
                                    min_int(body.height, MOST_BOARD_ROWS));
    struct rect place = slide_view_place_alone(&review->view, canvas, board, room);
    int gap = clamp_int((room.width - place.width) / 3, GAP, 4 * GAP);
    struct rect tables = rect_centred(body, REPORT_WIDTH, rows + 1 + SETBACK_ROWS);
    if (place.width <= room.width && place.height <= room.height) {
        tables.x = rect_centred(body, REPORT_WIDTH + gap + place.width, 1).x;
        place.x = tables.x + REPORT_WIDTH + gap;
        slide_view_draw_alone(&review->view, review->screen.display, board, place);
    }
    draw_splits(canvas, tables, review, has_bars);
    tables.y += rows + 1;
    draw_setbacks(canvas, tables, &review->setbacks, review->selected);
}

static const char *status_of(const struct slide_review *review, char buffer[LINE_BYTES])
{
    const struct setback *setback = chosen(review);
    if (!setback)
        return _("In each row, the method starts from where you began that row.");
    if (!is_on_detour(review))
        return text_format(buffer, LINE_BYTES, _("You stopped to think before move %d."),
                           setback->step + 1);
    return text_format(
        buffer, LINE_BYTES,
        setback->is_dithering ? _("Moves %d to %d: without going to and fro, %d would have done.")
                              : _("Moves %d to %d: by the method, %d would have done."),
        setback->step + 1, setback->step + setback->moves, setback->moves - (int)setback->cost);
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("the better way")},
                                        {ACTION_PLAY, N_("replay your way")},
                                        {ACTION_NEXT, NULL},
                                        {0}};
    const struct slide_review *review = (const struct slide_review *)screen;
    const struct game *game = &review->game;
    struct lines figures = {0};
    char text[LINE_BYTES];
    if (is_side_by_side(review, canvas))
        draw_side_by_side(review, canvas);
    else
        draw_beside_board(review, canvas);
    lines_add(&figures, TONE_PLAIN, "%s", name_board(text, sizeof text, &game->rules));
    lines_add(&figures, TONE_PLAIN, _("Moves %d"), game->moves);
    if (review->advisor.par > 0)
        lines_add(&figures, TONE_QUIET, _("Par %d"), review->advisor.par);
    draw_top_line(canvas, _("Review"), &figures, format_time(text, game->time, true));
    draw_bottom_lines(screen->display, is_on_detour(review) ? hints : hints + 1,
                      status_of(review, text));
}

static void tick(struct screen *screen)
{
    struct slide_review *review = (struct slide_review *)screen;
    slide_advisor_update(&review->advisor, &review->game, false);
    int choices = choice_count(review);
    if (review->advisor.par > 0)
        setbacks_hold_to_par(&review->setbacks, review->game.moves - review->advisor.par);
    if (choice_count(review) != choices)
        choose(review, 0);
}

static void free_review(struct screen *screen)
{
    struct slide_review *review = (struct slide_review *)screen;
    slide_advisor_free(&review->advisor);
    slide_view_free(&review->view);
    game_free(&review->game);
}

bool show_slide_review(struct app *app, const struct game *game, const char *picture_name)
{
    static const struct screen_type type = {.draw = draw,
                                            .lay_out = lay_out,
                                            .act = act,
                                            .tick = tick,
                                            .free = free_review,
                                            .keys = KEYS_OF_REPLAYS};
    struct slide_review *review = app_open(app, &type, sizeof *review);
    struct picture picture = {0};
    if (!review)
        return false;
    if (!game_copy(&review->game, game)) {
        say_out_of_memory(&app->display);
        review->screen.closed = true;
        return false;
    }
    review->advisor.solvers = &app->services.solvers;
    splits_of(game, &review->splits);
    setbacks_of(game, &review->setbacks);
    fetch_picture(app, picture_name, &picture);
    slide_view_set_picture(&review->view, &picture, &game->board.slide);
    choose(review, 0);
    return true;
}
