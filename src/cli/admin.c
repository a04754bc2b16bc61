/* The commands with which a host is looked after. Each is safe while people play, or refuses. */
#include "cli/commands.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "cli/files.h"
#include "play/player_names.h"
#include "store/claims.h"
#include "store/history.h"
#include "store/host/backups.h"
#include "store/host/door.h"
#include "store/host/seats.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/results.h"
#include "store/schema.h"
#include "system/clock.h"
#include "system/paths.h"
#include "system/report.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_DAYS = 100000,
    MEGABYTE = 1000000
};

/* A task is handed its last word. If it names a player, the store already acts for that player. */

static int list_seats(struct store *store, const char *word)
{
    (void)word;
    struct text out = {0};
    struct seat seat;
    struct player_summary player;
    text_addf(&out, "name\tgame\tidle\n");
    for (int number = 0; seats_next(store, &number, &seat);) {
        text_sanitize(seat.activity.game);
        if (seat.is_replaced || !players_find(store, seat.player, &player))
            continue;
        text_addf(&out, "%s\t%s\t%" PRId64 "\n", player.name,
                  seat.activity.game[0] ? seat.activity.game : "-",
                  max_int64(0, clock_calendar() - seat.activity.last_input) / 1000);
    }
    return output_finish(&out, EXIT_DONE);
}

struct listing {
    struct store *store;
    struct text out;
};

static void write_player(void *context, const struct player_summary *player)
{
    struct listing *listing = context;
    char date[DATE_BYTES];
    text_addf(&listing->out, "%s\t%d\t%s\t%s\t", player->name,
              history_count_of(listing->store, player->id),
              player->seen ? date_format(date, day_of(player->seen)) : "-",
              player->is_banned ? "yes" : "no");
    players_add_fingerprints(listing->store, player->id, &listing->out);
    text_add_char(&listing->out, '\n');
}

static int list_players(struct store *store, const char *word)
{
    (void)word;
    struct listing listing = {.store = store};
    text_addf(&listing.out, "name\tgames\tlast seen\tbanned\tkeys\n");
    if (!players_each(store, write_player, &listing) || store->error[0])
        return output_finish(&listing.out, report_store(store));
    return output_finish(&listing.out, EXIT_DONE);
}

static int list_games(struct store *store, const char *word)
{
    (void)word;
    return print_history(store);
}

static int rename_player(struct store *store, const char *name)
{
    const char *refusal = name_change(store, name, true);
    if (refusal)
        return report("'%.70s': %s", name, refusal);
    return EXIT_DONE;
}

static int ban(struct store *store, const char *word)
{
    (void)word;
    if (!players_set_banned(store, true))
        return report_store(store);
    seats_send_away(store, store->player);
    return EXIT_DONE;
}

static int unban(struct store *store, const char *word)
{
    (void)word;
    if (!players_set_banned(store, false))
        return report_store(store);
    return EXIT_DONE;
}

static int remove_player(struct store *store, const char *word)
{
    (void)word;
    if (!players_remove(store))
        return report_store(store);
    return EXIT_DONE;
}

static int unrank(struct store *store, const char *word)
{
    uint64_t id;
    struct game_summary game;
    bool is_found =
        text_to_u64(word, &id) && id <= INT64_MAX && history_find(store, (int64_t)id, &game);
    if (!is_found && !store->error[0])
        return report("there is no game '%.40s'", word);
    if (!is_found || !results_unrank(store, game.id))
        return report_store(store);
    return EXIT_DONE;
}

static int prune(struct store *store, const char *word)
{
    int days;
    int64_t bytes_left;
    struct text out = {0};
    if (!text_to_int(word, 0, MOST_DAYS, &days))
        return report("prune takes a number of days from 0 to %d, not '%.40s'", MOST_DAYS, word);
    int count = removal_prune(store, clock_calendar() - (int64_t)days * MS_A_DAY);
    if (count < 0)
        return report_store(store);
    text_addf(&out, "%d %s removed\n", count, count == 1 ? "game" : "games");
    if (!removal_give_space_back(store, &bytes_left))
        return output_finish(&out, report_store(store));
    if (bytes_left >= MEGABYTE)
        report("note: %" PRId64 " MB will be given back by a prune while nobody is connected",
               bytes_left / MEGABYTE);
    return output_finish(&out, EXIT_DONE);
}

static bool open_as_is(struct store *store, const char *folder)
{
    char path[PATH_MAX];
    *store = NO_STORE;
    if (!join_path(path, folder, store->name))
        return store_fail(store, strerror(errno));
    return store_open_as_is(store, path);
}

static int back_up(struct store *store, const char *path)
{
    struct stat status;
    if (!*path)
        return report("'': a backup needs a name");
    if (lstat(path, &status) == 0)
        return report("'%.500s': the file exists", path);
    if (!backup_write(store, path))
        return report("%.500s: no backup was made: %s", path, store->error);
    return EXIT_DONE;
}

/* It is handed the store even if that could not be opened. */
static int check(struct store *store, const char *word)
{
    (void)word;
    struct text out = {0};
    if (store->database && backup_check(store)) {
        text_addf(&out, "the database is sound\n");
        return output_finish(&out, EXIT_DONE);
    }
    report_store(store);
    if (store->version > SCHEMA_VERSION)
        report("install that version again, or close the host and restore an older backup");
    else
        report("to go back to a backup, use the commands close, restore FILE and open");
    return EXIT_NO;
}

static int close_host(struct store *store, const char *message)
{
    if (message && strlen(message) >= DOOR_MESSAGE_BYTES)
        return report("a message has at most %d bytes", DOOR_MESSAGE_BYTES - 1);
    if (!door_close(store, text_or(message, "")))
        return report("%.500s: %s", store->folder, store->error);
    if (!seats_clear(store, EVERYBODY))
        return report("the host is closed, but process %ld is still connected",
                      (long)claim_any_holder(store->lock_file));
    return EXIT_DONE;
}

static int open_host(struct store *store, const char *word)
{
    (void)word;
    if (!door_open(store))
        return report("%.500s: %s", store->folder, store->error);
    return EXIT_DONE;
}

static int restore_from(struct store *store, struct store *backup, const char *path)
{
    struct text out = {0};
    if (!store_open_as_is(backup, path) || !backup_check(backup))
        return report("%.500s cannot be restored: %s", path, backup->error);
    if (!backup_restore(store, backup))
        return report("nothing was restored: %s", store->error);
    if (store->set_aside[0])
        text_addf(&out, "the old database is kept as %s\n", store->set_aside);
    text_addf(&out, "restored; the host stays closed until it is opened\n");
    return output_finish(&out, EXIT_DONE);
}

static int restore(struct store *store, const char *path)
{
    char message[DOOR_MESSAGE_BYTES];
    struct store backup;
    if (!door_is_closed(store->folder, message))
        return report("the host is open; close it first");
    int status = restore_from(store, &backup, path);
    store_close(&backup);
    return status;
}

static const struct task {
    const char *name, *usage;
    int least_words, most_words;
    bool (*open)(struct store *store, const char *folder);
    int (*run)(struct store *store, const char *word);
} tasks[] = {
    {"who", "", 0, 0, store_open_to_look, list_seats},
    {"players", "", 0, 0, store_open_to_look, list_players},
    {"games", " NAME", 1, 1, store_open_to_look, list_games},
    {"rename", " NAME NEW", 2, 2, store_open_existing, rename_player},
    {"ban", " NAME", 1, 1, store_open_existing, ban},
    {"unban", " NAME", 1, 1, store_open_existing, unban},
    {"remove", " NAME", 1, 1, store_open_existing, remove_player},
    {"unrank", " ID", 1, 1, store_open_existing, unrank},
    {"prune", " DAYS", 1, 1, store_open_existing, prune},
    {"backup", " FILE", 1, 1, open_as_is, back_up},
    {"check", "", 0, 0, open_as_is, check},
    {"close", " [MESSAGE]", 0, 1, store_open_folder, close_host},
    {"open", "", 0, 0, store_open_folder, open_host},
    {"restore", " FILE", 1, 1, store_open_folder, restore},
};

static int report_usage(void)
{
    struct text list = {0};
    for (int i = 0; i < COUNT_OF(tasks); i++)
        text_addf(&list, "%s%s%s", i ? ", " : "", tasks[i].name, tasks[i].usage);
    int status = report("admin DIR takes one of: %s", text_string(&list));
    text_free(&list);
    return status;
}

static int run_task(const struct task *task, struct store *store, const struct options *options)
{
    const char *const *words = options->admin_words;
    if (!task->open(store, options->operand) && task->run != check)
        return report_store(store);
    if (text_starts_with(task->usage, " NAME")) {
        store->player = players_named(store, words[1]);
        if (!store->player && store->error[0])
            return report_store(store);
        if (!store->player)
            return report("nobody is called '%.70s'", words[1]);
    }
    return task->run(store, words[task->most_words]);
}

int command_admin(const struct options *options)
{
    const char *const *words = options->admin_words;
    const struct task *task = NULL;
    struct store store;
    struct stat folder;
    for (int i = 0; i < COUNT_OF(tasks) && words[0]; i++)
        if (strcmp(tasks[i].name, words[0]) == 0)
            task = &tasks[i];
    if (!task)
        return report_usage();
    if (!words[task->least_words] || words[task->most_words + 1])
        return report("usage: lianpin admin DIR %s%s", task->name, task->usage);
    if (stat(options->operand, &folder) != 0)
        return report("'%.500s': %s", options->operand, strerror(errno));
    /* A limit on the size of files is then a failed write, after which a task can tidy up. */
    signal(SIGXFSZ, SIG_IGN);
    int status = run_task(task, &store, options);
    store_close(&store);
    return status;
}
