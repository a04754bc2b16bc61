/* Choosing a picture file. */
#include "ui/screens/photo/photo.h"

#include "system/language.h"
#include "system/paths.h"
#include "ui/board/preview.h"
#include "ui/runtime/photo_loader.h"
#include "ui/runtime/pictures.h"
#include "ui/screens/photo/folder.h"
#include "ui/widgets/table.h"

#include <errno.h>
#include <string.h>

enum {
    LEAST_WIDTH = 40,
    WIDTH_FOR_THUMBNAIL = 64,
    WIDEST_LIST = 48,
    WIDEST_THUMBNAIL = 84,
    THUMBNAIL_SIDE = 480, /* in pixels */
};

struct files {
    struct screen screen;
    struct rules rules;
    struct folder folder;
    struct table list;
    char typed[NAME_MAX + 1];
    struct photo_loader thumbnail;
};

/* NULL if nothing was found. */
static const struct folder_entry *selected_entry(const struct files *files)
{
    return files->list.count > 0 ? &files->folder.entries[files->list.selected] : NULL;
}

static void search(struct files *files)
{
    files->list.selected = folder_search(&files->folder, files->typed);
    files->list.count = files->folder.found;
    files->list.first = 0;
}

static void select_name(struct files *files, const char *name)
{
    int index = folder_index_of(&files->folder, name);
    if (index >= 0)
        files->list.selected = index;
}

static bool enter_folder(struct files *files, const char *path)
{
    if (!folder_enter(&files->folder, path))
        return false;
    files->typed[0] = '\0';
    search(files);
    return true;
}

/* Also selects the file. */
static bool enter_folder_of(struct files *files, const char *path)
{
    char copy[PATH_MAX];
    char *slash = strrchr(text_format(copy, sizeof copy, "%s", path), '/');
    if (!slash)
        return false;
    *slash = '\0';
    if (!enter_folder(files, slash == copy ? "/" : copy))
        return false;
    select_name(files, slash + 1);
    return true;
}

static void say_folder_trouble(const struct files *files)
{
    say(files->screen.display, TONE_BAD, _("The folder cannot be opened: %s"), strerror(errno));
}

static void go_up(struct files *files)
{
    if (!enter_folder_of(files, files->folder.path))
        say_folder_trouble(files);
}

static void open_picture(struct files *files, const char *path)
{
    struct app *app = files->screen.app;
    struct problem problem;
    bool is_read;
    if (look_has_pictures(app->display.canvas.look)) {
        is_read = show_cropper(app, &files->rules, path, &files->screen, &problem);
    } else {
        is_read = choose_picture(app, path, &problem);
        files->screen.closed = is_read;
    }
    if (!is_read)
        say_problem(&app->display, &problem);
}

static void open_path(struct files *files, const char *path)
{
    if (enter_folder(files, path))
        return;
    if (errno != ENOTDIR) {
        say_folder_trouble(files);
        return;
    }
    /* If its folder cannot be listed, the picture may still be read. */
    enter_folder_of(files, path);
    open_picture(files, path);
}

static void open_text(struct screen *screen, const char *text)
{
    struct files *files = (struct files *)screen;
    char path[PATH_MAX];
    if (find_pasted_path(path, text, files->folder.path))
        open_path(files, path);
    else
        say(screen->display, TONE_BAD, _("That path cannot be opened: %s"), strerror(errno));
}

/* A file that is not listed, since its name promises no picture, can be typed in full. */
static void open_selected(struct files *files)
{
    const struct folder_entry *entry = selected_entry(files);
    char path[PATH_MAX];
    if (!entry)
        open_text(&files->screen, files->typed);
    else if (entry->type == ENTRY_PARENT)
        go_up(files);
    else if (!join_path(path, files->folder.path, entry->name))
        say_folder_trouble(files);
    else if (entry->type == ENTRY_FOLDER)
        open_path(files, path);
    else
        open_picture(files, path);
}

static bool is_on_folder(const struct files *files)
{
    return selected_entry(files) && selected_entry(files)->type <= ENTRY_FOLDER;
}

/* Draws as much of the end of the text as fits, and returns the width. */
static int draw_tail(struct canvas *canvas, struct rect row, const char *text, struct pen pen)
{
    int used = 0;
    if (text_width(text) > row.width)
        used = canvas_put(canvas, row.x, row.y, L'…', pen);
    while (*text && text_width(text) > row.width - used)
        utf8_next(&text);
    return used + canvas_text(canvas, row.x + used, row.y, text, pen);
}

static void draw_search(const struct files *files, struct canvas *canvas, struct rect row)
{
    int x = row.x + 2 + canvas_text(canvas, row.x + 2, row.y, _("Find:"), plain(QUIET)) + 1;
    x += draw_tail(canvas, (struct rect){x, row.y, row.x + row.width - x - 1, 1}, files->typed,
                   bold(CHALK));
    canvas_put(canvas, x, row.y, '_', bold(GOLD));
}

static void fill_row(const void *owner, int index, struct lines *cells)
{
    static const enum tone tones[] = {[ENTRY_PARENT] = TONE_PLAIN,
                                      [ENTRY_FOLDER] = TONE_PLAIN,
                                      [ENTRY_PICTURE] = TONE_GOOD,
                                      [ENTRY_CONVERTIBLE] = TONE_QUIET};
    const struct folder_entry *entry = &((const struct files *)owner)->folder.entries[index];
    lines_add(cells, tones[entry->type], "%s%s", entry->name,
              entry->type <= ENTRY_FOLDER ? "/" : "");
}

static void draw_thumbnail(const struct photo_loader *thumbnail, struct canvas *canvas,
                           struct rect area)
{
    const struct artwork *artwork = &thumbnail->picture.artwork;
    struct rect inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    struct rect note = rect_centred(inside, inside.width - 2, min_int(inside.height, 5));
    draw_frame(canvas, area, false, plain(RULE));
    if (thumbnail->state == LOADER_READY) {
        canvas_place(canvas, place_in_proportion(inside, image_extent(&artwork->photo)),
                     sprite_of(*artwork));
        canvas_add_hotspot(canvas, inside, ACTION_PICK, -1);
    } else if (thumbnail->state == LOADER_FAILED) {
        draw_wrapped(canvas, note, _(thumbnail->problem.message), tone_pen(TONE_BAD));
    } else if (thumbnail->state == LOADER_BUSY) {
        draw_centred(canvas, note, note.height / 2, _("Reading…"), plain(QUIET));
    }
}

static bool has_thumbnail(const struct canvas *canvas)
{
    return look_has_pictures(canvas->look) && canvas->width >= WIDTH_FOR_THUMBNAIL;
}

static struct rect area_of(const struct canvas *canvas)
{
    struct rect body = body_of(canvas);
    return rect_centred(body, min_int(body.width - 2, WIDEST_LIST + WIDEST_THUMBNAIL),
                        min_int(body.height, WIDEST_THUMBNAIL / 2));
}

static void lay_out(struct screen *screen, const struct canvas *canvas)
{
    struct rect all = area_of(canvas);
    int width = has_thumbnail(canvas) ? min_int(all.width * 2 / 5, WIDEST_LIST) : all.width;
    table_place(&((struct files *)screen)->list,
                (struct rect){all.x, all.y + 4, width, all.height - 4});
}

static void draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("open")}, {0}};
    const struct files *files = (const struct files *)screen;
    struct rect all = area_of(canvas);
    struct rect list = files->list.area;
    if (has_thumbnail(canvas))
        draw_thumbnail(&files->thumbnail, canvas,
                       (struct rect){all.x + list.width + 1, all.y + 2, all.width - list.width - 1,
                                     all.height - 2});
    draw_tail(canvas, (struct rect){all.x + 2, all.y + 1, all.width - 2, 1}, files->folder.path,
              plain(SKY));
    draw_search(files, canvas, (struct rect){all.x, all.y + 2, list.width, 1});
    draw_table(canvas, &files->list, files, fill_row);
    if (files->list.count == 0)
        canvas_text(canvas, list.x + 2, list.y, _("Nothing here has that name."), plain(QUIET));
    draw_top_line(canvas, _("Choose a picture"), NULL, "PNG, JPEG, WebP");
    draw_bottom_lines(screen->display, hints, _("Type to find, or paste a path."));
}

static void tick(struct screen *screen)
{
    struct files *files = (struct files *)screen;
    const struct folder_entry *entry = selected_entry(files);
    char path[PATH_MAX];
    bool is_wanted = entry && !is_on_folder(files) && screen == app_top_screen(screen->app) &&
                     has_thumbnail(&screen->display->canvas);
    if (is_wanted && join_path(path, files->folder.path, entry->name))
        photo_loader_want(&files->thumbnail, path, (struct crop){0});
    else
        photo_loader_clear(&files->thumbnail);
}

static void act(struct screen *screen, struct command command)
{
    struct files *files = (struct files *)screen;
    bool opens = table_act(&files->list, command);
    if (command.action == ACTION_LEFT)
        go_up(files);
    else if (opens || command.action == ACTION_PICK ||
             (command.action == ACTION_RIGHT && is_on_folder(files)))
        open_selected(files);
}

static bool clear_search(struct screen *screen)
{
    struct files *files = (struct files *)screen;
    if (!files->typed[0])
        return false;
    files->typed[0] = '\0';
    search(files);
    return true;
}

/* A slash opens what has been typed, so that a whole path can be typed a folder at a time. */
static void type_slash(struct files *files)
{
    if (!files->typed[0])
        open_path(files, "/");
    else if (is_on_folder(files) && strcmp(files->typed, "~") != 0 &&
             strcmp(files->typed, ".") != 0)
        open_selected(files);
    else
        open_text(&files->screen, files->typed);
}

static bool use_key(struct screen *screen, uint32_t key)
{
    struct files *files = (struct files *)screen;
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    if (key == '/') {
        type_slash(files);
    } else if (key == KEY_RUB_OUT && !files->typed[0]) {
        go_up(files);
    } else if (key == KEY_RUB_OUT) {
        text_rub_out(files->typed);
        search(files);
    } else if (text_is_printable(key)) {
        utf8_encode(key, bytes);
        text_append(files->typed, sizeof files->typed, bytes);
        search(files);
    } else {
        return false;
    }
    return true;
}

static void free_files(struct screen *screen)
{
    struct files *files = (struct files *)screen;
    photo_loader_clear(&files->thumbnail);
    folder_free(&files->folder);
}

void show_files(struct app *app, const struct rules *rules)
{
    static const struct screen_type type = {.draw = draw,
                                            .act = act,
                                            .lay_out = lay_out,
                                            .use_back = clear_search,
                                            .use_key = use_key,
                                            .paste = open_text,
                                            .tick = tick,
                                            .free = free_files,
                                            .least_window = {LEAST_WIDTH, 10},
                                            .is_for_typing = true};
    static const struct column one_untitled_column[] = {{0}};
    struct files *files = app_open(app, &type, sizeof *files);
    struct crop crop;
    if (!files)
        return;
    files->rules = *rules;
    files->list.columns = one_untitled_column;
    files->thumbnail = (struct photo_loader){.app = app, .side = THUMBNAIL_SIDE};
    if (enter_folder_of(files, picture_path(app->chosen_picture.name, &crop)))
        return;
    if (enter_folder(files, "."))
        return;
    if (enter_folder(files, "/"))
        return;
    say_folder_trouble(files);
    files->screen.closed = true;
}
