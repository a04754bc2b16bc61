/* Reads whatever files the command line names, and hands over to the screens. */
#include "cli/commands.h"

#include "cli/files.h"
#include "core/modes/arcade.h"
#include "core/modes/modes.h"
#include "system/clock.h"
#include "system/report.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool read_board_from(struct source source, const char *name, struct options *options)
{
    struct launch *launch = &options->launch;
    struct problem problem;
    struct read_board found;
    if (!board_read_playable(launch->rules.puzzle, options_empty(options), source, &found,
                             &problem)) {
        report_problem(name, &problem);
        return false;
    }
    report_notes(name, &found.notes);
    launch->board = found.board;
    if (found.notes.count > 0)
        launch->board_note = found.notes.list[0];
    rules_adopt(&launch->rules, &found.board);
    return true;
}

static bool names_no_file(const char *word)
{
    return access(word, F_OK) != 0 &&
           (errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG);
}

static bool read_first_board(struct options *options)
{
    const char *word = options->board_file;
    struct bytes text = {word, strlen(word)};
    /* A host's files are not the player's, who may not even learn which of them exist. */
    if (options->launch.host.folder)
        return read_board_from(source_from_bytes(&text), "--board (a file cannot be named here)",
                               options);
    if (strchr(word, '/') && names_no_file(word)) {
        char name[160];
        text_format(name, sizeof name, "%.100s (no such file, so read as a board)", word);
        return read_board_from(source_from_bytes(&text), name, options);
    }
    struct input_file file;
    if (!input_open(&file, word))
        return false;
    bool is_read = read_board_from(input_source(&file), file.name, options);
    input_close(&file);
    return is_read;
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
        [COMMAND_REPLAY] = LAUNCH_REPLAY, [COMMAND_SPEED] = LAUNCH_GAME,
        [COMMAND_RIDDLE] = LAUNCH_RIDDLE, [COMMAND_WATCH] = LAUNCH_WATCH,
    };
    assert(command_opens_screens(options->command));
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
    if (options->command == COMMAND_SPEED)
        launch->rules = rules_for_speed(launch->rules);
    if (options->command == COMMAND_WATCH && !launch->host.folder)
        return report("watching needs a host: ssh -t play@HOST watch");
    if (options->board_file && !read_first_board(options))
        return EXIT_BAD;
    if (options->operand)
        return replay_file(options->operand, *launch, run_screens);
    return run_screens(launch);
}
