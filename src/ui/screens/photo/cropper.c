/* Moving and zooming the part of a photo that the tiles show. */
#include "ui/screens/photo/photo.h"

#include "base/array.h"
#include "system/language.h"
#include "term/graphics/marks.h"
#include "ui/board/preview.h"
#include "ui/runtime/photo_loader.h"
#include "ui/runtime/pictures.h"
#include "ui/widgets/widgets.h"

#include <math.h>

enum {
    STEPS_A_WINDOW = 10, /* so many arrow keys move the crop by its own size */
    SPOTS_ACROSS = 26,   /* the places on the photo that can be clicked */
    SPOTS_DOWN = 20,
    WIDEST_HALF = 84,
    GAP = 2,
};

static const int zooms[] = {0, 10, 25, 50, 75, 100, 150, 200, 300, 400, 500, CROP_MOST_ZOOM};

struct cropper {
    struct screen screen;
    struct screen *chooser;
    struct rules rules;
    struct picture whole;
    struct crop crop;
    struct photo_loader sharp; /* the crop, read again from the file */
};

static struct extent photo_extent(const struct cropper *cropper)
{
    return image_extent(&cropper->whole.artwork.photo);
}

static struct extent board_shape(const struct cropper *cropper)
{
    return (struct extent){cropper->rules.width, cropper->rules.height};
}

static struct window window_of(const struct cropper *cropper)
{
    return crop_window(cropper->crop, photo_extent(cropper), board_shape(cropper));
}

static void add_spots(struct canvas *canvas, struct rect place)
{
    for (int spot = 0; spot < SPOTS_ACROSS * SPOTS_DOWN; spot++) {
        int left = spot % SPOTS_ACROSS * place.width / SPOTS_ACROSS;
        int right = (spot % SPOTS_ACROSS + 1) * place.width / SPOTS_ACROSS;
        int top = spot / SPOTS_ACROSS * place.height / SPOTS_DOWN;
        int bottom = (spot / SPOTS_ACROSS + 1) * place.height / SPOTS_DOWN;
        canvas_add_hotspot(canvas,
                           (struct rect){place.x + left, place.y + top, right - left, bottom - top},
                           ACTION_CLICK, spot);
    }
}

static void draw_whole_photo(const struct cropper *cropper, struct canvas *canvas, struct rect area)
{
    struct extent photo = photo_extent(cropper);
    struct window window = window_of(cropper);
    struct rect place =
        place_in_proportion(rect_centred(area, area.width - 2, area.height - 2), photo);
    struct sprite sprite = sprite_of(cropper->whole.artwork);
    sprite.backdrop = NIGHT;
    sprite.window = (struct rect){(int)lround(WINDOW_UNITS * window.left / photo.width),
                                  (int)lround(WINDOW_UNITS * window.top / photo.height),
                                  (int)ceil(WINDOW_UNITS * window.width / photo.width),
                                  (int)ceil(WINDOW_UNITS * window.height / photo.height)};
    canvas_place(canvas, place, sprite);
    add_spots(canvas, place);
    if (look_has_pixels(canvas->look))
        return;
    /* In blocks a line would hide a band of the photo, so the frame's sides stand round it. */
    struct rect frame = marks_window(&sprite, place.width, place.height);
    struct rect across = {place.x + frame.x, place.y - 1, frame.width, 1};
    struct rect down = {place.x - 1, place.y + frame.y, 1, frame.height};
    for (int side = 0; side < 2; side++) {
        canvas_fill(canvas, across, L'━', bold(GOLD));
        canvas_fill(canvas, down, L'┃', bold(GOLD));
        across.y += place.height + 1;
        down.x += place.width + 1;
    }
}

static struct artwork cropped_artwork(const struct cropper *cropper)
{
    if (cropper->sharp.state == LOADER_READY)
        return cropper->sharp.picture.artwork;
    struct artwork rough = cropper->whole.artwork;
    rough.crop = cropper->crop;
    return rough;
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {{ACTION_PICK, N_("done")},
                                        HINT(ZOOM_IN),
                                        HINT(ZOOM_OUT),
                                        HINT(MOVE),
                                        HINT(RESET_CROP),
                                        {0}};
    const struct cropper *cropper = (const struct cropper *)screen;
    char zoom[LINE_BYTES];
    struct rect body = body_of(canvas);
    int half = min_int((body.width - 2 - GAP) / 2, WIDEST_HALF);
    struct rect all = rect_centred(body, 2 * half + GAP, min_int(body.height, half / 2 + 2));
    draw_whole_photo(cropper, canvas, (struct rect){all.x, all.y, half, all.height});
    draw_preview(canvas, (struct rect){all.x + half + GAP, all.y + 1, half, all.height - 2},
                 &cropper->rules, cropped_artwork(cropper));
    draw_top_line(canvas, _("Move and zoom"), NULL,
                  text_format(zoom, sizeof zoom, _("Zoom %d%%"), 100 + cropper->crop.zoom));
    draw_bottom_lines(screen->display, hints, _("The tiles show what is in the frame."));
}

static void centre_on(struct cropper *cropper, double x, double y)
{
    cropper->crop =
        crop_centred_on(cropper->crop, photo_extent(cropper), board_shape(cropper), x, y);
}

static void move(struct cropper *cropper, struct direction direction)
{
    struct window window = window_of(cropper);
    centre_on(cropper,
              window.left + window.width * (0.5 + (double)direction.across / STEPS_A_WINDOW),
              window.top + window.height * (0.5 + (double)direction.down / STEPS_A_WINDOW));
}

static void zoom(struct cropper *cropper, int step)
{
    struct window window = window_of(cropper);
    int level = 0;
    while (level < COUNT_OF(zooms) - 1 && zooms[level] < cropper->crop.zoom)
        level++;
    cropper->crop.zoom = zooms[clamp_int(level + step, 0, COUNT_OF(zooms) - 1)];
    centre_on(cropper, window.left + window.width / 2, window.top + window.height / 2);
}

static void go_to_spot(struct cropper *cropper, int spot)
{
    struct extent photo = photo_extent(cropper);
    int column = spot % SPOTS_ACROSS;
    int row = spot / SPOTS_ACROSS;
    centre_on(cropper, (column + 0.5) * photo.width / SPOTS_ACROSS,
              (row + 0.5) * photo.height / SPOTS_DOWN);
}

static bool is_cropped(const struct cropper *cropper)
{
    return !crops_equal(cropper->crop, (struct crop){0});
}

static void finish(struct cropper *cropper)
{
    struct app *app = cropper->screen.app;
    struct picture *picture = is_cropped(cropper) ? &cropper->sharp.picture : &cropper->whole;
    struct decode_request request = {cropper->whole.name, cropper->crop, PHOTO_SIDE, NULL};
    struct problem problem;
    /* The player may not have waited for the sharp one. */
    if (artwork_is_blank(&picture->artwork)) {
        if (!picture_read(picture, request, &problem)) {
            say_problem(&app->display, &problem);
            return;
        }
    }
    adopt_picture(app, picture);
    cropper->screen.closed = true;
    if (cropper->chooser)
        cropper->chooser->closed = true;
}

static void act(struct screen *screen, struct command command)
{
    struct cropper *cropper = (struct cropper *)screen;
    enum action action = command.action;
    if (is_arrow(action))
        move(cropper, direction_of(action));
    else if (action == ACTION_ZOOM_IN || action == ACTION_SCROLL_UP)
        zoom(cropper, 1);
    else if (action == ACTION_ZOOM_OUT || action == ACTION_SCROLL_DOWN)
        zoom(cropper, -1);
    else if (action == ACTION_CLICK)
        go_to_spot(cropper, command.index);
    else if (action == ACTION_RESET_CROP)
        cropper->crop = (struct crop){0};
    else if (action == ACTION_PICK)
        finish(cropper);
}

static void tick(struct screen *screen)
{
    struct cropper *cropper = (struct cropper *)screen;
    if (is_cropped(cropper))
        photo_loader_want(&cropper->sharp, cropper->whole.name, cropper->crop);
    else
        photo_loader_clear(&cropper->sharp);
}

static void free_cropper(struct screen *screen)
{
    struct cropper *cropper = (struct cropper *)screen;
    photo_loader_clear(&cropper->sharp);
    picture_close(&cropper->whole);
}

bool show_cropper(struct app *app, const struct rules *rules, const char *name,
                  struct screen *chooser, struct problem *problem)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .keys = KEYS_OF_CROPPING,
                                            .tick = tick,
                                            .free = free_cropper,
                                            .least_window = {48, 14}};
    struct crop crop;
    struct picture whole;
    if (!open_for_player(app, picture_path(name, &crop), &whole, problem))
        return false;
    struct cropper *cropper = app_open(app, &type, sizeof *cropper);
    if (!cropper) {
        picture_close(&whole);
        return REFUSE(problem, 0, N_("out of memory"));
    }
    cropper->chooser = chooser;
    cropper->rules = *rules;
    cropper->whole = whole;
    cropper->crop = crop;
    cropper->sharp = (struct photo_loader){.app = app, .side = PHOTO_SIDE};
    return true;
}
