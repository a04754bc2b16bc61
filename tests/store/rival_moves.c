/* No move of a rival is stored: it is worked out again on resume, and by each member of a room. So
 * the moves are a stored format. When this fails, mend the rival, and never the catalogue. */
#include "suites.h"
#include "support/stored.h"
#include "ui/driver.h"

#include <stdlib.h>
#include <string.h>

enum {
    RACES = 15,
    MOST_MINUTES = 60
};

/* The lines of the rival's record that follow its head, each after a tab. The caller frees it. */
static char *moves_of_rival(const char *command_line)
{
    drive(command_line, NULL);
    const struct game *rival = &in_play()->race.opponents.each[0]->game;
    for (int minutes = 0; minutes < MOST_MINUTES && !game_is_over(rival); minutes++)
        pass_time(60000);
    char *record = record_of(rival);
    char *end_of_head = strchr(strstr(record, "\nboard ") + 1, '\n');
    struct text moves = {0};
    for (char *line = strtok(end_of_head, "\n"); line; line = strtok(NULL, "\n"))
        text_addf(&moves, "\t%s", line);
    free(record);
    ck_assert(moves.data && !moves.failed);
    return moves.data;
}

START_TEST(a_rival_makes_the_same_moves_at_the_same_times_in_every_release)
{
    char *catalogue = read_format_sample("rivals.tsv");
    char *line = strtok(catalogue, "\n");
    for (int i = 0; i < _i; i++)
        line = strtok(NULL, "\n");
    ck_assert_ptr_nonnull(line);
    char *command_line = strndup(line, strcspn(line, "\t"));
    ck_assert_ptr_nonnull(command_line);

    char *moves = moves_of_rival(command_line);
    const char *expected = line + strlen(command_line);
    ck_assert_msg(strcmp(moves, expected) == 0,
                  "the rival of `%s` played\n%.900s\nin place of\n%.900s", command_line, moves,
                  expected);
    free(moves);
    free(command_line);
    free(catalogue);
}
END_TEST

Suite *store_rival_moves_suite(void)
{
    Suite *suite = suite_create("store/rival_moves");
    TCase *tests = suite_add_driven_case(suite, "rival_moves");
    tcase_add_loop_test(tests, a_rival_makes_the_same_moves_at_the_same_times_in_every_release, 0,
                        RACES);
    return suite;
}
