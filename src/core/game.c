#include "core/game.h"

#include "base/array.h"
#include "core/link/path.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MAX_SHUFFLES = 10000 /* each keeps two boards in memory */
};

const char *const game_status_names[GAME_STATUS_COUNT] = {"playing", "won", "lost"};
const char *const event_names[EVENT_TYPE_COUNT] = {
    "move", "undo", "redo", "shuffle", "restart", "tip", "auto", "back", "peek", "stage", "timeout",
};

static bool is_won(const struct game *game)
{
    if (game->run.stage_count > 0)
        return game->run.beaten;
    return game_is_link(game) ? game->board.link.tiles == 0 : slide_is_solved(&game->board.slide);
}

static enum game_status judge(const struct game *game)
{
    if (is_won(game))
        return GAME_WON;
    /* In a game of stages, the mode decides what comes of being stuck. */
    bool is_stuck = game->run.stage_count == 0 && game_is_link(game) &&
                    link_count_pairs(&game->board.link) == 0;
    if (is_stuck || game->run.over)
        return GAME_LOST;
    return GAME_PLAYING;
}

/* Makes room for one more event, so that applying it cannot fail half way. */
static bool reserve(struct game *game)
{
    struct event *events =
        array_reserve(game->events, &game->event_capacity, game->event_count + 1, sizeof *events);
    if (!events)
        return false;
    game->events = events;
    int *steps =
        array_reserve(game->steps, &game->step_capacity, game->steps_played + 1, sizeof *steps);
    if (!steps)
        return false;
    game->steps = steps;
    if (!game_is_link(game))
        return true;
    struct link_board *positions = array_reserve(game->positions, &game->position_capacity,
                                                 game->steps_played + 2, sizeof *positions);
    if (!positions)
        return false;
    game->positions = positions;
    struct score *scores =
        array_reserve(game->scores, &game->score_capacity, game->steps_played + 2, sizeof *scores);
    if (scores)
        game->scores = scores;
    return scores != NULL;
}

void game_lay_board(struct game *game, const union board *board)
{
    game->board = *board;
    game->steps_played = game->step_count = 0;
    if (!game_is_link(game))
        return;
    game->positions[0] = board->link;
    game->score.combo = 0;
    game->scores[0] = game->score;
}

bool game_start(struct game *game, const struct rules *rules, const union board *dealt)
{
    assert(rules->mode);
    *game = (struct game){.rules = *rules, .dealt = *dealt};
    if (!reserve(game)) {
        game_free(game);
        return false;
    }
    game_lay_board(game, dealt);
    if (rules->mode->begin)
        rules->mode->begin(game);
    game->status = judge(game);
    return true;
}

bool game_copy(struct game *copy, const struct game *game)
{
    if (!game_start(copy, &game->rules, &game->dealt))
        return false;
    for (int i = 0; i < game->event_count; i++) {
        const char *refusal = game_apply(copy, game->events[i]);
        if (refusal) {
            game_free(copy);
            return false;
        }
    }
    return true;
}

void game_free(struct game *game)
{
    for (int i = 0; i < game->event_count; i++)
        free((void *)game->events[i].board);
    free(game->events);
    free(game->steps);
    free(game->positions);
    free(game->scores);
    *game = (struct game){0};
}

bool game_is_over(const struct game *game)
{
    return game->status == GAME_WON || game->run.over;
}

unsigned ability_for_event(enum event_type type)
{
    static const unsigned abilities[EVENT_TYPE_COUNT] = {
        [EVENT_UNDO] = CAN_UNDO,       [EVENT_REDO] = CAN_UNDO, [EVENT_SHUFFLE] = CAN_SHUFFLE,
        [EVENT_RESTART] = CAN_RESTART, [EVENT_TIP] = CAN_TIP,   [EVENT_AUTO] = CAN_AUTO_SOLVE,
        [EVENT_BACK] = CAN_REWIND,     [EVENT_PEEK] = CAN_PEEK,
    };
    return abilities[type];
}

struct due game_next_due(const struct game *game)
{
    const struct mode *mode = game->rules.mode;
    if (game_is_over(game) || !mode->next_due)
        return (struct due){.when = DUE_NEVER};
    return mode->next_due(game);
}

bool game_is_resting(const struct game *game)
{
    struct due due = game_next_due(game);
    return due.when == DUE_AFTER_A_PAUSE || due.when == DUE_WHEN_ASKED;
}

bool game_can_be_reviewed(const struct game *game)
{
    return game_is_over(game) || (game->status == GAME_LOST && game_allows(game, CAN_REVIEW));
}

struct rules game_rules_in_force(const struct game *game)
{
    const struct rules *rules = &game->rules;
    if (!rules->mode->stage_rules)
        return *rules;
    return rules->mode->stage_rules(rules->seed, game->run.stage);
}

enum link_shift game_shift(const struct game *game)
{
    return game_rules_in_force(game).shift;
}

static const char *check_move(const struct game *game, const struct event *event)
{
    static const char *const reasons[] = {
        [LINK_MATCHES] = NULL,
        [LINK_NOT_TWO_TILES] = N_("those are not two tiles"),
        [LINK_DIFFERENT_KINDS] = N_("those are different kinds"),
        [LINK_NO_PATH] = N_("no path with at most two corners joins them"),
    };
    if (game_is_link(game))
        return reasons[link_judge(&game->board.link, event->pair)];
    const struct slide_board *board = &game->board.slide;
    bool possible = slide_source(board, board->black_index, event->slide) >= 0;
    return refuse_unless(possible, N_("no tile can go that way"));
}

static const char *check_shuffle(const struct game *game, const struct event *event)
{
    if (!game_is_link(game))
        return N_("only Link-Up can be shuffled");
    if (link_odd_kind(&game->board.link))
        return N_("a kind has an odd number of tiles, so no shuffle can be won");
    if (game->shuffles == MAX_SHUFFLES)
        return N_("this game has had too many shuffles");
    if (!link_is_rearrangement(&game->board.link, event->board))
        return "a shuffle must keep the same tiles on the same cells";
    return NULL;
}

static const char *check(const struct game *game, const struct event *event)
{
    if (game_is_over(game))
        return N_("the game is over");
    bool needs_board = event->type == EVENT_SHUFFLE;
    bool has_board = event->board != NULL;
    if (event->type != EVENT_STAGE && needs_board != has_board)
        return "only a shuffle and a stage come with a board";
    if (event->time < game->time)
        return "the clock runs backwards";
    const char *refusal = NULL;
    if (game->rules.mode->check)
        refusal = game->rules.mode->check(game, event);
    if (refusal)
        return refusal;
    switch (event->type) {
    case EVENT_MOVE:
        return check_move(game, event);
    case EVENT_UNDO:
        return refuse_unless(game->steps_played > 0, N_("there is nothing to undo"));
    case EVENT_REDO:
        return refuse_unless(game->steps_played < game->step_count, N_("there is nothing to redo"));
    case EVENT_SHUFFLE:
        return check_shuffle(game, event);
    case EVENT_STAGE:
    case EVENT_TIMEOUT:
        return refuse_unless(game->run.stage_count > 0, "that belongs to the arcade");
    default:
        return NULL;
    }
}

static void recall_position(struct game *game)
{
    game->board.link = game->positions[game->steps_played];
    game->score = game->scores[game->steps_played];
}

/* These two go one step along the line of play. */
static void step_forward(struct game *game)
{
    assert(game->steps_played < game->step_count);
    const struct event *step = game_step(game, game->steps_played++);
    if (step->type == EVENT_MOVE)
        game->moves++;
    if (game_is_link(game))
        recall_position(game);
    else
        slide_apply(&game->board.slide, step->slide);
}

static void step_back(struct game *game)
{
    assert(game->steps_played > 0);
    const struct event *step = game_step(game, --game->steps_played);
    if (step->type == EVENT_MOVE)
        game->moves--;
    if (game_is_link(game))
        recall_position(game);
    else
        slide_apply(&game->board.slide, slide_opposite(step->slide));
}

/* The events do not tell the solver's pairs from the player's, so none counts once it has played.
 */
static struct score score_after(const struct game *game, const struct event *event)
{
    struct score score = game->score;
    if (game->solver_has_played)
        score.combo = 0;
    else if (event->type == EVENT_MOVE)
        score_pair(&score, game->run.stage, event->time);
    return score;
}

static void extend_line(struct game *game, const struct event *event)
{
    game->steps[game->steps_played] = game->event_count - 1;
    game->step_count = game->steps_played + 1;
    if (game_is_link(game)) {
        struct link_board *next = &game->positions[game->step_count];
        *next = event->board ? *event->board : game->board.link;
        if (event->type == EVENT_MOVE)
            link_take(next, event->pair, game_shift(game), NULL);
        game->scores[game->step_count] = score_after(game, event);
    }
    step_forward(game);
}

static void change_board(struct game *game, const struct event *event)
{
    switch (event->type) {
    case EVENT_MOVE:
        extend_line(game, event);
        break;
    case EVENT_SHUFFLE:
        game->shuffles++;
        extend_line(game, event);
        break;
    case EVENT_UNDO:
        step_back(game);
        break;
    case EVENT_REDO:
        step_forward(game);
        break;
    case EVENT_AUTO:
        game->solver_has_played = true;
        break;
    case EVENT_RESTART:
        game->score = (struct score){0};
        game->solver_has_played = false;
        game_lay_board(game, &game->dealt);
        game->moves = 0;
        game->time = 0;
        game->restarted = true;
        break;
    case EVENT_STAGE:
        if (event->board)
            game_lay_board(game, &(union board){.link = *event->board});
        break;
    default:
        break;
    }
}

static bool is_aid(enum event_type type)
{
    return type == EVENT_UNDO || type == EVENT_SHUFFLE || event_is_note(type);
}

const char *game_apply(struct game *game, struct event event)
{
    const char *refusal = check(game, &event);
    if (refusal)
        return refusal;
    if (!reserve(game))
        return N_("out of memory");
    if (event.board) {
        struct link_board *own_board = malloc(sizeof *own_board);
        if (!own_board)
            return N_("out of memory");
        *own_board = *event.board;
        event.board = own_board;
    }
    game->events[game->event_count++] = event;
    game->time = event.time;
    change_board(game, &event);
    if (game->rules.mode->follow)
        game->rules.mode->follow(game, &event);
    if (is_aid(event.type) && !game->rules.mode->aids_are_rationed) {
        game->aids |= 1U << event.type;
        game->aid_count++;
    }
    game->status = judge(game);
    if (game->status == GAME_LOST)
        game->score.combo = 0;
    return NULL;
}
