/* What things are called on screen, translated. */
#ifndef UI_WIDGETS_NAMES_H
#define UI_WIDGETS_NAMES_H

#include "core/link/solve.h"
#include "core/mode.h"
#include "core/splits.h"
#include "ui/widgets/widgets.h"

const char *puzzle_title(enum puzzle puzzle);
const char *shift_title(enum link_shift shift);

/* As in "tiles fall down". */
const char *shift_description(enum link_shift shift);

/* A file goes by the last part of its path. */
const char *picture_title(const char *name);

/* An exact time, or a score. Returns `buffer`. */
char *format_result(char buffer[TIME_BYTES], const struct rules *rules, int64_t result);

void add_verdict(struct lines *figures, enum link_verdict verdict);

/* As in "Row 2" or "Rows 3-4". Returns `buffer`. */
char *name_split(char buffer[LINE_BYTES], const struct split *split);

/* As in "Link-Up 14x6". Returns `buffer`. */
char *name_board(char *buffer, size_t size, const struct rules *rules);

#endif
