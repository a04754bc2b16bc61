/* A race room: who is there, the countdown, and the finishing order. The race itself is played on
 * a screen above this one. */
#include "ui/screens/host/host.h"

#include "system/language.h"
#include "ui/screens/game/decors/race_table.h"
#include "ui/screens/game/game.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/names.h"
#include "ui/widgets/table.h"

enum {
    WIDTH = 56,
    HEIGHT = ROOM_MOST_RACERS + 9,
    BUTTON_WIDTH = 40,
};

enum {
    BUTTON_READY,
    BUTTON_RACE,
    BUTTON_FILLER
};

struct room_screen {
    struct screen screen;
    struct race race;
    int round_entered;
    bool leaves_for_good;
    int selected;
};

static const struct racer *own_racer(const struct room_screen *self)
{
    return race_own_racer(&self->race);
}

static int64_t countdown_left(const struct room_screen *self)
{
    return -race_time(&self->race, &self->screen.app->services, self->screen.display->now);
}

static bool has_race_to_run(const struct room_screen *self)
{
    return race_is_on(&self->race, &self->screen.app->services, self->screen.display->now);
}

static void enter_race(struct room_screen *self)
{
    self->round_entered = self->race.room.round;
    self->selected = BUTTON_RACE;
    struct game_request request = {FROM_RULES, .rules = self->race.room.rules,
                                   .id = own_racer(self)->game, .race = &self->race};
    if (request.id)
        request.source = FROM_STORE;
    show_game(self->screen.app, request);
    self->race.refresh_at = 0;
}

static void tick(struct screen *screen)
{
    struct room_screen *self = (struct room_screen *)screen;
    struct app *app = screen->app;
    if (screen != app_top_screen(app))
        return;
    wake_at(&app->display, race_refresh(&self->race, &app->services, app->display.now));
    race_advance(&self->race, &app->services.store, NULL, -countdown_left(self));
    if (race_is_taken_over(&self->race)) {
        say(&app->display, TONE_BRIGHT, "%s",
            _("Your place in the room has moved to another window."));
        screen->closed = true;
        return;
    }
    /* Waiting for the others is not idling, as long as there are any. */
    if (own_racer(self)->ready_since && room_count_present(&self->race.room) > 1)
        app->services.last_input = app->display.now;
    if (countdown_left(self) > 0)
        wake_for_countdown(&app->display, countdown_left(self), 1000);
    else if (has_race_to_run(self) && self->round_entered != self->race.room.round &&
             app_is_showing(screen))
        enter_race(self);
    if (!has_race_to_run(self) && self->selected == BUTTON_RACE)
        self->selected = BUTTON_READY;
}

static enum tone tone_of(const struct racer *racer, int index)
{
    if (!racer->present)
        return TONE_QUIET;
    return racer->won && index == 0 ? TONE_BRIGHT : TONE_PLAIN;
}

static void draw_racer(const struct room_screen *self, struct canvas *canvas, struct rect row,
                       int index)
{
    static const struct column columns[] = {{"", 4}, {"", 24}, {"", 13}, {0}};
    const struct racer *racer = &self->race.room.racers[index];
    enum tone tone = tone_of(racer, index);
    struct lines cells = {0};
    char text[LINE_BYTES];
    if (racer->won)
        lines_add(&cells, tone, "%d.", index + 1);
    else
        lines_add_gap(&cells);
    add_player_cell(&cells, tone, format_racer_name(text, &self->race.room, racer),
                    racer == own_racer(self));
    if (racer->in_round || !racer->present)
        lines_add(&cells, tone, "%s", format_racer_figure(text, racer));
    else
        lines_add_gap(&cells);
    if (racer->ready_since && racer->present)
        lines_add(&cells, TONE_GOOD, "● %s", _("ready"));
    draw_cells(canvas, row, columns, &cells);
}

static bool is_listed(const struct racer *racer)
{
    return !racer->gone || racer->in_round;
}

/* People who have come since the round began take the rows of the computer's slowest racers. */
static void draw_places(const struct room_screen *self, struct canvas *canvas, struct rect frame)
{
    const struct room *room = &self->race.room;
    struct rect row = {frame.x + 3, frame.y + 1, frame.width - 6, 1};
    int spare_rows = ROOM_MOST_RACERS;
    for (int i = 0; i < room->count; i++)
        if (room->racers[i].type == RACER_PERSON && is_listed(&room->racers[i]))
            spare_rows--;
    draw_frame(canvas, frame, false, plain(RULE));
    for (int i = 0; i < room->count; i++) {
        bool is_person = room->racers[i].type == RACER_PERSON;
        if (!is_person)
            spare_rows--;
        if (!is_listed(&room->racers[i]) || (!is_person && spare_rows < 0))
            continue;
        draw_racer(self, canvas, row, i);
        row.y++;
    }
    for (; row.y <= frame.y + ROOM_MOST_RACERS; row.y++)
        canvas_text(canvas, row.x + 4, row.y, "· · ·", plain(RULE));
}

static const char *subtitle_of(const struct room_screen *self)
{
    const struct room *room = &self->race.room;
    if (room_is_racing(room) && !own_racer(self)->in_round)
        return _("A race is on. You can join the next one.");
    if (room->round > 0)
        return _("Finishing order");
    if (room->is_private)
        return _("A private room: friends join by this code.");
    return _("Friends join from the list of rooms, or by this code.");
}

static const char *readiness_label(const struct racer *racer)
{
    if (racer->ready_since)
        return _("Not ready after all");
    return racer->in_round ? _("Ready for a rematch") : _("I am ready");
}

static void list_buttons(const struct room_screen *self, struct buttons *buttons)
{
    int filler = self->race.room.filler;

    char text[LINE_BYTES];
    if (has_race_to_run(self))
        buttons_add(buttons, (struct button){.id = BUTTON_RACE, .label = _("Back to the race")});
    /* This one is always in the second row. */
    buttons_add(buttons, (struct button){BUTTON_READY, readiness_label(own_racer(self)),
                                         .gap = 1 - buttons->count});
    text_format(text, sizeof text, _("Computer in the free places: %s"),
                filler ? strength_title(filler) : _("off"));
    buttons_add(buttons, (struct button){.id = BUTTON_FILLER, .label = text});
}

static void draw_room(const struct room_screen *self, struct canvas *canvas, struct rect area)
{
    struct rect column = {area.x + (WIDTH - BUTTON_WIDTH) / 2, area.y + HEIGHT - 4, BUTTON_WIDTH,
                          3};
    struct buttons buttons = {0};
    char text[LINE_BYTES];
    draw_centred(canvas, area, 0,
                 text_format(text, sizeof text, _("Room %s"), self->race.room.code), bold(GOLD));
    draw_centred(canvas, area, 1, subtitle_of(self), plain(QUIET));
    draw_places(self, canvas, (struct rect){area.x, area.y + 2, WIDTH, ROOM_MOST_RACERS + 2});
    list_buttons(self, &buttons);
    draw_buttons(canvas, column, &buttons, self->selected);
}

/* May be NULL. */
static const char *status_of(const struct room_screen *self, char buffer[LINE_BYTES])
{
    int64_t next_round = race_next_round_at(&self->race.room);
    if (next_round != NEVER) {
        int64_t left = max_int64(0, next_round - app_calendar(self->screen.app));
        return text_format(buffer, LINE_BYTES, _("Those who are ready start in %d s."),
                           (int)((left + 999) / 1000));
    }
    if (has_race_to_run(self) && !own_racer(self)->ready_since)
        return NULL;
    if (room_count_present(&self->race.room) > 1)
        return _("The race starts soon after two are ready.");
    if (self->race.room.filler)
        return _("The race starts when you are ready.");
    return _("Waiting for a second player.");
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(PICK), {0}};
    const struct room_screen *self = (const struct room_screen *)screen;
    char title[LINE_BYTES];
    char status[LINE_BYTES];
    bool counts_down = countdown_left(self) > 0 && own_racer(self)->in_round;
    if (counts_down) {
        draw_countdown(canvas, body_of(canvas), min_int64(countdown_left(self), RACE_COUNTDOWN_MS));
        draw_bottom_lines(screen->display, NULL, NULL);
    } else {
        draw_room(self, canvas, rect_centred(body_of(canvas), WIDTH, HEIGHT));
        draw_bottom_lines(screen->display, hints, status_of(self, status));
    }
    draw_top_line(canvas, name_board(title, sizeof title, &self->race.room.rules), NULL, _("Race"));
}

static void act(struct screen *screen, struct command command)
{
    struct room_screen *self = (struct room_screen *)screen;
    struct services *services = &screen->app->services;
    struct race *race = &self->race;
    struct buttons buttons = {0};
    list_buttons(self, &buttons);
    struct choice choice = buttons_act(&buttons, &self->selected, command);
    if (!choice.is_chosen || countdown_left(self) > 0)
        return;
    switch (self->selected) {
    case BUTTON_FILLER:
        room_set_filler(&services->store, race->room.id,
                        (race->room.filler + 1) % (RIVAL_STRENGTHS + 1));
        break;
    case BUTTON_READY:
        race_set_ready(race, services, !own_racer(self)->ready_since, screen->display->now);
        break;
    default:
        race_set_ready(race, services, false, screen->display->now);
        enter_race(self);
    }
    race->refresh_at = 0;
}

/* Somebody who quits, or whose line drops, keeps their place. Somebody who goes back does not. */
static bool note_leaving(struct screen *screen)
{
    ((struct room_screen *)screen)->leaves_for_good = true;
    return false;
}

static void leave(struct screen *screen)
{
    struct room_screen *self = (struct room_screen *)screen;
    race_free(&self->race);
    room_leave(&screen->app->services.store, self->race.room.id, self->leaves_for_good);
}

bool show_room(struct app *app, int64_t id)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .use_back = note_leaving,
                                            .tick = tick,
                                            .free = leave,
                                            .least_window = {WIDTH + 2, HEIGHT + 3}};
    struct race race;
    if (!race_join(&race, &app->services.store, id)) {
        if (app->services.store.error[0])
            say(&app->display, TONE_BAD, _("The room cannot be joined: %s."),
                _(app->services.store.error));
        else
            say(&app->display, TONE_BAD, "%s", _("That room is full, or has closed."));
        return false;
    }
    struct room_screen *self = app_open(app, &type, sizeof *self);
    if (self)
        self->race = race;
    else
        room_leave(&app->services.store, id, true);
    return self != NULL;
}
