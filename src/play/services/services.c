#include "play/services/services.h"

#include "base/numbers.h"
#include "store/history.h"
#include "system/clock.h"

#include <unistd.h>

enum {
    /* What the benchmark's host carries with everything switched on, less a margin. */
    PLAYERS_A_PROCESSOR = 120,
    ACTIVE_MS = 60000,
    RECOUNT_PLAYERS_MS = 5000,
    HOSTED_SOLVER_BYTES = 7 << 20, /* and a little for the thread itself */
    HOSTED_SOLVER_SECONDS = 3,
    RECOUNT_WATCHERS_MS = 10000, /* a watcher who was killed has sent no nudge */
};

void services_start(struct services *services, uint64_t entropy, int wake_descriptor)
{
    *services = (struct services){.store = NO_STORE,
                                  .solvers.worker.wake_descriptor = wake_descriptor,
                                  .line.heard_at = NEVER,
                                  .seeds = rng_seeded(entropy)};
}

void services_free(struct services *services)
{
    worker_stop(&services->solvers.worker);
    store_close(&services->store);
    pattern_files_unmap(&services->solvers.pattern_files);
    link_memory_free(&services->solvers.link);
    slide_solver_free(&services->solvers.slide);
}

void services_share_host(struct services *services)
{
    struct solvers *solvers = &services->solvers;
    solvers->worker.memory_limit = HOSTED_SOLVER_BYTES;
    solvers->worker.time_limit = HOSTED_SOLVER_SECONDS;
    solvers->worker.allowance = (struct allowance){.share = 0.2, .burst_seconds = 10};
    solvers->pattern_files.store = &services->store;
    solvers->slide = (struct slide_solver){.one_thread = true,
                                           .fetch_tables = pattern_files_fetch,
                                           .context = &solvers->pattern_files};
}

void services_note_lost_save(struct services *services)
{
    text_format(services->lost_save, sizeof services->lost_save, "%s",
                text_or(services->store.error, N_("out of memory")));
}

void services_look_round(struct services *services, int64_t now)
{
    services->activity = (struct activity){0};
    if (now >= services->recount_players_at) {
        int active =
            seats_count_active(&services->store, services_calendar(services, now) - ACTIVE_MS);
        services->is_crowded =
            active > PLAYERS_A_PROCESSOR * max_int64(1, sysconf(_SC_NPROCESSORS_ONLN));
        services->recount_players_at = now + RECOUNT_PLAYERS_MS;
    }
    if (!services->was_nudged && now < services->recount_watchers_at)
        return;
    services->watchers = seats_count_watchers(&services->store);
    services->recount_watchers_at = services->watchers > 0 ? now + RECOUNT_WATCHERS_MS : NEVER;
}

void services_tell_others(struct services *services, bool allows_watchers)
{
    struct activity activity = services->activity;
    activity.last_input = services_calendar(services, services->last_input);
    activity.is_private = !allows_watchers;
    if (activity.is_private)
        activity.game_id = 0;
    seat_describe(&services->store, &activity);
}

static int zone_offset(const struct services *services, int64_t calendar)
{
    return services->store.is_hosted ? 0 : clock_zone_offset(calendar);
}

int services_day_of(const struct services *services, int64_t calendar)
{
    return day_of(calendar + zone_offset(services, calendar));
}

int64_t services_midnight(const struct services *services, int64_t now)
{
    int64_t in_utc = (int64_t)(services_today(services, now) + 1) * MS_A_DAY;
    int64_t by_present_offset = in_utc - zone_offset(services, services_calendar(services, now));
    /* Summer time may begin or end before then. */
    return in_utc - zone_offset(services, by_present_offset - 1);
}

void services_follow_zone(struct services *services, int64_t now)
{
    int64_t calendar = services_calendar(services, now);
    history_follow_zone(&services->store, calendar, zone_offset(services, calendar));
}

int services_streak(struct services *services, int64_t now)
{
    services_follow_zone(services, now);
    return history_streak(&services->store, services_today(services, now));
}
