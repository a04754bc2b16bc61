/* Reads whatever files the command line names, and hands over to the screens. */
#include "cli/commands.h"

#include "cli/files.h"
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

int command_play(struct options *options, int (*run_screens)(const struct launch *))
{
    struct launch *launch = &options->launch;
    launch->entropy = system_entropy();
    launch->type = options->command == COMMAND_HOME ? LAUNCH_HOME : LAUNCH_GAME;
    if (options->command == COMMAND_ARCADE) {
        struct rules given = launch->rules;
        launch->rules = arcade_rules();
        launch->rules.seed = given.seed;
        launch->rules.origin = given.origin;
    }
    if (options->board_file && !read_first_board(options->board_file, launch))
        return EXIT_BAD;
    return run_screens(launch);
}
