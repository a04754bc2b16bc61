/* Some text on a line is about a board and not of it: comments, labels and ruled lines. These
 * functions find it from one line alone, before pieces.c asks what the rest of the line is. */
#ifndef IMPORT_ASIDES_H
#define IMPORT_ASIDES_H

#include "core/notation/word.h"
#include "import/notes.h"

/* A spreadsheet's error, such as #REF!, would otherwise pass for a comment and take a row away. */
bool check_for_errors(const char *line, long number, struct problem *problem);

/* Ends the line where its comment starts, and returns whether all of it was comment. */
bool drop_comment(char *line, long number, bool has_hash_cells, struct notes *notes);

/* Drops the moves that `deal link --solution` prints after a board, so that it can be read back. */
void drop_solution(char *line);

/* Respells what would be mistaken: the slash in N/A, the walls of a drawn box, R's row numbers,
 * and cells that each have brackets of their own. */
void respell_table(char *line);

/* Whether the line is drawn between the rows of a table, or round them. */
bool is_ruled_line(struct word line);

/* Whether it is the fence round code in Markdown, Excel's sep= line, or R's column numbers. */
bool is_preamble(struct word line);

/* Returns the length of a leading "Start:" if nothing or a whole board follows it, and else 0. */
int label_length(struct word line);

#endif
