/* What all the games of one player share: the store, the solvers, fresh seeds and the calendar. */
#ifndef PLAY_SERVICES_SERVICES_H
#define PLAY_SERVICES_SERVICES_H

#include "base/date.h"
#include "base/rng.h"
#include "core/link/solve.h"
#include "core/rules.h"
#include "core/slide/solve.h"
#include "play/services/worker.h"
#include "store/host/pattern_files.h"
#include "store/host/seats.h"

struct solvers {
    struct worker worker;
    /* Only jobs use these three. */
    struct link_memory link;
    struct slide_solver slide;
    struct pattern_files pattern_files;
};

/* What is known of the line to the player. */
struct line {
    int64_t heard_at; /* its last sign of life; NEVER if it gives none that could be missed */
    bool is_silent;
    bool is_relayed;  /* by tmux or the like, which answers also when the player has gone */
    bool is_cut;      /* the program is ending, and not by the player's choice */
    bool wants_proof; /* a game waits for a sign of life before it lets time run out */
};

/* A daily board that was won in this run, to be told on the way out. */
struct daily_win {
    int day; /* 0 for none */
    int64_t time;
    int moves, streak;
    const char *unranked_reason;
};

struct services {
    struct store store;
    struct solvers solvers;
    struct rng seeds;
    int64_t calendar_offset; /* from the `now` that is passed round to milliseconds since 1970 */
    struct line line;
    int64_t last_input;
    struct daily_win daily_wins[PUZZLE_COUNT];
    char lost_save[200];      /* why a game was left without being saved; empty if none was */
    int speed;                /* of auto-solve and replays; 0 to suit the game */
    struct activity activity; /* for the others on a host; whatever is ticked fills it in */
    int watchers;
    /* A crowded host gives up animation and follows races less closely, so that keys stay quick. */
    bool is_crowded;
    int64_t recount_watchers_at, recount_players_at;
    bool was_nudged;  /* by another window, which may have taken a game over */
    bool holds_saves; /* while there is something more urgent than waiting for the disk */
};

/* The store is opened afterwards. */
void services_start(struct services *services, uint64_t entropy, int wake_descriptor);
void services_free(struct services *services);

/* Holds the solvers to one player's share of a host. The store is open. */
void services_share_host(struct services *services);

/* Keeps the reason why something could not be stored, to tell it on the way out. */
void services_note_lost_save(struct services *services);

/* On a host, the first is called before the screens are ticked, and the second afterwards. */
void services_look_round(struct services *services, int64_t now);
void services_tell_others(struct services *services, bool allows_watchers);

static inline int64_t services_calendar(const struct services *services, int64_t now)
{
    return now + services->calendar_offset;
}

/* Dates are the player's own at home. A host keeps UTC, so that all have one daily board. */
int services_day_of(const struct services *services, int64_t calendar);

static inline int services_today(const struct services *services, int64_t now)
{
    return services_day_of(services, services_calendar(services, now));
}

/* The calendar time at which today ends. */
int64_t services_midnight(const struct services *services, int64_t now);

/* Tells the store of the player's time zone, so that a change of it breaks no streak. */
void services_follow_zone(struct services *services, int64_t now);
int services_streak(struct services *services, int64_t now);

#endif
