#include "play/aids.h"

#include "base/numbers.h"

enum {
    TIP_PATIENCE_MS = 800 /* for a proof, before a Link-Up tip is a guess */
};

static void request(struct play *play, enum event_type aid, int64_t now)
{
    play->request.waits = true;
    play->request.aid = aid;
    play->request.since = now;
    aids_answer(play, now);
}

void aids_ask_for_tip(struct play *play, int64_t now)
{
    aids_stop_auto_solve(play);
    if (play_permits(play, CAN_TIP))
        request(play, EVENT_TIP, now);
}

void aids_ask_to_rewind(struct play *play, int64_t now)
{
    aids_stop_auto_solve(play);
    /* The answer tells whether the board can be won, so asking is an aid already. */
    if (play_do(play, EVENT_BACK, now))
        request(play, EVENT_BACK, now);
}

static void give_tip(struct play *play, struct news news, int64_t now)
{
    play->explained_step = play->advisor.guide.steps_begun;
    if (play_do(play, EVENT_TIP, now))
        tell(play->listener, news);
}

static void give_unproven_tip(struct play *play, bool is_lost, int64_t now)
{
    const struct game *game = &play->game;
    struct news news = {.type = is_lost ? NEWS_TIP_ON_LOST_BOARD : NEWS_UNPROVEN_TIP};
    if (is_lost && !game_allows(game, CAN_SHUFFLE))
        give_tip(play, (struct news){.type = NEWS_ONLY_UNDO_HELPS}, now);
    else if (is_lost && game_allows(game, CAN_REWIND))
        give_tip(
            play,
            (struct news){.type = game->steps_played > 0 ? NEWS_LOST_EARLIER : NEWS_NO_WIN_KNOWN},
            now);
    else if (link_likeliest_pair(&game->board.link, game_shift(game), &news.move.pair))
        give_tip(play, news, now);
}

/* These two return false while it is worth waiting for the solver. */

static bool answer_with_tip(struct play *play, struct advice advice, int64_t now)
{
    bool is_lost = advisor_verdict(&play->advisor, &play->game) == LINK_LOST;
    bool is_patient = !game_is_link(&play->game) || now < play->request.since + TIP_PATIENCE_MS;
    if (advice.type == ADVICE_THINKING && !is_lost && is_patient)
        return false;
    if (advice.type == ADVICE_MOVE)
        give_tip(play, (struct news){NEWS_TIP, .move = advice.move}, now);
    else if (game_is_link(&play->game))
        give_unproven_tip(play, is_lost, now);
    return true;
}

static bool answer_with_rewind(struct play *play, struct advice advice, int64_t now)
{
    const struct game *game = &play->game;
    struct news news = {.type = advice.type == ADVICE_MOVE ? NEWS_STILL_WINNABLE
                                                           : NEWS_NOTHING_TO_REWIND_TO};
    if (advice.type == ADVICE_THINKING)
        return false;
    if (advice.type == ADVICE_GO_BACK) {
        while (advice.count-- > 0 && play_do(play, EVENT_UNDO, now))
            continue;
        bool is_proven =
            link_advisor_verdict(&play->advisor.link, game->steps_played + 1) == LINK_LOST;
        news = (struct news){is_proven ? NEWS_REWOUND_TO_MISTAKE : NEWS_REWOUND_TO_DOUBT,
                             .move = *game_step(game, game->steps_played)};
    }
    tell(play->listener, news);
    return true;
}

int64_t aids_answer(struct play *play, int64_t now)
{
    if (!play->request.waits)
        return NEVER;
    struct advice advice = play_advice(play);
    play->request.waits = !(play->request.aid == EVENT_TIP ? answer_with_tip(play, advice, now)
                                                           : answer_with_rewind(play, advice, now));
    int64_t patience_ends = play->request.since + TIP_PATIENCE_MS;
    return play->request.waits && now < patience_ends ? patience_ends : NEVER;
}

static bool hand_over(struct play *play, int64_t now)
{
    if (!play_do(play, EVENT_AUTO, now))
        return false;
    auto_solver_reset(&play->auto_solver);
    play->mover = &play->auto_solver.mover;
    return true;
}

void aids_start_auto_solve(struct play *play, int64_t now)
{
    if (hand_over(play, now))
        playback_run(&play->auto_solver.playback, now);
}

void aids_stop_auto_solve(struct play *play)
{
    if (aids_is_auto_solving(play))
        play->mover = NULL;
}

void aids_auto_solve_one_step(struct play *play, int64_t now)
{
    if (aids_is_auto_solving(play) || hand_over(play, now))
        auto_solver_step(&play->auto_solver);
}

void aids_auto_solve_whole_step(struct play *play, int64_t now)
{
    advisor_use_method(&play->advisor, &play->game, true);
    if (aids_is_auto_solving(play) || hand_over(play, now))
        auto_solver_finish_step(&play->auto_solver, now);
}

const struct method_guide *aids_explanation(const struct play *play)
{
    const struct method_guide *guide = &play->advisor.guide;
    const struct mode *mode = play->game.rules.mode;
    bool is_wanted = mode->guidance ? mode->guidance(&play->game) & GUIDE_WITH_STEPS
                                    : play->explained_step == guide->steps_begun;
    bool has_step = guide->step.count > 0 && !game_is_over(&play->game);
    return play->advisor.uses_method && has_step && is_wanted ? guide : NULL;
}

void aids_change_speed(struct play *play, bool faster, int64_t now)
{
    struct playback *playback = &play->auto_solver.playback;
    auto_solver_change_speed(&play->auto_solver, faster, now);
    if (aids_is_auto_solving(play) && !playback->running)
        playback_run(playback, now);
}
