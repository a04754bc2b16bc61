/* The commands with which a host is looked after. All are safe while people play. */
#include "cli/commands.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "cli/files.h"
#include "play/player_names.h"
#include "store/history.h"
#include "store/host/seats.h"
#include "store/query.h"
#include "store/removal.h"
#include "store/results.h"
#include "system/clock.h"
#include "system/report.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum {
    MOST_DAYS = 100000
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
    text_addf(&listing->out, "%s\t%d\t%s\t%s\n", player->name,
              history_count_of(listing->store, player->id),
              player->seen ? date_format(date, day_of(player->seen)) : "-",
              player->is_banned ? "yes" : "no");
}

static int list_players(struct store *store, const char *word)
{
    (void)word;
    struct listing listing = {.store = store};
    text_addf(&listing.out, "name\tgames\tlast seen\tbanned\n");
    if (!players_each(store, write_player, &listing))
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
    struct text out = {0};
    if (!text_to_int(word, 0, MOST_DAYS, &days))
        return report("prune takes a number of days from 0 to %d, not '%.40s'", MOST_DAYS, word);
    int count = removal_prune(store, clock_calendar() - (int64_t)days * MS_A_DAY);
    if (count < 0)
        return report_store(store);
    text_addf(&out, "%d %s removed\n", count, count == 1 ? "game" : "games");
    return output_finish(&out, EXIT_DONE);
}

static int back_up(struct store *store, const char *path)
{
    struct stat status;
    char plain_path[PATH_MAX + 2];
    if (!*path)
        return report("'': a backup needs a name");
    if (lstat(path, &status) == 0)
        return report("'%.500s': the file exists", path);
    /* The backup holds the players' keys, so only its owner may read it. */
    umask(S_IRWXG | S_IRWXO);
    /* SQLite gives some names, such as :memory:, a meaning of its own. */
    text_format(plain_path, sizeof plain_path, "%s%s", path[0] == '/' ? "" : "./", path);
    if (!query_run(store, "VACUUM INTO ?", WITH(TEXT(plain_path))))
        return report("%.500s: %s", path, store->error);
    return EXIT_DONE;
}

static const struct task {
    const char *name, *usage;
    int words;
    bool names_player; /* with its first word */
    int (*run)(struct store *store, const char *word);
} tasks[] = {
    {"who", "", 0, false, list_seats},       {"players", "", 0, false, list_players},
    {"games", " NAME", 1, true, list_games}, {"rename", " NAME NEW", 2, true, rename_player},
    {"ban", " NAME", 1, true, ban},          {"unban", " NAME", 1, true, unban},
    {"unrank", " ID", 1, false, unrank},     {"prune", " DAYS", 1, false, prune},
    {"backup", " FILE", 1, false, back_up},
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
    if (!store_open_existing(store, options->operand))
        return report_store(store);
    if (task->names_player) {
        store->player = players_named(store, words[1]);
        if (!store->player && store->error[0])
            return report_store(store);
        if (!store->player)
            return report("nobody is called '%.70s'", words[1]);
    }
    return task->run(store, words[task->words]);
}

int command_admin(const struct options *options)
{
    const char *const *words = options->admin_words;
    const struct task *task = NULL;
    struct store store;
    for (int i = 0; i < COUNT_OF(tasks) && words[0]; i++)
        if (strcmp(tasks[i].name, words[0]) == 0)
            task = &tasks[i];
    if (!task)
        return report_usage();
    if (!words[task->words] || words[task->words + 1])
        return report("usage: lianpin admin DIR %s%s", task->name, task->usage);
    int status = run_task(task, &store, options);
    store_close(&store);
    return status;
}
