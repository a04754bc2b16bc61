/* A race room: who is there, the countdown, and the finishing order. The race itself is played on
 * a screen above this one. */
#include "ui/screens/game/open.h"

#include "base/array.h"
#include "base/numbers.h"
#include "system/language.h"
#include "ui/screens/game/race_table.h"
#include "ui/widgets/names.h"

enum {
    WIDTH = 56,
    READY_COLUMN = 41,
    HEIGHT = ROOM_MOST_RACERS + 9,
    BUTTON_WIDTH = 40,
};

enum button {
    BUTTON_READY,
    BUTTON_RACE,
    BUTTON_FILLER
};

struct room_screen {
    struct screen screen;
    struct race race;
    int round_entered;
    bool leaves_for_good;
    enum button selected;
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
    play_race(self->screen.app, &self->race);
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
    /* Waiting for the others is not idling. */
    if (own_racer(self)->ready_since)
        app->last_input = app->display.now;
    if (countdown_left(self) > 0)
        wake_at(&app->display, app->display.now + (countdown_left(self) - 1) % 1000 + 1);
    else if (has_race_to_run(self) && self->round_entered != self->race.room.round &&
             app_is_showing(screen))
        enter_race(self);
    if (!has_race_to_run(self) && self->selected == BUTTON_RACE)
        self->selected = BUTTON_READY;
}

static void draw_racer(const struct room_screen *self, struct canvas *canvas, struct rect row,
                       int index)
{
    static const int columns[] = {0, 4, 28, READY_COLUMN};
    const struct racer *racer = &self->race.room.racers[index];
    bool is_own = racer == own_racer(self);
    char place[TIME_BYTES];
    char name[LINE_BYTES];
    char own_name[LINE_BYTES];
    char standing[TIME_BYTES];
    const char *cells[] = {racer->won ? text_format(place, sizeof place, "%d.", index + 1) : "",
                           text_format(name, sizeof name, is_own ? _("%s (you)") : "%s",
                                       format_racer_name(own_name, &self->race.room, racer)),
                           racer->in_round || !racer->present ? format_racer_figure(standing, racer)
                                                              : ""};
    draw_cells(canvas, row, columns, cells, COUNT_OF(cells),
               tone_pen(!racer->present            ? TONE_QUIET
                        : racer->won && index == 0 ? TONE_BRIGHT
                                                   : TONE_PLAIN));
    if (racer->ready_since && racer->present)
        canvas_text(canvas, row.x + READY_COLUMN, row.y,
                    text_format(name, sizeof name, "● %s", _("ready")), bold(LEAF));
}

static bool is_listed(const struct racer *racer)
{
    return !racer->gone || racer->in_round;
}

/* People who have come since the round began take the rows of the computer's last. */
static void draw_places(const struct room_screen *self, struct canvas *canvas, struct rect frame)
{
    const struct room *room = &self->race.room;
    struct rect row = {frame.x + 3, frame.y + 1, frame.width - 6, 1};
    int spare_rows = ROOM_MOST_RACERS;
    for (int i = 0; i < room->count; i++)
        spare_rows -= room->racers[i].type == RACER_PERSON && is_listed(&room->racers[i]);
    draw_frame(canvas, frame, false, plain(RULE));
    for (int i = 0; i < room->count; i++) {
        if (room->racers[i].type == RACER_PERSON ? is_listed(&room->racers[i]) : spare_rows-- > 0) {
            draw_racer(self, canvas, row, i);
            row.y++;
        }
    }
    for (; row.y <= frame.y + ROOM_MOST_RACERS; row.y++)
        canvas_text(canvas, row.x + 4, row.y, "· · ·", plain(RULE));
}

static void draw_countdown(struct canvas *canvas, int64_t milliseconds)
{
    enum {
        COLUMNS = 3,
        ROWS = 5,
        DOT_WIDTH = 4,
        DOT_HEIGHT = 2
    };
    static const char *const digits[] = {".#.##..#..#.###", "###..#####..###", "###..#.##..####"};
    const char *dots = digits[min_int64((milliseconds - 1) / 1000, COUNT_OF(digits) - 1)];
    struct rect area = rect_centred(body_of(canvas), WIDTH, ROWS * DOT_HEIGHT + 2);
    int left = area.x + (WIDTH - COLUMNS * DOT_WIDTH) / 2;
    draw_centred(canvas, area, 0, _("Get ready"), bold(CHALK));
    for (int i = 0; dots[i]; i++)
        canvas_fill(canvas,
                    (struct rect){left + i % COLUMNS * DOT_WIDTH,
                                  area.y + 2 + i / COLUMNS * DOT_HEIGHT, DOT_WIDTH, DOT_HEIGHT},
                    dots[i] == '#' ? L'█' : ' ', plain(GOLD));
}

static void draw_room(const struct room_screen *self, struct canvas *canvas, struct rect area)
{
    const struct room *room = &self->race.room;
    char text[LINE_BYTES];
    draw_centred(canvas, area, 0, text_format(text, sizeof text, _("Room %s"), room->code),
                 bold(GOLD));
    draw_centred(canvas, area, 1,
                 room_is_racing(room) && !own_racer(self)->in_round
                     ? _("A race is on. You can join the next one.")
                 : room->round      ? _("Finishing order")
                 : room->is_private ? _("A private room: friends join by this code.")
                                    : _("Friends join from the list of rooms, or by this code."),
                 plain(QUIET));
    draw_places(self, canvas, (struct rect){area.x, area.y + 2, WIDTH, ROOM_MOST_RACERS + 2});
    struct rect button = {area.x + (WIDTH - BUTTON_WIDTH) / 2, area.y + HEIGHT - 4, BUTTON_WIDTH,
                          1};
    if (has_race_to_run(self))
        draw_button(canvas, button, NULL, _("Back to the race"), self->selected == BUTTON_RACE,
                    BUTTON_RACE);
    button.y++;
    draw_button(canvas, button, NULL,
                own_racer(self)->ready_since ? _("Not ready after all")
                : own_racer(self)->in_round  ? _("Ready for a rematch")
                                             : _("I am ready"),
                self->selected == BUTTON_READY, BUTTON_READY);
    button.y++;
    draw_button(canvas, button, NULL,
                text_format(text, sizeof text, _("Computer in the free places: %s"),
                            room->filler ? strength_title(room->filler) : _("off")),
                self->selected == BUTTON_FILLER, BUTTON_FILLER);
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
    return self->race.room.filler ? _("The race starts when you are ready.")
                                  : _("Waiting for a second player.");
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(PICK), {0}};
    const struct room_screen *self = (struct room_screen *)screen;
    char title[LINE_BYTES];
    char status[LINE_BYTES];
    if (!canvas_require(canvas, WIDTH + 2, HEIGHT + 3))
        return;
    bool counts_down = countdown_left(self) > 0 && own_racer(self)->in_round;
    if (counts_down)
        draw_countdown(canvas, countdown_left(self));
    else
        draw_room(self, canvas, rect_centred(body_of(canvas), WIDTH, HEIGHT));
    draw_top_line(canvas, name_board(title, sizeof title, &self->race.room.rules), NULL, _("Race"));
    draw_bottom_lines(screen->display, counts_down ? NULL : hints,
                      counts_down ? NULL : status_of(self, status));
}

static void act(struct screen *screen, struct command command)
{
    struct room_screen *self = (struct room_screen *)screen;
    enum button button =
        command.action == ACTION_CLICK ? (enum button)command.index : self->selected;
    screen->closed = self->leaves_for_good = command.action == ACTION_BACK;
    if (is_arrow(command.action))
        self->selected = (enum button)neighbour_of(&screen->display->canvas, (int)self->selected,
                                                   command.action);
    if ((command.action != ACTION_PICK && command.action != ACTION_CLICK) ||
        countdown_left(self) > 0)
        return;
    self->selected = button;
    if (button == BUTTON_FILLER)
        room_set_filler(&screen->app->services.store, self->race.room.id,
                        (self->race.room.filler + 1) % (RIVAL_STRENGTHS + 1));
    else
        race_set_ready(&self->race, &screen->app->services,
                       button == BUTTON_READY && !own_racer(self)->ready_since,
                       screen->display->now);
    if (button == BUTTON_RACE)
        enter_race(self);
    self->race.refresh_at = 0;
}

static void leave(struct screen *screen)
{
    struct room_screen *self = (struct room_screen *)screen;
    race_free(&self->race);
    room_leave(&screen->app->services.store, self->race.room.id, self->leaves_for_good);
}

bool room_open(struct app *app, int64_t id)
{
    static const struct screen_type type = {.draw = draw, .act = act, .tick = tick, .free = leave};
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
