#include "bench/crowd.h"

#include "base/array.h"
#include "play/player_names.h"
#include "system/clock.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool write_login(const char *path, const char *key)
{
    FILE *file = fopen(path, "w");
    bool written = file && fprintf(file, "publickey %s\n", key) > 0;
    return file && fclose(file) == 0 && written;
}

/* Straight into the store, because the lobby is not what is measured. */
static bool enrol(struct crowd *crowd, int index, struct rng *rng)
{
    struct member *member = &crowd->members[index];
    struct store *store = &crowd->store;
    enum puzzle puzzle = (enum puzzle)(index / CROWD_ROOM_SIZE % PUZZLE_COUNT);
    text_format(member->name, sizeof member->name, "Player%04d", index);
    member->room = index % CROWD_ROOM_SIZE
                       ? member[-1].room
                       : room_create(store, puzzle, DEFAULT_LEVEL, false, rng, clock_calendar());
    bool enrolled = players_sign_in(store, member->name, rng) &&
                    !name_change(store, member->name, true) && room_join(store, member->room);
    room_leave(store, member->room, false);
    return enrolled;
}

static bool log_in(const struct crowd *crowd, struct member *member)
{
    char path[PATH_MAX];
    char variable[PATH_MAX];
    char seats[16];
    text_format(path, sizeof path, "%s/%s", crowd->folder, member->name);
    text_format(variable, sizeof variable, "SSH_USER_AUTH=%s", path);
    text_format(seats, sizeof seats, "%d", crowd->count);
    const char *const argv[] = {getenv("LIANPIN"), "host", crowd->folder,
                                "--max-players",   seats,  NULL};
    return argv[0] && write_login(path, member->name) &&
           pty_start(&member->pty, 80, 24, argv,
                     (const char *[]){variable, "SSH_ORIGINAL_COMMAND", NULL});
}

/* From the home screen and back, so that whatever the solvers keep is there to be measured. */
static bool use_solvers(struct pty *pty)
{
    static const char *const games[] = {"12", "22", "24"};
    bool going = true;
    for (int i = 0; going && i < COUNT_OF(games); i++)
        going = pty_send(pty, games[i]) && pty_wait_for(pty, "Moves 0") && pty_send(pty, "o") &&
                pty_wait_for(pty, "Auto-solve: move") && pty_send(pty, "o\033") &&
                pty_wait_for(pty, "Custom game") && pty_send(pty, "\033") &&
                pty_wait_for(pty, "Other players");
    return going;
}

static bool send_to_all(struct crowd *crowd, const char *keys)
{
    for (int i = 0; i < crowd->count; i++)
        if (!pty_send(&crowd->members[i].pty, keys))
            return false;
    return true;
}

static bool all_come_to_show(struct crowd *crowd, const char *text)
{
    for (int i = 0; i < crowd->count; i++) {
        struct pty *pty = &crowd->members[i].pty;
        if (!pty_wait_for(pty, text)) {
            fprintf(stderr, "player %d has no \"%s\" in\n%s", i, text, pty_screen(pty));
            return false;
        }
    }
    return true;
}

static bool learn_boards(struct crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        struct member *member = &crowd->members[i];
        struct room room;
        member->script =
            room_read(&crowd->store, member->room, &room) ? script_new(&room.rules) : NULL;
        if (!member->script)
            return false;
    }
    return true;
}

bool crowd_gather(struct crowd *crowd, int count)
{
    struct rng rng = rng_seeded(1);
    *crowd = (struct crowd){.folder = "bench-host-XXXXXX",
                            .store.lock_file = -1,
                            .members = calloc((size_t)count, sizeof *crowd->members)};
    bool going =
        crowd->members && mkdtemp(crowd->folder) && store_open(&crowd->store, crowd->folder);
    for (int i = 0; going && i < count; i++) {
        crowd->members[crowd->count++].pty.master = -1;
        going = enrol(crowd, i, &rng);
    }
    for (int i = 0; going && i < count; i++) {
        going = log_in(crowd, &crowd->members[i]) && pty_wait_for(&crowd->members[i].pty, "q quit");
        /* A terminal that leaves a query unanswered is taken for a dropped line. */
        pty_wait_for_silence(&crowd->members[i].pty, 20);
    }
    for (int i = 0; going && i < CROWD_ROOM_SIZE; i++) {
        going = use_solvers(&crowd->members[i].pty);
        pty_wait_for_silence(&crowd->members[i].pty, 20);
    }
    for (int i = 0; going && i < count; i++) {
        struct pty *pty = &crowd->members[i].pty;
        going = pty_send(pty, "51") && pty_wait_for(pty, "I am ready");
    }
    return going && all_come_to_show(crowd, "I am ready") && send_to_all(crowd, "\r") &&
           all_come_to_show(crowd, "Moves 0") && learn_boards(crowd);
}

void crowd_dismiss(struct crowd *crowd)
{
    send_to_all(crowd, "q");
    for (int i = 0; i < crowd->count; i++)
        pty_wait_for_exit(&crowd->members[i].pty);
}

void crowd_free(struct crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++) {
        pty_close(&crowd->members[i].pty);
        script_free(crowd->members[i].script);
    }
    free(crowd->members);
    store_close(&crowd->store);
    DIR *folder = opendir(crowd->folder);
    if (folder) {
        for (const struct dirent *entry; (entry = readdir(folder));)
            unlinkat(dirfd(folder), entry->d_name, 0);
        closedir(folder);
        rmdir(crowd->folder);
    }
}
