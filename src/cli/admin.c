/* The commands with which a host is looked after. All are safe while people play. */
#include "cli/commands.h"

#include "base/array.h"
#include "base/date.h"
#include "base/numbers.h"
#include "cli/files.h"
#include "play/player_names.h"
#include "store/history.h"
#include "store/seats.h"
#include "store/upkeep.h"
#include "system/clock.h"
#include "system/report.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum {
    DAY_MS = 86400000,
    MOST_DAYS = 100000
};

/* Each gets the last of its words. A command about a player finds the store acting for them. */

static int list_seats(struct store *store, const char *word)
{
    (void)word;
    struct text out = {0};
    struct seat seat;
    struct player_summary player;
    text_addf(&out, "name\tgame\tidle\n");
    for (int number = 0; seats_next(store, &number, &seat);) {
        text_sanitize(seat.activity.game);
        if (!seat.is_replaced && players_find(store, seat.player, &player))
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
    bool is_whole = players_each(store, write_player, &listing);
    return output_finish(&listing.out, is_whole ? EXIT_DONE : report_store(store));
}

static int list_games(struct store *store, const char *word)
{
    (void)word;
    return print_history(store);
}

static int rename_player(struct store *store, const char *name)
{
    const char *refusal = name_change(store, name, true);
    return refusal ? report("'%.70s': %s", name, refusal) : EXIT_DONE;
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
    return players_set_banned(store, false) ? EXIT_DONE : report_store(store);
}

static int unrank(struct store *store, const char *word)
{
    uint64_t id;
    struct game_summary game;
    if (!text_to_u64(word, &id) || id > INT64_MAX || !history_find(store, (int64_t)id, &game))
        return store->error[0] ? report_store(store) : report("there is no game '%.40s'", word);
    return upkeep_unrank(store, game.id, game.player) ? EXIT_DONE : report_store(store);
}

static int prune(struct store *store, const char *word)
{
    int days;
    struct text out = {0};
    if (!text_to_int(word, 0, MOST_DAYS, &days))
        return report("prune takes a number of days from 0 to %d, not '%.40s'", MOST_DAYS, word);
    int count = upkeep_prune(store, clock_calendar() - (int64_t)days * DAY_MS);
    if (count < 0)
        return report_store(store);
    text_addf(&out, "%d %s removed\n", count, count == 1 ? "game" : "games");
    return output_finish(&out, EXIT_DONE);
}

static int back_up(struct store *store, const char *path)
{
    struct stat status;
    char plain_path[PATH_MAX + 2];
    if (!*path || lstat(path, &status) == 0)
        return report("'%.500s': %s", path, *path ? "the file exists" : "a backup needs a name");
    /* It holds the players' keys. */
    umask(S_IRWXG | S_IRWXO);
    /* SQLite gives some names, such as :memory:, a meaning of its own. */
    text_format(plain_path, sizeof plain_path, "%s%s", path[0] == '/' ? "" : "./", path);
    return upkeep_back_up(store, plain_path) ? EXIT_DONE : report("%.500s: %s", path, store->error);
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

static int run_task(const struct task *task, struct store *store, const char *const *words)
{
    if (task->names_player && !(store->player = players_named(store, words[1])))
        return store->error[0] ? report_store(store) : report("nobody is called '%.70s'", words[1]);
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
    int status = store_open_existing(&store, options->operand) ? run_task(task, &store, words)
                                                               : report_store(&store);
    store_close(&store);
    return status;
}
