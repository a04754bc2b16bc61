#include "host/script.h"

#include "core/slide/hand.h"

#include <stdlib.h>

struct script *script_new(const struct rules *rules)
{
    struct script *script = calloc(1, sizeof *script);
    union board board;
    if (!script)
        return NULL;
    script->cursor = cell_at(1, 1);
    rules_deal(rules, &board, &script->pairs);
    if ((rules->puzzle == PUZZLE_LINK || slide_row_by_row(&board.slide, &script->slides)) &&
        game_start(&script->game, rules, &board))
        return script;
    free(script);
    return NULL;
}

void script_free(struct script *script)
{
    if (script)
        game_free(&script->game);
    free(script);
}

int script_moves_left(const struct script *script)
{
    bool is_link = script->game.rules.puzzle == PUZZLE_LINK;
    return game_is_over(&script->game)
               ? 0
               : (is_link ? script->pairs.count : script->slides.count) - script->game.moves;
}

static void pick(struct script *script, struct cell tile, struct text *keys)
{
    for (int i = abs(tile.row - script->cursor.row); i > 0; i--)
        text_add_char(keys, tile.row > script->cursor.row ? 'j' : 'k');
    for (int i = abs(tile.column - script->cursor.column); i > 0; i--)
        text_add_char(keys, tile.column > script->cursor.column ? 'l' : 'h');
    text_add_char(keys, ' ');
    script->cursor = tile;
}

void script_next(struct script *script, struct text *keys)
{
    struct event move = {.type = EVENT_MOVE};
    if (script->game.rules.puzzle == PUZZLE_LINK) {
        move.pair = script->pairs.moves[script->game.moves];
        pick(script, move.pair.from, keys);
        pick(script, move.pair.to, keys);
    } else {
        move.slide = (enum slide_move)script->slides.moves[script->game.moves];
        text_add_char(keys, "kjhl"[move.slide]);
    }
    game_apply(&script->game, move);
}
