#include "ui/arguments.h"

#include "base/text.h"
#include "cli/commands.h"
#include "support/sandbox.h"

#include <check.h>
#include <string.h>

static void add_word(struct arguments *arguments, const char *word)
{
    ck_assert_int_lt(arguments->count, MAX_WORDS - 1);
    arguments->words[arguments->count++] = word;
}

static void add_board(struct arguments *arguments, const char *board)
{
    sandbox_write("board", board, strlen(board));
    add_word(arguments, "--board");
    add_word(arguments, "board");
}

void arguments_split(struct arguments *arguments, const char *line, const char *board)
{
    char *rest = NULL;
    *arguments = (struct arguments){0};
    text_format(arguments->text, sizeof arguments->text, "%s", line);
    add_word(arguments, lianpin_binary());
    for (char *word = strtok_r(arguments->text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        add_word(arguments, word);
    if (board)
        add_board(arguments, board);
}

static int open_no_screens(const struct launch *launch)
{
    (void)launch;
    return 0;
}

struct launch arguments_launch(const struct arguments *arguments)
{
    struct options options;
    struct problem problem = {0};
    bool parsed = options_parse(&options, arguments->count - 1, (char *const *)arguments->words + 1,
                                &problem);
    ck_assert_msg(parsed, "%s", problem.message);
    ck_assert_int_eq(command_play(&options, open_no_screens), 0);
    options.launch.entropy = 1;
    return options.launch;
}
