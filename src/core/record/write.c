#include "core/record/record.h"

#include "base/date.h"
#include "core/notation/boards.h"
#include "core/notation/moves.h"

#include <assert.h>
#include <inttypes.h>

void record_write_head(struct text *out, const struct game *game)
{
    const struct rules *rules = &game->rules;
    const char *name = rules->against.clock ? puzzle_names[rules->puzzle] : rules_game_name(rules);
    char date[DATE_BYTES];
    text_addf(out, "lianpin %d\ngame %s\norigin %s\n", rules->number ? 2 : 1, name,
              origin_names[rules->origin]);
    if (rules->origin != ORIGIN_FILE)
        text_addf(out, "seed %" PRIu64 "\n", rules->seed);
    if (rules->day)
        text_addf(out, "day %s\n", date_format(date, rules->day));
    if (rules->number)
        text_addf(out, "number %d\n", rules->number);
    if (rules->kinds)
        text_addf(out, "kinds %d\n", rules->kinds);
    if (rules->shift != SHIFT_NONE)
        text_addf(out, "shift %s\n", link_shift_names[rules->shift]);
    if (rules->shape != SHAPE_FULL)
        text_addf(out, "shape %s\n", link_shape_names[rules->shape]);
    if (rules->walks)
        text_addf(out, "walk %d\n", rules->walk);
    text_addf(out, "board ");
    board_write(out, rules->puzzle, &game->dealt);
    text_add_char(out, '\n');
}

void record_write_event(struct text *out, const struct game *game, int index)
{
    assert(index >= 0 && index < game->event_count);
    const struct event *event = &game->events[index];
    text_addf(out, "%" PRId64 " %s", event->time, event_names[event->type]);
    if (event->type == EVENT_MOVE || event->board)
        text_add_char(out, ' ');
    if (event->board)
        link_write_board(out, event->board);
    else if (event->type == EVENT_MOVE && game->rules.puzzle == PUZZLE_LINK)
        link_write_pair(out, event->pair);
    else if (event->type == EVENT_MOVE)
        slide_write_move(out, event->slide, 1);
    text_add_char(out, '\n');
}

void record_write(struct text *out, const struct game *game)
{
    record_write_head(out, game);
    for (int i = 0; i < game->event_count; i++)
        record_write_event(out, game, i);
}

void record_write_solution(struct text *out, const struct game *game)
{
    int times = 0;
    slide_write_board(out, &game->dealt.slide);
    text_add_char(out, '\n');
    for (int step = 0; step < game->steps_played; step++) {
        enum slide_move move = game_step(game, step)->slide;
        times++;
        if (step + 1 == game->steps_played || game_step(game, step + 1)->slide != move) {
            slide_write_move(out, move, times);
            times = 0;
        }
    }
}
