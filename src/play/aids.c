#include "play/aids.h"

#include "base/numbers.h"
#include "core/link/odds.h"

#include <assert.h>

enum {
    TIP_PATIENCE_MS = 800 /* for a proof, before a Link-Up tip is a guess */
};

static void follow_method(struct aids *aids, const struct game *game)
{
    bool is_taught = game->rules.mode->guidance != NULL;
    advisor_use_method(&aids->advisor, game,
                       is_taught || (aids->wants_method && game_allows(game, CAN_TIP)));
    if (!aids->advisor.uses_method || aids->advisor.guide.step.count == 0)
        aids->is_guiding = false;
    if (aids->is_auto_solving)
        aids->explained_step = aids->advisor.guide.steps_begun;
}

void aids_begin(struct aids *aids, const struct game *game, struct services *services,
                struct listener listener)
{
    *aids = (struct aids){.advisor = advisor_using(&services->solvers)};
    aids->auto_solver = auto_solver_using(&aids->advisor, listener, services->speed);
    follow_method(aids, game);
}

void aids_free(struct aids *aids)
{
    advisor_free(&aids->advisor);
}

static bool needs_solver(const struct aids *aids, const struct game *game)
{
    if (game_is_over(game))
        return false;
    if (aids->is_auto_solving || aids->request.waits)
        return true;
    if (!game_is_link(game))
        return aids->wants_moves_left;
    /* At a dead end, the way out depends on how far back the board was lost. */
    return (aids->wants_verdict || game->status == GAME_LOST) &&
           game_allows(game, CAN_SEE_ANALYSIS);
}

void aids_update(struct aids *aids, const struct game *game)
{
    follow_method(aids, game);
    if (game_allows(game, CAN_SEE_ANALYSIS) || game_allows(game, CAN_TIP) || game_is_over(game))
        advisor_update(&aids->advisor, game, needs_solver(aids, game));
    /* The moves left are the solver's count, also while the advice is the method's. */
    if (aids->advisor.uses_method && aids->wants_moves_left)
        slide_advisor_update(&aids->advisor.slide, game, !game_is_over(game));
}

bool aids_has_coach(const struct aids *aids, const struct game *game)
{
    return aids->wants_verdict && game_allows(game, CAN_SEE_ANALYSIS);
}

bool aids_notice_loss(struct aids *aids, const struct game *game)
{
    enum link_verdict verdict = advisor_verdict(&aids->advisor, game);
    if (!aids_has_coach(aids, game) || verdict == LINK_UNKNOWN)
        return false;
    bool is_news = verdict == LINK_LOST && !aids->is_loss_known;
    aids->is_loss_known = verdict == LINK_LOST;
    return is_news && game->status == GAME_PLAYING && game->steps_played > 0 &&
           !aids->is_auto_solving;
}

bool aids_find_pointed_move(const struct aids *aids, const struct game *game, struct event *move)
{
    const struct mode *mode = game->rules.mode;
    if (mode->points_out)
        return mode->points_out(game, move);
    *move = (struct event){.type = EVENT_MOVE, .slide = aids->advisor.guide.step.moves[0]};
    return aids->is_guiding || (mode->guidance && mode->guidance(game) & GUIDE_WITH_MOVES);
}

const struct method_guide *aids_explanation(const struct aids *aids, const struct game *game)
{
    const struct method_guide *guide = &aids->advisor.guide;
    const struct mode *mode = game->rules.mode;
    if (!aids->advisor.uses_method || guide->step.count == 0 || game_is_over(game))
        return NULL;
    bool is_shown = aids->is_guiding || aids->explained_step == guide->steps_begun;
    if (mode->guidance)
        is_shown = mode->guidance(game) & GUIDE_WITH_STEPS;
    return is_shown ? guide : NULL;
}

void aids_stop_guiding(struct aids *aids)
{
    aids->is_guiding = false;
    aids->explained_step = 0;
}

void aids_request(struct aids *aids, enum event_type aid, int64_t now)
{
    assert(aid == EVENT_TIP || aid == EVENT_BACK);
    aids->request = (struct aid_request){.waits = true, .aid = aid, .since = now};
}

static bool is_worth_waiting(const struct aids *aids, const struct game *game, int64_t now)
{
    if (aids->request.aid != EVENT_TIP || !game_is_link(game))
        return true;
    return advisor_verdict(&aids->advisor, game) != LINK_LOST &&
           now < aids->request.since + TIP_PATIENCE_MS;
}

/* False if there is no tip to give. */
static bool find_tip(const struct aids *aids, const struct game *game, struct advice advice,
                     struct news *tip)
{
    bool is_lost = advisor_verdict(&aids->advisor, game) == LINK_LOST;
    if (advice.type == ADVICE_MOVE) {
        *tip = (struct news){.type = NEWS_TIP, .move = advice.move};
    } else if (!game_is_link(game)) {
        return false;
    } else if (is_lost && !game_allows(game, CAN_SHUFFLE)) {
        tip->type = NEWS_ONLY_UNDO_HELPS;
    } else if (is_lost && game_allows(game, CAN_REWIND)) {
        tip->type = game->steps_played > 0 ? NEWS_LOST_EARLIER : NEWS_NO_WIN_KNOWN;
    } else {
        tip->type = is_lost ? NEWS_TIP_ON_LOST_BOARD : NEWS_UNPROVEN_TIP;
        return link_likeliest_pair(&game->board.link, game_shift(game), &tip->move.pair);
    }
    return true;
}

static struct answer answer_rewind(const struct aids *aids, const struct game *game,
                                   struct advice advice)
{
    if (advice.type == ADVICE_MOVE)
        return (struct answer){.news.type = NEWS_STILL_WINNABLE};
    if (advice.type != ADVICE_GO_BACK)
        return (struct answer){.news.type = NEWS_NOTHING_TO_REWIND_TO};
    int winnable = game->steps_played - advice.count;
    bool is_proven = link_advisor_verdict(&aids->advisor.link, winnable + 1) == LINK_LOST;
    struct news news = {.type = is_proven ? NEWS_REWOUND_TO_MISTAKE : NEWS_REWOUND_TO_DOUBT,
                        .move = *game_step(game, winnable)};
    return (struct answer){EVENT_UNDO, advice.count, .news = news};
}

bool aids_answer(struct aids *aids, const struct game *game, int64_t now, struct answer *answer)
{
    if (!aids->request.waits)
        return false;
    aids_update(aids, game);
    struct advice advice = advisor_advice(&aids->advisor, game);
    if (advice.type == ADVICE_THINKING && is_worth_waiting(aids, game, now))
        return false;
    aids->request.waits = false;
    if (aids->request.aid == EVENT_BACK) {
        *answer = answer_rewind(aids, game, advice);
        return true;
    }
    *answer = (struct answer){.event = EVENT_TIP, .times = 1};
    /* Where a lesson points out every move anyway, there is nothing to turn on. */
    bool is_pointed_out = aids_find_pointed_move(aids, game, &answer->news.move);
    answer->goes_on = aids->advisor.uses_method && !is_pointed_out;
    return find_tip(aids, game, advice, &answer->news);
}

int64_t aids_answer_due(const struct aids *aids, int64_t now)
{
    int64_t patience_ends = aids->request.since + TIP_PATIENCE_MS;
    if (!aids->request.waits || now >= patience_ends)
        return NEVER;
    return patience_ends;
}

void aids_auto_solve(struct aids *aids, const struct game *game, enum auto_pace pace, int64_t now)
{
    struct auto_solver *solver = &aids->auto_solver;
    if (!aids->is_auto_solving)
        auto_solver_reset(solver);
    aids->is_auto_solving = true;
    follow_method(aids, game);
    switch (pace) {
    case AUTO_RUN:
        playback_run(&solver->playback, now);
        break;
    case AUTO_ONE_MOVE:
        auto_solver_step(solver);
        break;
    case AUTO_WHOLE_STEP:
        auto_solver_finish_step(solver, now);
        break;
    }
}

void aids_change_speed(struct aids *aids, bool faster, int64_t now)
{
    struct playback *playback = &aids->auto_solver.playback;
    auto_solver_change_speed(&aids->auto_solver, faster, now);
    if (aids->is_auto_solving && !playback->running)
        playback_run(playback, now);
}
