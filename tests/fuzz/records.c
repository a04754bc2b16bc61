/* Any bytes, read as a record. A game must survive being written and read again. */
#include "core/record/record.h"
#include "fuzz/fuzz.h"

#include <string.h>

static void must_round_trip(const struct game *game, bool from_outside)
{
    struct text first = {0};
    struct text second = {0};
    struct problem problem;
    struct game again;
    record_write(&first, game);
    struct bytes bytes = {first.data, (size_t)first.length};
    MUST(record_read(source_from_bytes(&bytes), from_outside ? NULL : &(struct opposition){0},
                     &again, &problem) == RECORD_OK);
    record_write(&second, &again);
    MUST(strcmp(text_string(&first), text_string(&second)) == 0);
    MUST(boards_equal(game->rules.puzzle, &game->board, &again.board));
    MUST(game->status == again.status && game->moves == again.moves);
    MUST(game->score.points == again.score.points && game->aids == again.aids);
    game_free(&again);
    text_free(&first);
    text_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bytes bytes = {(const char *)data, size};
    struct problem problem = {0};
    struct game game;
    /* A stored record is not held to its seed, so changed boards get further that way. */
    bool from_outside = size % 2 == 0;
    if (record_read(source_from_bytes(&bytes), from_outside ? NULL : &(struct opposition){0}, &game,
                    &problem) != RECORD_OK) {
        must_be_safe_to_print(&problem);
        return 0;
    }
    must_round_trip(&game, from_outside);
    game_free(&game);
    return 0;
}
