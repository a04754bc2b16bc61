#include "cli/commands.h"
#include "system/language.h"
#include "system/report.h"
#include "ui/screens/start.h"

int main(int argc, char **argv)
{
    struct options options;
    struct problem problem;
    if (!options_parse(&options, argc - 1, argv + 1, &problem))
        return report_problem(NULL, &problem);

    if (options.command == COMMAND_HOST)
        return command_host(&options, ui_run);

    language_start();
    switch (options.command) {
    case COMMAND_HELP:
        return command_help(&options);
    case COMMAND_VERSION:
        return command_version();
    case COMMAND_DEAL:
        return command_deal(&options);
    case COMMAND_MOVES:
        return command_moves(&options);
    case COMMAND_SOLVE:
        return command_solve(&options);
    case COMMAND_HISTORY:
    case COMMAND_EXPORT:
        return command_history_or_export(&options);
    case COMMAND_ADMIN:
        return command_admin(&options);
    case COMMAND_VERIFY:
        return command_verify(&options);
    default:
        return command_play(&options, ui_run);
    }
}
