/* Players of a host, each on a terminal of their own. Whatever goes wrong fails the test. The
 * host's folder is DATA_FOLDER, so database_run sees its database. */
#ifndef TESTS_HOST_GUEST_H
#define TESTS_HOST_GUEST_H

#include "support/stored.h"
#include "terminal/pty.h"

#include <check.h>

struct visit {
    const char *key;      /* NULL if sshd passes none on */
    const char *command;  /* what the player typed, or NULL */
    const char *option;   /* the administrator's, or NULL */
    const char *variable; /* NAME=VALUE from the client, or NULL */
    int width, height;    /* 0 for 80x24 */
};

enum {
    HOSTED_IDLE_SECONDS = 30 /* for drive_as */
};

/* A case whose tests each end with every guest's terminal closed, and with drive_stop. */
TCase *suite_add_hosted_case(Suite *suite, const char *name);

struct pty *guest_run(int width, int height, const char *const *argv, const char *const *variables);

/* `lianpin host`, started as sshd would start it. */
struct pty *guest_visit(struct visit visit);
/* The same, and waits for the first frame. */
struct pty *guest_arrive(const char *key, const char *command);

/* The same player in the test's own process (ui/driver.h), where the test decides the time. */
void drive_as(const char *key, const char *command_line);

#define guest_assert(guest, condition)                                                             \
    ck_assert_msg(condition, "not %s in\n%.3500s", #condition, pty_screen(guest))

/* Like pty_wait_until, but all the other guests' terminals go on answering meanwhile. The game
 * would take one that was left unread for some seconds for a dropped line. */
bool guest_waits_until(struct pty *guest, bool (*holds)(struct pty *guest, const void *context),
                       const void *context);
bool guest_waits_for(struct pty *guest, const char *text);
bool guest_waits_until_gone(struct pty *guest, const char *text);
/* Waits until `sql` selects a number other than 0. */
void guest_awaits_store(struct pty *guest, const char *sql);

#define guest_types(guest, keys) guest_assert(guest, pty_send(guest, keys))
#define guest_sees(guest, text) guest_assert(guest, guest_waits_for(guest, text))
#define guest_sees_no_more(guest, text) guest_assert(guest, guest_waits_until_gone(guest, text))
#define guest_exits(guest, status) guest_assert(guest, pty_wait_for_exit(guest) == (status))

void guest_is_refused(struct pty *guest, const char *cause);
void guest_quits(struct pty *guest);
/* Waits until the program has ended too. */
void guest_loses_the_line(struct pty *guest);

/* These three go from the home screen. A room is of level 1, and Link-Up unless `sliding`. */
void guest_renames(struct pty *guest, const char *name);
void guest_opens_room(struct pty *guest, bool sliding);
void guest_types_room_code(struct pty *guest, const char *code);

/* As the guest, who is in the room, reads it. Lasts until the next call. */
const char *guest_room_code(struct pty *guest);

/* All say that they are ready. The second then cuts the countdown short, and all see the board. */
void guests_start_countdown(struct pty *const *guests, int count);
void guests_start_race(struct pty *const *guests, int count);

/* Makes up to `count` moves towards winning the newest game of the player with that name, which has
 * just been opened or resumed, and has had only such moves. */
void guest_plays(struct pty *guest, const char *name, int count);
void guest_wins(struct pty *guest, const char *name);

/* With the name as the key. Leaves the guest on the home screen. */
struct pty *guest_arrives_named(const char *name);

/* Starts a game, as the player with that name and key, and wins it as if in so many seconds. */
struct pty *guest_wins_in(const char *name, const char *command, int seconds);

#endif
