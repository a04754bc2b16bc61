/* Reads whatever files the command line names, and hands over to the screens. */
#include "cli/commands.h"

#include "cli/files.h"
#include "core/modes/arcade.h"
#include "core/slide/solve.h"
#include "system/clock.h"
#include "system/report.h"

static bool check_playable(enum puzzle puzzle, const struct read_board *found,
                           struct problem *problem)
{
    const union board *board = &found->board;
    if (puzzle == PUZZLE_SLIDE && !slide_is_solvable(&board->slide))
        return REFUSE(problem, found->line, "the board is unsolvable: %s",
                      slide_unsolvable_reason(&board->slide, false));
    if (puzzle == PUZZLE_LINK && board->link.tiles == 0)
        return REFUSE(problem, found->line, "the board has no tiles");
    return true;
}

static bool read_first_board(const char *path, struct launch *launch)
{
    struct input_file file;
    if (!input_open(&file, path))
        return false;
    struct problem problem = {.message = "out of memory"};
    struct read_board found;
    struct board_reader *reader = board_reader_new(launch->rules.puzzle, input_source(&file));
    bool playable = reader && board_reader_next(reader, &found, &problem) == READ_OK &&
                    check_playable(launch->rules.puzzle, &found, &problem);
    if (playable) {
        launch->board = found.board;
        rules_adopt(&launch->rules, &found.board);
    } else {
        report_problem(file.name, &problem);
    }
    if (reader)
        board_reader_free(reader);
    input_close(&file);
    return playable;
}

static int replay_file(const char *path, struct launch launch,
                       int (*run_screens)(const struct launch *))
{
    struct game game;
    int status = read_record_file(path, &game);
    if (status != EXIT_DONE)
        return status;
    launch.record = &game;
    status = run_screens(&launch);
    game_free(&game);
    return status;
}

int command_play(struct options *options, int (*run_screens)(const struct launch *))
{
    static const enum launch_type types[COMMAND_COUNT] = {
        [COMMAND_HOME] = LAUNCH_HOME,     [COMMAND_LINK] = LAUNCH_GAME,
        [COMMAND_SLIDE] = LAUNCH_GAME,    [COMMAND_ARCADE] = LAUNCH_GAME,
        [COMMAND_DAILY] = LAUNCH_DAILY,   [COMMAND_RESUME] = LAUNCH_RESUME,
        [COMMAND_REPLAY] = LAUNCH_REPLAY,
    };
    struct launch *launch = &options->launch;
    launch->entropy = system_entropy();
    launch->calendar = clock_calendar();
    launch->type = types[options->command];
    if (options->command == COMMAND_ARCADE) {
        struct rules given = launch->rules;
        launch->rules = arcade_rules();
        launch->rules.seed = given.seed;
        launch->rules.origin = given.origin;
    }
    if (options->board_file && !read_first_board(options->board_file, launch))
        return EXIT_BAD;
    return options->operand ? replay_file(options->operand, *launch, run_screens)
                            : run_screens(launch);
}
