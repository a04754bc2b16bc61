/* Finds what separates the cells of a grid, from all of its rows together. */
#ifndef CORE_NOTATION_TABLE_H
#define CORE_NOTATION_TABLE_H

#include "core/notation/grid.h"
#include "core/notation/notes.h"

/* Cuts every row: at bars, at tabs, or at commas, semicolons and blanks. Rows may come out
 * ragged. With `splits_characters`, a row with no separators is a cell for each character. */
bool table_cut(struct grid grid, bool splits_characters, struct notes *notes,
               struct problem *problem);

#endif
