/* The commands about games that have been played: history, export and verify. */
#include "cli/commands.h"

#include "base/date.h"
#include "cli/files.h"
#include "core/record/record.h"
#include "store/history.h"
#include "store/saves.h"
#include "system/paths.h"
#include "system/report.h"

#include <inttypes.h>

enum {
    GAMES_AT_A_TIME = 256
};

int report_store(const struct store *store)
{
    return report("%s%s%s", store->folder, store->folder[0] ? "/lianpin.db: " : "", store->error);
}

static int with_store(const struct options *options,
                      int (*command)(const struct options *, struct store *))
{
    char folder[PATH_MAX];
    struct store store;
    int status = store_open_to_read(&store, data_folder(folder)) ? command(options, &store)
                                                                 : report_store(&store);
    store_close(&store);
    return status;
}

static void write_summary(struct text *out, const struct game_summary *game)
{
    const struct rules *rules = &game->rules;
    char date[DATE_BYTES];
    text_addf(out, "%" PRId64 "\t%s\t%dx%d\t%s\t%d\t%" PRId64 ".%03d\t%d\t%s\t%s\t%d\t%s\n",
              game->id, rules_game_name(rules), rules->width, rules->height,
              game_status_names[game->status], game->moves, game->clock / 1000,
              (int)(game->clock % 1000), game->aids, game->ranked ? "yes" : "no",
              link_shift_names[rules->shift], game->score,
              date_format(date, day_of(game->touched)));
}

int print_history(struct store *store)
{
    struct game_summary games[GAMES_AT_A_TIME];
    struct text out = {0};
    text_addf(&out, "id\tgame\tsize\tstatus\tmoves\tseconds\taids\tranked\tshift\tscore\tdate\n");
    int count;
    for (int64_t before = INT64_MAX;
         (count = history_list(store, before, games, GAMES_AT_A_TIME)) > 0;
         before = games[count - 1].id) {
        for (int i = 0; i < count; i++)
            write_summary(&out, &games[i]);
        if (!output_write(&out))
            return output_finish(&out, EXIT_BAD);
    }
    return output_finish(&out, count < 0 ? report_store(store) : EXIT_DONE);
}

static int list_games(const struct options *options, struct store *store)
{
    (void)options;
    return print_history(store);
}

static int export_game(const struct options *options, struct store *store)
{
    int64_t id = options->launch.game_id ? options->launch.game_id : history_last(store);
    if (id == 0)
        return store->error[0] ? report_store(store) : report("no game has been played yet");
    struct opened_game loaded;
    struct problem problem;
    if (!load_game(store, id, &loaded, &problem))
        return report_problem(NULL, &problem);
    struct text out = {0};
    record_write(&out, &loaded.game);
    game_free(&loaded.game);
    return output_finish(&out, EXIT_DONE);
}

int command_history(const struct options *options)
{
    return with_store(options, list_games);
}

int command_export(const struct options *options)
{
    return with_store(options, export_game);
}

int command_verify(const struct options *options)
{
    struct game game;
    int status = read_record_file(options->operand, &game);
    if (status != EXIT_DONE)
        return status;
    struct text out = {0};
    text_addf(&out, "%s\t%d\n", game_status_names[game.status], game.moves);
    game_free(&game);
    return output_finish(&out, EXIT_DONE);
}
