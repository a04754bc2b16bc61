#include "play/advice/review.h"

#include <stdlib.h>

enum {
    REMARKS_AT_A_TIME = 16
};

bool review_start(struct review *review, struct solvers *solvers, const struct game *game)
{
    review->advisor = advisor_using(solvers);
    review->remarks = calloc((size_t)game->event_count + 1, sizeof *review->remarks);
    if (review->remarks && game_start(&review->probe, &game->rules, &game->dealt))
        return true;
    review_free(review);
    return false;
}

void review_free(struct review *review)
{
    advisor_free(&review->advisor);
    game_free(&review->probe);
    free(review->remarks);
    *review = (struct review){0};
}

/* False while the solver is still thinking. */
static bool make_remark(struct review *review, struct remark *remark)
{
    const struct game *probe = &review->probe;
    advisor_update(&review->advisor, probe, true);
    struct advice advice = advisor_advice(&review->advisor, probe);
    *remark = (struct remark){advisor_verdict(&review->advisor, probe), advice.move};
    return advice.type != ADVICE_THINKING || remark->verdict != LINK_UNKNOWN;
}

bool review_update(struct review *review, const struct game *game)
{
    for (int made = 0; review->remarks && review->count <= game->event_count; made++) {
        if (made == REMARKS_AT_A_TIME)
            return true;
        if (!make_remark(review, &review->remarks[review->count]))
            return false;
        if (review->count < game->event_count) {
            const char *refusal = game_apply(&review->probe, game->events[review->count]);
            if (refusal)
                return false;
        }
        review->count++;
    }
    return false;
}

bool review_blames(const struct review *review, const struct game *game, int event)
{
    if (event + 1 >= review->count || game->events[event].type != EVENT_MOVE)
        return false;
    const struct remark *before = &review->remarks[event];
    const struct remark *after = before + 1;
    return before->verdict == LINK_WINNABLE && after->verdict == LINK_LOST;
}
