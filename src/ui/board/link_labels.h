/* A pair is typed as a letter for the row, one for the column, and a digit for the partner. */
#ifndef UI_BOARD_LINK_LABELS_H
#define UI_BOARD_LINK_LABELS_H

#include "ui/board/link_layout.h"

enum {
    LABELLED_PARTNERS = 9
};

/* The row or column, from 1, that a key names on the largest board; 0 for any other key. */
int link_row_of_key(uint32_t key);
int link_column_of_key(uint32_t key);

/* The other tiles of the kind at `pick`, in reading order. Returns how many have a digit. */
int link_list_partners(const struct link_board *board, struct cell pick,
                       struct cell partners[LABELLED_PARTNERS]);

/* Round the board. `typed_row` is the one that waits for its column, or 0. */
void draw_link_rulers(struct canvas *canvas, const struct link_layout *layout, int typed_row);

/* A tile shows its row and column, or as the pick's partner a digit. Partners count from 0. */
struct badge link_label_of(struct cell cell, int typed_row);
struct badge link_partner_label(int partner);

/* For tiles with no cell to spare, the partners' digits stand at the ends of their rows. */
void draw_link_digits(struct canvas *canvas, const struct link_layout *layout,
                      const struct cell *partners, int count);

#endif
