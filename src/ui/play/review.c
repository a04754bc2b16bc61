#include "ui/play/review.h"

#include <stdlib.h>

enum {
    REMARKS_AT_A_TIME = 16 /* so that keys get their turn */
};

bool review_start(struct review *review, const struct game *game)
{
    review->remarks = calloc((size_t)game->event_count + 1, sizeof *review->remarks);
    if (review->remarks && game_start(&review->probe, &game->rules, &game->dealt))
        return true;
    review_free(review);
    return false;
}

void review_free(struct review *review)
{
    coach_free(&review->coach);
    guide_free(&review->guide);
    game_free(&review->probe);
    free(review->remarks);
    *review = (struct review){0};
}

/* False while the solver is still thinking. */
static bool make_remark(struct review *review, struct app *app, struct remark *remark)
{
    const struct game *probe = &review->probe;
    struct advice advice;
    *remark = (struct remark){.distance = -1};
    if (probe->rules.puzzle == PUZZLE_LINK) {
        coach_update(&review->coach, app, probe, true);
        advice = coach_advice(&review->coach, probe);
        remark->verdict = coach_verdict(&review->coach, probe->steps_played);
    } else {
        guide_update(&review->guide, app, probe, true);
        advice = guide_advice(&review->guide);
        remark->distance = probe->status == GAME_WON ? 0 : advice.shortest ? advice.count : -1;
    }
    remark->best = advice.move;
    return advice.type != ADVICE_THINKING || remark->verdict != LINK_UNKNOWN;
}

void review_update(struct review *review, struct app *app, const struct game *game)
{
    for (int made = 0; review->remarks && review->count <= game->event_count; made++) {
        if (made == REMARKS_AT_A_TIME)
            app_wake_at(app, app->now + 1);
        if (made == REMARKS_AT_A_TIME || !make_remark(review, app, &review->remarks[review->count]))
            return;
        if (review->count < game->event_count &&
            game_apply(&review->probe, game->events[review->count]))
            return;
        review->count++;
    }
}

bool review_blames(const struct review *review, const struct game *game, int event)
{
    if (event + 1 >= review->count || game->events[event].type != EVENT_MOVE)
        return false;
    const struct remark *before = &review->remarks[event];
    const struct remark *after = before + 1;
    return (before->verdict == LINK_WINNABLE && after->verdict == LINK_LOST) ||
           (before->distance >= 0 && after->distance > before->distance);
}
