/* The commands about games that have been played: history, export and verify. */
#include "cli/commands.h"

#include "base/date.h"
#include "cli/files.h"
#include "core/record/record.h"
#include "store/history.h"
#include "store/saves.h"
#include "store/solves.h"
#include "system/paths.h"
#include "system/report.h"

#include <inttypes.h>

enum {
    GAMES_AT_A_TIME = 256
};

int report_store(const struct store *store)
{
    if (!store->folder[0])
        return report("%s", store->error);
    return report("%s/lianpin.db: %s", store->folder, store->error);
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
    int count = history_list(store, INT64_MAX, games, GAMES_AT_A_TIME);
    while (count > 0) {
        for (int i = 0; i < count; i++)
            write_summary(&out, &games[i]);
        if (!output_write(&out))
            return output_finish(&out, EXIT_BAD);
        count = history_list(store, games[count - 1].id, games, GAMES_AT_A_TIME);
    }
    if (count < 0)
        return output_finish(&out, report_store(store));
    return output_finish(&out, EXIT_DONE);
}

static void write_solve(struct text *out, const struct solve *solve)
{
    struct solve_category category = solve->category;
    int64_t time = solve->times[SPAN_SINGLE];
    char id[24] = "-";
    char moves[24] = "-";
    char seconds[24] = "DNF";
    char date[DATE_BYTES];
    if (solve->game) {
        text_format(id, sizeof id, "%" PRId64, solve->game);
        text_format(moves, sizeof moves, "%d", solve->moves);
    }
    if (time != DID_NOT_FINISH)
        text_format(seconds, sizeof seconds, "%" PRId64 ".%03d", time / 1000, (int)(time % 1000));
    text_addf(out, "%s\t%dx%d\t%s\t%s\t%s\t%s\n", id, category.width, category.height,
              hands_names[category.hands], seconds, moves, date_format(date, day_of(solve->made)));
}

static int print_solves(struct store *store)
{
    struct solve solves[GAMES_AT_A_TIME];
    struct text out = {0};
    text_addf(&out, "id\tsize\tinput\tseconds\tmoves\tdate\n");
    int count = solves_list(store, INT64_MAX, solves, GAMES_AT_A_TIME);
    while (count > 0) {
        for (int i = 0; i < count; i++)
            write_solve(&out, &solves[i]);
        if (!output_write(&out))
            return output_finish(&out, EXIT_BAD);
        count = solves_list(store, solves[count - 1].id, solves, GAMES_AT_A_TIME);
    }
    if (count < 0)
        return output_finish(&out, report_store(store));
    return output_finish(&out, EXIT_DONE);
}

static int export_game(struct store *store, int64_t id)
{
    if (id == 0)
        id = history_last(store);
    if (id == 0 && store->error[0])
        return report_store(store);
    if (id == 0)
        return report("no game has been played yet");
    struct opened_game loaded;
    struct problem problem;
    if (!load_game(store, id, &loaded, &problem))
        return report_problem(NULL, &problem);
    struct text out = {0};
    record_write(&out, &loaded.game);
    game_free(&loaded.game);
    return output_finish(&out, EXIT_DONE);
}

int command_history_or_export(const struct options *options)
{
    char folder[PATH_MAX];
    struct store store;
    int status;
    if (!store_open_to_read(&store, data_folder(folder)))
        status = report_store(&store);
    else if (options->command == COMMAND_EXPORT)
        status = export_game(&store, options->launch.game_id);
    else if (options->given[OPTION_SOLVES])
        status = print_solves(&store);
    else
        status = print_history(&store);
    store_close(&store);
    return status;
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
