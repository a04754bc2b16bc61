#include "store/host/seats.h"

#include "base/text.h"
#include "store/claims.h"
#include "store/query.h"

#include <assert.h>
#include <string.h>
#include <unistd.h>

enum {
    SEATS_A_READ = 128,
    TIME_TO_SAVE_MS = 50
};

/* Seats are numbered from 1, and their claims from 0. */
static off_t place_of(int number, size_t member)
{
    assert(number >= 1);
    return (off_t)((size_t)(number - 1) * sizeof(struct seat) + member);
}

static bool read_seat(const struct store *store, int number, struct seat *seat)
{
    bool is_there =
        pread(store->lock_file, seat, sizeof *seat, place_of(number, 0)) == sizeof *seat;
    seat->activity.game[sizeof seat->activity.game - 1] = '\0';
    return is_there;
}

/* Writes the members from one offset up to another. */
static bool write_seat(const struct store *store, int number, const struct seat *seat, size_t from,
                       size_t to)
{
    return pwrite(store->lock_file, (const char *)seat + from, to - from, place_of(number, from)) ==
           (ssize_t)(to - from);
}

/* Goes on to the next seat in use that has this player and watches that one, where 0 matches any.
 * Asking for a lock's holder is the slow part, so it comes last. */
static bool next_matching(const struct store *store, int64_t player, int64_t watched, int *number,
                          struct seat *seat)
{
    for ((*number)++; read_seat(store, *number, seat); (*number)++)
        if (seat->process != 0 && (!player || seat->player == player) &&
            (!watched || seat->activity.watched == watched) &&
            seat->process == claim_holder(store, CLAIM_SEAT, *number - 1))
            return true;
    return false;
}

bool seats_next(const struct store *store, int *number, struct seat *seat)
{
    return next_matching(store, 0, 0, number, seat);
}

bool seats_find(const struct store *store, int64_t player, struct seat *found)
{
    struct seat seat;
    *found = (struct seat){0};
    for (int number = 0; next_matching(store, player, 0, &number, &seat);) {
        bool has_game = seat.activity.game_id != 0;
        bool is_later = seat.activity.last_input >= found->activity.last_input;
        bool found_has_game = found->activity.game_id != 0;
        if ((has_game && !found_has_game) || (has_game == found_has_game && is_later))
            *found = seat;
    }
    return found->process != 0;
}

int seats_count_watchers(const struct store *store)
{
    struct seat seat;
    int count = 0;
    for (int number = 0; next_matching(store, 0, store->player, &number, &seat);)
        count++;
    return count;
}

int seats_count_active(const struct store *store, int64_t since)
{
    struct seat seats[SEATS_A_READ];
    int count = 0;
    for (off_t place = 0;;) {
        ssize_t size = pread(store->lock_file, seats, sizeof seats, place);
        if (size <= 0)
            return count;
        for (size_t i = 0; i < (size_t)size / sizeof *seats; i++)
            if (seats[i].activity.last_input >= since)
                count++;
        place += size;
    }
}

static void signal_player(const struct store *store, int64_t player, int signal_number)
{
    struct seat seat;
    for (int number = 0; player && next_matching(store, player, 0, &number, &seat);)
        claim_signal(store, CLAIM_SEAT, number - 1, signal_number);
}

void seats_send_away(const struct store *store, int64_t player)
{
    signal_player(store, player, SIGTERM);
}

/* Version 1.0 holds a seat without saying whose it is. */
static bool is_taken_by(const struct store *store, int number, int64_t player)
{
    struct seat seat;
    if (player == EVERYBODY)
        return claim_is_held(store, CLAIM_SEAT, number - 1);
    return read_seat(store, number, &seat) && seat.player == player &&
           seat.process == claim_holder(store, CLAIM_SEAT, number - 1);
}

static bool wait_until_left(const struct store *store, int number, int64_t player, int patience_ms)
{
    for (int tries = 0; is_taken_by(store, number, player); tries++)
        if (!query_wait(patience_ms, tries))
            return false;
    return true;
}

bool seats_clear(const struct store *store, int64_t player)
{
    int last = 0;
    /* One at a time: a window that is told to end hardly waits for its turn to save. */
    for (int number = 1; number <= MOST_SEATS; number++) {
        if (!is_taken_by(store, number, player))
            continue;
        claim_signal(store, CLAIM_SEAT, number - 1, SIGTERM);
        wait_until_left(store, number, player, TIME_TO_SAVE_MS);
        last = number;
    }
    for (int number = 1; number <= last; number++)
        if (!wait_until_left(store, number, player, USUAL_WAIT_MS))
            return false;
    return true;
}

/* Ends the oldest connection of a player who has too many. Returns whether it did. */
static bool replace_oldest(const struct store *store, int most_each)
{
    struct seat seat;
    struct seat oldest = {0};
    int oldest_number = 0;
    int count = 0;
    if (store->player == LOCAL_PLAYER)
        return false;
    for (int number = 0; next_matching(store, store->player, 0, &number, &seat);) {
        if (seat.is_replaced)
            continue;
        count++;
        if (count == 1 || seat.arrived < oldest.arrived) {
            oldest = seat;
            oldest_number = number;
        }
    }
    if (count == 0 || count < most_each)
        return false;
    oldest.is_replaced = true;
    write_seat(store, oldest_number, &oldest, offsetof(struct seat, is_replaced), sizeof oldest);
    claim_signal(store, CLAIM_SEAT, oldest_number - 1, SIGTERM);
    return true;
}

static bool take_free_seat(struct store *store, int count, int64_t now)
{
    struct seat seat = {
        .process = getpid(), .player = store->player, .arrived = now, .activity.last_input = now};
    for (int number = 1; number <= count; number++) {
        if (claim_take(store, CLAIM_SEAT, number - 1)) {
            store->seat = number;
            /* On a full disk the seat still counts, but is not listed. */
            write_seat(store, number, &seat, 0, sizeof seat);
            return true;
        }
    }
    return false;
}

bool seat_take(struct store *store, int count, int most_each, int64_t now)
{
    claim_in_turn(store, CLAIM_OPENING, 0);
    bool frees_one = replace_oldest(store, most_each);
    bool is_seated = take_free_seat(store, count, now);
    for (int tries = 0; !is_seated && frees_one && query_wait(USUAL_WAIT_MS, tries); tries++)
        is_seated = take_free_seat(store, count, now);
    claim_release(store, CLAIM_OPENING, 0);
    return is_seated;
}

void seat_describe(struct store *store, const struct activity *activity)
{
    /* A new time of input alone is written at most once in this long. */
    const int grain_ms = 1000;
    static struct seat told;
    const struct activity before = told.activity;
    const size_t rest = offsetof(struct activity, game_id);
    bool is_news = activity->last_input - before.last_input >= grain_ms ||
                   memcmp((const char *)activity + rest, (const char *)&before + rest,
                          sizeof before - rest) != 0;
    if (!store->seat || !is_news)
        return;
    told.activity = *activity;
    write_seat(store, store->seat, &told, offsetof(struct seat, activity),
               offsetof(struct seat, is_replaced));
    if (activity->watched != before.watched) {
        signal_player(store, before.watched, CLAIM_NUDGE);
        signal_player(store, activity->watched, CLAIM_NUDGE);
    }
}

void seat_change_player(const struct store *store)
{
    if (store->seat)
        write_seat(store, store->seat, &(struct seat){.player = store->player},
                   offsetof(struct seat, player), offsetof(struct seat, arrived));
}

bool seat_was_replaced(const struct store *store)
{
    struct seat seat;
    return store->seat && read_seat(store, store->seat, &seat) && seat.is_replaced;
}
