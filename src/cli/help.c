/* --help, which is written from the tables of commands and options, and --version. */
#include "cli/commands.h"

#include "cli/files.h"
#include "system/language.h"
#include "system/report.h"

#include <stdlib.h>
#include <string.h>

static void add_names(struct text *out, const char *title, const char *const *names, int count)
{
    text_addf(out, "\n%s\n ", title);
    int column = 0;
    for (int i = 0; i < count; i++) {
        int length = (int)strlen(names[i]);
        if (column + length > 72) {
            text_addf(out, "\n ");
            column = 0;
        }
        text_addf(out, " %s", names[i]);
        column += 1 + length;
    }
    text_add_char(out, '\n');
}

/* The help stays English where the screens would: in ASCII, and on the Linux console. */
static enum language language_for(const struct launch *launch)
{
    const char *terminal = getenv("TERM");
    int chosen = launch->overrides.values[SETTING_LANGUAGE];
    if (launch->ascii || (terminal && text_starts_with(terminal, "linux")))
        return LANGUAGE_ENGLISH;
    return chosen < 0 ? LANGUAGE_AUTO : (enum language)chosen;
}

int command_help(const struct options *options)
{
    static const char *const puzzle_words[] = {"", " link", " slide", " link|slide"};
    language_choose(language_for(&options->launch));

    struct text out = {0};
    char usage[64];
    text_addf(&out, "%s\n%s\n\n", _("Usage: lianpin [COMMAND] [OPTION]..."),
              _("Link-Up and the sliding puzzle, for the terminal."));
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const struct command_info *command = &command_table[i];
        text_format(usage, sizeof usage, "%s%s %s", command->name,
                    puzzle_words[command->puzzle_words], command->operand ? command->operand : "");
        text_addf(&out, "  lianpin %-25s %s\n", usage, _(command->help));
    }
    text_addf(&out, "\n%s\n", _("Options:"));
    for (int i = 0; i < OPTION_TOTAL; i++) {
        const struct option_info *option = &option_table[i];
        text_format(usage, sizeof usage, "--%s %s", option->name,
                    option->value ? option->value : "");
        text_addf(&out, "  %-20s %s\n", usage, _(option->help));
    }
    add_names(&out, _("Shifts:"), link_shift_names, SHIFT_COUNT);
    add_names(&out, _("Shapes:"), link_shape_names, SHAPE_COUNT);
    text_addf(&out, "\n%s\n", _("In a game, ? lists the keys. For everything else: man lianpin"));
    return output_finish(&out, EXIT_DONE);
}

int command_version(void)
{
    struct text out = {0};
    text_addf(&out, "%s\n", PACKAGE_STRING);
    return output_finish(&out, EXIT_DONE);
}
