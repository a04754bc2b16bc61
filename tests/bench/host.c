/* A host under load: everyone races at two moves a second. */
#include "bench/bench.h"

#include "base/numbers.h"
#include "bench/crowd.h"
#include "bench/watch.h"
#include "core/ranking.h"
#include "store/query.h"
#include "system/clock.h"
#include "ui/screens/game/decors/race_table.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOVES = 30,
    MOVE_MS = 500,
    SETTLING_MS = 1000,
    /* Looking at every line costs the same however few have news, so it is done in rounds. */
    ROUND_MS = 2,
    MOST_PLAYERS = 2000,
    MOST_UNCROWDED = 200,
};

/* What is known of one player's moves. Times are in seconds. */
struct trace {
    double due;
    int sent, shown, seen; /* to the host; on their own screen; on an opponent's */
    double sent_at[MOVES];
    int percent[MOVES + 1]; /* before each move, and after the last */
    bool warned;
};

struct delays {
    double *milliseconds;
    int count;
};

struct trial {
    struct crowd crowd;
    struct trace *traces;
    struct pollfd *lines;
    struct delays to_screen, to_opponent;
    int64_t largest_log;
};

static void add_delay(struct delays *delays, double since)
{
    delays->milliseconds[delays->count++] = 1000 * (clock_seconds() - since);
}

static double percentile(struct delays *delays, int percent)
{
    return bench_percentile(delays->milliseconds, delays->count, percent);
}

/* Far cheaper than pty_row, which works out every cell's colours. */
static const char *text_at(const struct pty *pty, int x, int y)
{
    static char text[UTF8_MAX_BYTES * 80 + 1];
    VTermRect rect = {.start_row = y, .end_row = y + 1, .start_col = x, .end_col = pty->width};
    text[vterm_screen_get_text(vterm_obtain_screen(pty->emulator), text, sizeof text - 1, rect)] =
        '\0';
    return text;
}

static int moves_shown(const struct pty *pty)
{
    const char *figure = strstr(text_at(pty, 0, 0), "Moves ");
    return figure ? (int)strtol(figure + strlen("Moves "), NULL, 10) : 0;
}

/* The figure under the name, or -1. */
static int percent_shown(const struct pty *pty, const char *name)
{
    for (int y = 1; y < pty->height - 3; y++)
        if (strstr(text_at(pty, pty->width - RACE_TABLE_LEAST_WIDTH, y), name))
            return (int)strtol(text_at(pty, pty->width - 5, y + 1), NULL, 10);
    return -1;
}

/* A move that leaves the figure as it was cannot be seen, so it is not counted. */
static void see_moves(struct trial *run, struct trace *trace, int end)
{
    for (; trace->seen < end; trace->seen++)
        if (trace->percent[trace->seen + 1] != trace->percent[trace->seen])
            add_delay(&run->to_opponent, trace->sent_at[trace->seen]);
}

static void watch_opponent(struct trial *run, int watcher)
{
    int index = watcher - watcher % CROWD_ROOM_SIZE + (watcher + 1) % CROWD_ROOM_SIZE;
    struct trace *trace = &run->traces[index];
    if (trace->seen == trace->sent)
        return;
    int percent = percent_shown(&run->crowd.members[watcher].pty, run->crowd.members[index].name);
    for (int end = trace->seen + 1; end <= trace->sent; end++) {
        if (trace->percent[end] == percent && percent != trace->percent[trace->seen]) {
            see_moves(run, trace, end);
            return;
        }
    }
}

static void read_screen(struct trial *run, int index)
{
    struct pty *pty = &run->crowd.members[index].pty;
    struct trace *trace = &run->traces[index];
    pty_read(pty, 0, INT_MAX);
    if (pty->emulated == pty->received.length) {
        text_clear(&pty->received);
        pty->emulated = 0;
    }
    while (trace->shown < trace->sent && trace->shown < moves_shown(pty))
        add_delay(&run->to_screen, trace->sent_at[trace->shown++]);
    trace->warned |= strstr(text_at(pty, 0, pty->height - 2), "Not saving") != NULL;
    watch_opponent(run, index);
}

static void make_move(struct member *member, struct trace *trace)
{
    struct text keys = {0};
    script_next(member->script, &keys);
    trace->sent_at[trace->sent++] = clock_seconds();
    trace->percent[trace->sent] = percent_done(&member->script->game);
    trace->due += MOVE_MS / 1000.0;
    pty_send(&member->pty, text_string(&keys));
    text_free(&keys);
}

static void measure_log(struct trial *run)
{
    char path[PATH_MAX];
    struct stat status;
    if (stat(text_format(path, sizeof path, "%s/lianpin.db-wal", run->crowd.folder), &status) == 0)
        run->largest_log = max_int64(run->largest_log, status.st_size);
}

static void race(struct trial *run)
{
    struct crowd *crowd = &run->crowd;
    struct rng rng = rng_seeded(1);
    double start = clock_seconds() + SETTLING_MS / 1000.0;
    for (int i = 0; i < crowd->count; i++) {
        run->traces[i].due = start + rng_below(&rng, MOVE_MS) / 1000.0;
        run->lines[i] = (struct pollfd){.fd = crowd->members[i].pty.master, .events = POLLIN};
    }
    while (clock_seconds() < start + (MOVES * MOVE_MS + SETTLING_MS) / 1000.0) {
        poll(NULL, 0, ROUND_MS);
        measure_log(run);
        poll(run->lines, (nfds_t)crowd->count, 0);
        for (int i = 0; i < crowd->count; i++) {
            struct trace *trace = &run->traces[i];
            if (run->lines[i].revents)
                read_screen(run, i);
            if (trace->sent < MOVES && clock_seconds() >= trace->due &&
                script_moves_left(crowd->members[i].script) > 1)
                make_move(&crowd->members[i], trace);
        }
    }
    /* What has still not appeared took at least this long. */
    for (struct trace *trace = run->traces; trace < run->traces + crowd->count; trace++) {
        while (trace->shown < trace->sent)
            add_delay(&run->to_screen, trace->sent_at[trace->shown++]);
        if (trace->percent[trace->seen] != trace->percent[trace->sent])
            see_moves(run, trace, trace->sent);
    }
}

static double processor_seconds(pid_t process)
{
    return watch_process_figure(process, "schedstat", "") / 1e9;
}

static double players_processor_seconds(const struct crowd *crowd)
{
    double sum = 0;
    for (int i = 0; i < crowd->count; i++)
        sum += processor_seconds(crowd->members[i].pty.child);
    return sum;
}

static void measure(struct trial *run)
{
    struct crowd *crowd = &run->crowd;
    int count = crowd->count;
    double players = -players_processor_seconds(crowd);
    double driver = -processor_seconds(getpid());
    race(run);
    players += players_processor_seconds(crowd);
    driver += processor_seconds(getpid());
    double most_memory = 0;
    int sent = 0;
    int warned = 0;
    for (int i = 0; i < count; i++) {
        double memory = watch_private_megabytes(crowd->members[i].pty.child);
        most_memory = memory < most_memory ? most_memory : memory;
        sent += run->traces[i].sent;
        warned += run->traces[i].warned;
    }
    crowd_dismiss(crowd);
    int64_t stored =
        query_one(&crowd->store, "SELECT count(*) FROM events JOIN racers USING (game)", NULL, 0);
    const double percent_of_run = 100 * 1000.0 / (MOVES * MOVE_MS);
    bench_row((double)(sent - stored), "", AT_MOST, 0, "%d players: moves lost of %d", count, sent);
    bench_row(warned, "", AT_MOST, 0, "%d players: told \"Not saving\"", count);
    bench_note(percentile(&run->to_screen, 50), "ms", "%d players: key to screen, median", count);
    bench_row(percentile(&run->to_screen, 99), "ms", AT_MOST, 50,
              "%d players: key to screen, 99th percentile", count);
    bench_note(percentile(&run->to_opponent, 50), "ms", "%d players: opponent's move, median",
               count);
    /* A crowded host shows moves a few at a time, so some never show by themselves. */
    if (count <= MOST_UNCROWDED)
        bench_row(percentile(&run->to_opponent, 100), "ms", AT_MOST, 300,
                  "%d players: opponent's move, slowest", count);
    bench_row(most_memory, "MB", UNDER, 4, "%d players: private memory, largest", count);
    bench_row((double)run->largest_log / 1e6, "MB", UNDER, 16, "%d players: the WAL, largest",
              count);
    bench_note(players * percent_of_run, "%", "%d players: their share of one core", count);
    bench_note(driver * percent_of_run, "%", "%d players: the driver's share of one core", count);
}

static void bench_players(int count)
{
    size_t moves = (size_t)count * MOVES;
    struct trial run = {.traces = calloc((size_t)count, sizeof *run.traces),
                        .lines = calloc((size_t)count, sizeof *run.lines),
                        .to_screen.milliseconds = calloc(moves, sizeof(double)),
                        .to_opponent.milliseconds = calloc(moves, sizeof(double))};
    if (crowd_gather(&run.crowd, count) && run.traces && run.lines && run.to_screen.milliseconds &&
        run.to_opponent.milliseconds)
        measure(&run);
    else
        printf("%d players: the races did not start. MISSED\n", count);
    crowd_free(&run.crowd);
    free(run.traces);
    free(run.lines);
    free(run.to_screen.milliseconds);
    free(run.to_opponent.milliseconds);
}

void bench_host(struct data_files files)
{
    (void)files;
    struct rlimit descriptors;
    if (getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur = descriptors.rlim_max;
        setrlimit(RLIMIT_NOFILE, &descriptors);
    }
    const char *counts = getenv("PLAYERS");
    counts = counts ? counts : "200 500";
    for (uint64_t count; text_read_number(&counts, MOST_PLAYERS, &count);
         counts += strspn(counts, " "))
        bench_players(max_int((int)count / CROWD_ROOM_SIZE, 1) * CROWD_ROOM_SIZE);
    if (*counts)
        printf("PLAYERS takes numbers up to %d, with spaces between.\n", MOST_PLAYERS);
}
