#include "cli/commands.h"

#include "cli/files.h"
#include "core/link/path.h"
#include "system/report.h"

static void write_move(struct text *out, struct link_pair pair, const struct link_path *path)
{
    link_write_pair(out, pair);
    text_addf(out, "\t%d", path->count - 2);
    for (int i = 0; i < path->count; i++) {
        text_add_char(out, i == 0 ? '\t' : ' ');
        link_write_cell(out, path->points[i]);
    }
    text_add_char(out, '\n');
}

static int list_moves(void *context, const struct read_board *found, struct text *out,
                      struct problem *problem)
{
    (void)context;
    (void)problem;
    const struct link_board *board = &found->board.link;
    struct cell tiles[LINK_MAX_TILES];
    int count = link_list_tiles(board, tiles);
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            struct link_path path;
            if (link_kind_at(board, tiles[i]) == link_kind_at(board, tiles[j]) &&
                link_find_path(board, tiles[i], tiles[j], &path))
                write_move(out, (struct link_pair){tiles[i], tiles[j]}, &path);
        }
    }
    text_add_char(out, '\n');
    return EXIT_DONE;
}

int command_moves(const struct options *options)
{
    return for_each_board(options->operand, PUZZLE_LINK, list_moves, NULL);
}
