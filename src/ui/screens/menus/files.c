/* Choosing a picture file. */
#include "ui/screens/menus/menus.h"

#include "base/array.h"
#include "base/numbers.h"
#include "system/language.h"
#include "ui/runtime/pictures.h"
#include "ui/widgets/list.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* In the order in which they are listed. A name is only a hint: any file may be tried. */
enum entry_type {
    ENTRY_PARENT,
    ENTRY_FOLDER,
    ENTRY_PICTURE,
    ENTRY_OTHER
};

struct listed_file {
    enum entry_type type;
    char *name;
};

struct files {
    struct screen screen;
    char folder[PATH_MAX];
    struct listed_file *entries;
    int capacity;
    struct list list;
};

static void forget_entries(struct files *files)
{
    while (files->list.count > 0)
        free(files->entries[--files->list.count].name);
    files->list.selected = 0;
}

static enum entry_type type_of(DIR *folder, const char *name)
{
    static const char *const endings[] = {".png", ".jpg", ".jpeg"};
    struct stat status;
    if (fstatat(dirfd(folder), name, &status, 0) == 0 && S_ISDIR(status.st_mode))
        return ENTRY_FOLDER;
    for (int i = 0; i < COUNT_OF(endings) && strrchr(name, '.'); i++)
        if (strcasecmp(strrchr(name, '.'), endings[i]) == 0)
            return ENTRY_PICTURE;
    return ENTRY_OTHER;
}

static bool add_entry(struct files *files, enum entry_type type, const char *name)
{
    struct listed_file *entries =
        array_reserve(files->entries, &files->capacity, files->list.count + 1, sizeof *entries);
    if (!entries)
        return false;
    files->entries = entries;
    char *copy = strdup(name);
    if (copy)
        entries[files->list.count++] = (struct listed_file){type, copy};
    return copy != NULL;
}

static int compare_entries(const void *first, const void *second)
{
    const struct listed_file *a = first;
    const struct listed_file *b = second;
    return a->type != b->type ? (int)a->type - (int)b->type : strcasecmp(a->name, b->name);
}

static bool enter_folder(struct files *files, const char *path)
{
    char resolved[PATH_MAX];
    DIR *folder = realpath(path, resolved) ? opendir(resolved) : NULL;
    if (!folder) {
        say(files->screen.display, TONE_BAD, _("The folder cannot be opened: %s"), strerror(errno));
        return false;
    }
    memcpy(files->folder, resolved, sizeof resolved);
    forget_entries(files);
    bool is_whole = add_entry(files, ENTRY_PARENT, "..");
    for (const struct dirent *entry; is_whole && (entry = readdir(folder));)
        is_whole = entry->d_name[0] == '.' ||
                   add_entry(files, type_of(folder, entry->d_name), entry->d_name);
    closedir(folder);
    if (is_whole)
        qsort(files->entries, (size_t)files->list.count, sizeof *files->entries, compare_entries);
    else
        say_out_of_memory(files->screen.display);
    return true;
}

static void open_entry(struct files *files, const struct listed_file *entry)
{
    char path[2 * PATH_MAX];
    struct problem problem;
    text_format(path, sizeof path, "%s/%s", files->folder, entry->name);
    if (entry->type <= ENTRY_FOLDER)
        enter_folder(files, path);
    else if (choose_picture(files->screen.app, path, &problem))
        files->screen.closed = true;
    else
        say(files->screen.display, TONE_BAD, "%.30s: %s", entry->name, _(problem.message));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const struct hint hints[] = {HINT(MOVE), {ACTION_PICK, N_("open")}, {0}};
    static const enum tone tones[] = {TONE_PLAIN, TONE_PLAIN, TONE_GOOD, TONE_QUIET};
    struct files *files = (struct files *)screen;
    if (!canvas_require(canvas, 40, 10))
        return;
    struct rect area =
        rect_centred(body_of(canvas), min_int(canvas->width - 2, 76), canvas->height - 3);
    const char *folder = files->folder;
    while (text_width(folder) > area.width)
        utf8_next(&folder);
    canvas_text(canvas, area.x, area.y + 1, folder, plain(SKY));
    area.y += 2;
    area.height -= 2;
    list_lay_out(&files->list, canvas, area);
    for (int i = files->list.first; i < list_end(&files->list); i++) {
        const struct listed_file *entry = &files->entries[i];
        struct rect row = list_draw_row(&files->list, canvas, area, i);
        struct pen pen = list_pen(&files->list, i, tones[entry->type]);
        int width = canvas_text_within(canvas, row.x, row.y, row.width - 1, entry->name, pen);
        if (entry->type <= ENTRY_FOLDER)
            canvas_put(canvas, row.x + width, row.y, '/', pen);
    }
    draw_top_line(canvas, _("Choose a picture"), NULL, "PNG, JPEG");
    draw_bottom_lines(screen->display, hints, NULL);
}

static void act(struct screen *screen, struct command command)
{
    struct files *files = (struct files *)screen;
    screen->closed = command.action == ACTION_BACK;
    if (command.action == ACTION_LEFT && files->list.count > 0)
        open_entry(files, &files->entries[0]);
    else if (list_act(&files->list, command))
        open_entry(files, &files->entries[files->list.selected]);
}

static bool intercept(struct screen *screen, struct input input)
{
    return list_scroll(&((struct files *)screen)->list, input);
}

static void free_files(struct screen *screen)
{
    struct files *files = (struct files *)screen;
    forget_entries(files);
    free(files->entries);
}

void files_open(struct app *app)
{
    static const struct screen_type type = {
        .draw = draw, .act = act, .intercept = intercept, .free = free_files};
    struct files *files = app_open(app, &type, sizeof *files);
    if (files && !enter_folder(files, "."))
        files->screen.closed = !enter_folder(files, "/");
}
