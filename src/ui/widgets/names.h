/* What things are called on screen, translated. */
#ifndef UI_WIDGETS_NAMES_H
#define UI_WIDGETS_NAMES_H

#include "core/link/solve.h"
#include "core/mode.h"
#include "core/slide/method.h"
#include "core/slide_review.h"
#include "ui/widgets/widgets.h"

const char *puzzle_title(enum puzzle puzzle);
const char *mode_title(const struct mode *mode, enum puzzle puzzle);
const char *shift_title(enum link_shift shift);

/* A rival's strength counts from 1. */
const char *strength_title(int strength);

/* As in "tiles fall down". */
const char *shift_description(enum link_shift shift);
/* The same as a sentence. Returns `buffer`. */
char *describe_shift(char buffer[LINE_BYTES], const struct rules *rules);
/* As set in a menu, where either may be "any". */
const char *name_shift_choice(const struct rules *rules);
const char *name_shape_choice(const struct rules *rules);

/* The riddles' chapters count from 0. */
const char *chapter_title(int chapter);
const char *chapter_idea(int chapter);
const char *stars_text(int stars);

/* Both are sentences, and return `buffer`. */
char *describe_odds(char buffer[LINE_BYTES], int riddle);
char *describe_next_daily(char buffer[LINE_BYTES], int64_t midnight);

/* A file goes by the last part of its path. */
const char *picture_title(const char *name);

/* An exact time, or a score. Returns `buffer`. */
char *format_result(char buffer[TIME_BYTES], const struct rules *rules, int64_t result);

/* As format_time, but empty for a mode with no clock. */
char *format_clock(char buffer[TIME_BYTES], const struct mode *mode, int64_t time, bool exact);

void add_verdict(struct lines *figures, enum link_verdict verdict);
/* What every top line begins with: the moves, any score, and the shift or "Solved". */
void add_game_figures(struct lines *figures, const struct game *game, int window_width);
/* The step of the sliding method, in words. Returns `buffer`. */
char *caption_of(char buffer[LINE_BYTES], const struct method_guide *guide);
/* As in "2 · 14x6". Returns `buffer`. */
char *name_level(char buffer[LINE_BYTES], const struct rules *rules);

/* As in "Row 2" or "Rows 3-4". Returns `buffer`. */
char *name_split(char buffer[LINE_BYTES], const struct split *split);

/* As in "Link-Up 14x6". Returns `buffer`. */
char *name_board(char *buffer, size_t size, const struct rules *rules);

#endif
