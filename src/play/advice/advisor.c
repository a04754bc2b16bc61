#include "play/advice/advisor.h"

struct advisor advisor_using(struct solvers *solvers)
{
    return (struct advisor){.link.solvers = solvers, .slide.solvers = solvers};
}

void advisor_free(struct advisor *advisor)
{
    link_advisor_free(&advisor->link);
    slide_advisor_free(&advisor->slide);
}

void advisor_update(struct advisor *advisor, const struct game *game, bool wanted)
{
    if (game_is_link(game))
        link_advisor_update(&advisor->link, game, wanted);
    else
        slide_advisor_update(&advisor->slide, game, wanted && !advisor->uses_method);
}

void advisor_use_method(struct advisor *advisor, const struct game *game, bool uses_method)
{
    advisor->uses_method = uses_method && !game_is_link(game);
    if (advisor->uses_method)
        method_guide_follow(&advisor->guide, &game->board.slide);
}

struct advice advisor_advice(const struct advisor *advisor, const struct game *game)
{
    struct advice advice = {.type = ADVICE_MOVE, .count = 1};
    const struct mode *mode = game->rules.mode;
    if (mode->points_out && mode->points_out(game, &advice.move))
        return advice;
    if (advisor->uses_method) {
        const struct method_step *step = &advisor->guide.step;
        if (step->count == 0)
            return (struct advice){.type = ADVICE_NONE};
        return (struct advice){
            .type = ADVICE_MOVE, .move.slide = step->moves[0], .count = step->count};
    }
    if (game_is_link(game))
        return link_advisor_advice(&advisor->link, game);
    return slide_advisor_advice(&advisor->slide);
}

enum link_verdict advisor_verdict(const struct advisor *advisor, const struct game *game)
{
    return link_advisor_verdict(&advisor->link, game->steps_played);
}
