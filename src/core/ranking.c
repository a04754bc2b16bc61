#include "core/ranking.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

static bool was_faster_than_hands(const struct game *game)
{
    const int pairs_a_second = 5;
    const int slides_a_second = 40;
    const int shortest_judged = 30; /* a few slides can be one sweep of the hand */
    /* A run that ends by the clock may have stood still for long. */
    int64_t time = game->run.stage_count > 0 ? game->score.last_pair : game->time;
    int64_t moves = game->moves;
    if (game_is_link(game))
        return 1000 * moves > pairs_a_second * time;
    return moves >= shortest_judged && 1000 * moves > slides_a_second * time;
}

const char *unranked_reason(const struct game *game)
{
    static const struct {
        enum event_type aid;
        const char *reason;
    } aids[] = {
        {EVENT_AUTO, N_("auto-solve was used")},   {EVENT_TIP, N_("a tip was used")},
        {EVENT_BACK, N_("rewind was used")},       {EVENT_PEEK, N_("the moves left were shown")},
        {EVENT_SHUFFLE, N_("a shuffle was used")}, {EVENT_UNDO, N_("undo was used")},
    };
    static const char *const origins[ORIGIN_COUNT] = {
        [ORIGIN_CHOSEN] = N_("the board was chosen"),
        [ORIGIN_FILE] = N_("the board is from a file"),
        [ORIGIN_COPY] = N_("a copy of an open game"),
    };
    const struct rules *rules = &game->rules;
    if (rules->mode->never_ranked)
        return rules->mode->never_ranked;
    for (int i = 0; i < COUNT_OF(aids); i++)
        if (game_has_used(game, aids[i].aid))
            return aids[i].reason;
    if (game->restarted)
        return N_("the game was restarted");
    if (rules->mode->has_one_attempt && rules->origin == ORIGIN_CHOSEN)
        return N_("not the first attempt");
    if (rules->against.ghost)
        return N_("a ghost's board is known");
    if (origins[rules->origin])
        return origins[rules->origin];
    if (rules->walks)
        return N_("the scramble was a walk");
    if (rules->kinds != 0 && rules->kinds != rules_default_kinds(rules))
        return N_("the kinds were chosen");
    if (game->is_hosted && game_is_over(game) && was_faster_than_hands(game))
        return N_("faster than hands can go");
    return NULL;
}

char *category_name(char buffer[CATEGORY_BYTES], const struct rules *rules)
{
    const char *shift = link_shift_names[rules->shift];
    if (rules->mode->game_name)
        return text_format(buffer, CATEGORY_BYTES, "%s", rules->mode->game_name);
    if (rules->puzzle == PUZZLE_SLIDE)
        return text_format(buffer, CATEGORY_BYTES, "slide %dx%d", rules->width, rules->height);
    if (rules->shape == SHAPE_FULL)
        return text_format(buffer, CATEGORY_BYTES, "link %dx%d %s", rules->width, rules->height,
                           shift);
    return text_format(buffer, CATEGORY_BYTES, "link %dx%d %s %s", rules->width, rules->height,
                       shift, link_shape_names[rules->shape]);
}

char *leaderboard_name(char buffer[CATEGORY_BYTES], const struct rules *rules)
{
    char date[DATE_BYTES];
    if (!rules->mode->has_one_attempt)
        return category_name(buffer, rules);
    return text_format(buffer, CATEGORY_BYTES, "daily %s %s", puzzle_names[rules->puzzle],
                       date_format(date, rules->day));
}

int64_t ranking_figure(const struct mode *mode, int64_t time, int score)
{
    return mode->ranked_by == RANKED_BY_SCORE ? -score : time;
}

static int compare_times(const void *first, const void *second)
{
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    if (a == b)
        return 0;
    return a < b ? -1 : 1;
}

int64_t trimmed_average(const int64_t *times, int available, int count)
{
    int64_t sorted[LONGEST_AVERAGE];
    int dropped = (count + 19) / 20;
    int64_t sum = 0;
    if (available < count || count < 3 || count > LONGEST_AVERAGE)
        return 0;
    memcpy(sorted, times, (size_t)count * sizeof *sorted);
    qsort(sorted, (size_t)count, sizeof *sorted, compare_times);
    if (sorted[count - dropped - 1] == DID_NOT_FINISH)
        return DID_NOT_FINISH;
    for (int i = dropped; i < count - dropped; i++)
        sum += sorted[i];
    return divide_rounding(sum, count - 2 * dropped);
}

static int work_left(const struct game *game, const union board *board)
{
    return game_is_link(game) ? board->link.tiles : slide_manhattan(&board->slide);
}

int percent_done(const struct game *game)
{
    if (game->status == GAME_WON)
        return 100;
    int whole = work_left(game, &game->dealt);
    int done = whole - work_left(game, &game->board);
    return clamp_int(100 * done / max_int(whole, 1), 0, 99);
}
