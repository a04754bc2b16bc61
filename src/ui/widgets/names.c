#include "ui/widgets/names.h"

#include "core/modes/riddle.h"
#include "system/clock.h"
#include "system/language.h"

#include <assert.h>
#include <string.h>

static const struct {
    const char *arrows, *title, *description;
} shifts[SHIFT_COUNT] = {
    [SHIFT_NONE] = {"", N_("none"), N_("tiles stay where they are")},
    [SHIFT_DOWN] = {"↓", N_("down"), N_("tiles fall down")},
    [SHIFT_UP] = {"↑", N_("up"), N_("tiles rise")},
    [SHIFT_LEFT] = {"←", N_("left"), N_("tiles slide left")},
    [SHIFT_RIGHT] = {"→", N_("right"), N_("tiles slide right")},
    [SHIFT_APART_ROWS] = {"↑↓", N_("apart-rows"), N_("tiles part to the top and bottom")},
    [SHIFT_MIDDLE_ROW] = {"↓↑", N_("middle-row"), N_("tiles gather at the middle row")},
    [SHIFT_APART_COLUMNS] = {"←→", N_("apart-columns"), N_("tiles part to the left and right")},
    [SHIFT_MIDDLE_COLUMN] = {"→←", N_("middle-column"), N_("tiles gather at the middle column")},
    [SHIFT_SHEAR_ROWS] = {"←/→", N_("shear-rows"), N_("the top slides left, the bottom right")},
    [SHIFT_SHEAR_COLUMNS] = {"↑/↓", N_("shear-columns"), N_("the left rises, the right falls")},
    [SHIFT_OUTWARD] = {"←↑↓→", N_("outward"), N_("tiles spread to the corners")},
    [SHIFT_INWARD] = {"→↓↑←", N_("inward"), N_("tiles gather at the centre")},
};

const char *puzzle_title(enum puzzle puzzle)
{
    static const char *const titles[PUZZLE_COUNT] = {N_("Link-Up"), N_("Sliding puzzle")};
    return _(titles[puzzle]);
}

const char *shift_title(enum link_shift shift)
{
    return _(shifts[shift].title);
}

const char *shift_description(enum link_shift shift)
{
    return _(shifts[shift].description);
}

char *describe_shift(char buffer[LINE_BYTES], const struct rules *rules)
{
    bool is_yet_to_be_drawn = rules->any_shift && rules->shift == SHIFT_NONE;
    if (is_yet_to_be_drawn)
        return text_format(buffer, LINE_BYTES, "%s", _("Each board gets a shift of its own."));
    return text_format(buffer, LINE_BYTES, _("After each pair, %s."),
                       shift_description(rules->shift));
}

const char *name_shift_choice(const struct rules *rules)
{
    return rules->any_shift ? _("any") : shift_title(rules->shift);
}

const char *name_shape_choice(const struct rules *rules)
{
    return rules->any_shape ? _("any") : _(link_shape_names[rules->shape]);
}

static const struct {
    const char *title, *idea;
} chapters[RIDDLE_CHAPTERS] = {
    {N_("The wrong partner"), N_("Before you take a pair, see who else needs those tiles.")},
    {N_("Round the outside"), N_("The long way round may be the only way in.")},
    {N_("Holes"), N_("A line can run through a hole, and turn in it.")},
    {N_("Gravity"), N_("Tiles fall. See where they will land.")},
    {N_("Sideways"), N_("Rows close up, and neighbours change.")},
    {N_("All together"), N_("Partners, detours and shifts, all at once.")},
};

const char *chapter_title(int chapter)
{
    return _(chapters[chapter].title);
}

const char *chapter_idea(int chapter)
{
    return _(chapters[chapter].idea);
}

const char *stars_text(int stars)
{
    static const char *const texts[RIDDLE_MOST_STARS + 1] = {"···", "★··", "★★·", "★★★"};
    assert(stars >= 0 && stars <= RIDDLE_MOST_STARS);
    return texts[stars];
}

char *describe_odds(char buffer[LINE_BYTES], int riddle)
{
    return text_format(buffer, LINE_BYTES, _("Random play wins 1 game in %.0f."),
                       1 / riddle_numbered(riddle)->odds);
}

char *describe_next_daily(char buffer[LINE_BYTES], int64_t midnight)
{
    char time[LOCAL_TIME_BYTES];
    return text_format(buffer, LINE_BYTES, _("Next board at %s."),
                       clock_local_time(time, midnight));
}

const char *picture_title(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : _(name);
}

const char *mode_title(const struct mode *mode, enum puzzle puzzle)
{
    return mode->title ? _(mode->title) : puzzle_title(puzzle);
}

char *name_board(char *buffer, size_t size, const struct rules *rules)
{
    const char *title = mode_title(rules->mode, rules->puzzle);
    if (rules->number)
        return text_format(buffer, size, "%s %d", title, rules->number);
    /* Stages come in one size, and riddles in many. */
    if (rules->mode->stage_rules || rules->mode->last_number)
        return text_format(buffer, size, "%s", title);
    return text_format(buffer, size, "%s %dx%d", title, rules->width, rules->height);
}

const char *strength_title(int strength)
{
    static const char *const titles[RIVAL_STRENGTHS] = {N_("Beginner"), N_("Casual"),
                                                        N_("Practised"), N_("Quick"), N_("Expert")};
    assert(strength >= 1 && strength <= RIVAL_STRENGTHS);
    return _(titles[strength - 1]);
}

char *format_result(char buffer[TIME_BYTES], const struct rules *rules, int64_t result)
{
    if (rules->mode->ranked_by == RANKED_BY_SCORE)
        return text_format(buffer, TIME_BYTES, "%lld", (long long)result);
    return format_time(buffer, result, true);
}

void add_verdict(struct lines *figures, enum link_verdict verdict)
{
    if (verdict == LINK_WINNABLE)
        lines_add(figures, TONE_GOOD, "● %s", _("winnable"));
    else if (verdict == LINK_LOST)
        lines_add(figures, TONE_BAD, "× %s", _("lost"));
    else
        lines_add(figures, TONE_QUIET, "○ %s", _("not known yet"));
}

char *format_clock(char buffer[TIME_BYTES], const struct mode *mode, int64_t time, bool exact)
{
    buffer[0] = '\0';
    if (mode_has_clock(mode))
        format_time(buffer, time, exact);
    return buffer;
}

char *name_split(char buffer[LINE_BYTES], const struct split *split)
{
    if (split->first_row == split->last_row)
        return text_format(buffer, LINE_BYTES, _("Row %d"), split->first_row + 1);
    return text_format(buffer, LINE_BYTES, _("Rows %d-%d"), split->first_row + 1,
                       split->last_row + 1);
}

void add_game_figures(struct lines *figures, const struct game *game, int window_width)
{
    const int width_for_words = 100;
    enum link_shift shift = game_shift(game);
    lines_add(figures, TONE_PLAIN, _("Moves %d"), game->moves);
    if (game_has_score(game))
        lines_add(figures, TONE_BRIGHT, _("Score %d"), game->score.points);
    if (game->status == GAME_WON)
        lines_add(figures, TONE_BRIGHT, "%s", _("Solved"));
    else if (shift != SHIFT_NONE && window_width >= width_for_words)
        lines_add(figures, TONE_BRIGHT, "%s %s", shifts[shift].arrows, shift_title(shift));
    else if (shift != SHIFT_NONE)
        lines_add(figures, TONE_BRIGHT, "%s", shifts[shift].arrows);
}

/* The last two tiles of a row, or of a column, go in together. */
static const struct pair_words {
    const char *line_up, *clear_away, *turn_in;
} in_row = {N_("Park %d in the corner, then bring %d beneath it."),
            N_("%d is stuck beside %d: take it down, out of the way."),
            N_("Open the gap left of %d, then slide %d left and %d up.")},
  in_column = {N_("Park %d in the bottom row, then bring %d to its right."),
               N_("%d is stuck beside %d: take it right, out of the way."),
               N_("Open the gap above %d, then slide %d up and %d left.")};

static const char *describe_step(char text[LINE_BYTES], const struct method_step *step)
{
    const struct pair_words *words = step->is_column ? &in_column : &in_row;
    switch (step->action) {
    case METHOD_BRING_HOME:
        return text_format(text, LINE_BYTES,
                           _("Bring %d home: put the gap between it and its place."), step->tile);
    case METHOD_LAST_SQUARE:
        return _("Take the last three tiles round until they are home.");
    case METHOD_LINE_UP:
        return text_format(text, LINE_BYTES, _(words->line_up), step->tile, step->partner);
    case METHOD_CLEAR_AWAY:
        return text_format(text, LINE_BYTES, _(words->clear_away), step->partner, step->tile);
    default:
        return text_format(text, LINE_BYTES, _(words->turn_in), step->tile, step->tile,
                           step->partner);
    }
}

char *caption_of(char buffer[LINE_BYTES], const struct method_guide *guide)
{
    char step[LINE_BYTES];
    return text_format(buffer, LINE_BYTES, guide->slips > 0 ? _("Slide back first. %s") : "%s",
                       describe_step(step, &guide->step));
}

char *name_level(char buffer[LINE_BYTES], const struct rules *rules)
{
    return text_format(buffer, LINE_BYTES, "%d · %dx%d", rules_level(rules), rules->width,
                       rules->height);
}
