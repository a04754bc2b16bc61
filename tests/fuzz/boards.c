/* Any bytes, read as the boards of each game. A board must survive being written and read again. */
#include "core/notation/boards.h"
#include "fuzz/fuzz.h"
#include "import/reader.h"

static void must_round_trip(enum puzzle puzzle, const union board *board)
{
    struct text written = {0};
    struct problem problem;
    union board again;
    board_write(&written, puzzle, board);
    MUST(board_parse(puzzle, text_string(&written), 1, &again, &problem));
    MUST(boards_equal(puzzle, board, &again));
    text_free(&written);
}

static void read_boards(enum puzzle puzzle, const char *empty, struct bytes bytes)
{
    struct board_reader *reader = board_reader_new(puzzle, empty, source_from_bytes(&bytes));
    struct problem problem = {0};
    struct read_board found;
    enum read_result result;
    long last_line = 0;
    MUST(reader);
    while ((result = board_reader_next(reader, &found, &problem)) == READ_OK) {
        MUST(found.line >= last_line && found.line > 0);
        last_line = found.line;
        must_round_trip(puzzle, &found.board);
        for (int i = 0; i < found.notes.count; i++)
            must_be_safe_to_print(&found.notes.list[i]);
    }
    if (result == READ_FAILED)
        must_be_safe_to_print(&problem);
    else
        MUST(last_line > 0);
    board_reader_free(reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes bytes = {(const char *)data, size};
    for (enum puzzle puzzle = 0; puzzle < PUZZLE_COUNT; puzzle++)
        read_boards(puzzle, NULL, bytes);
    read_boards(PUZZLE_LINK, " #x", bytes);
    return 0;
}
