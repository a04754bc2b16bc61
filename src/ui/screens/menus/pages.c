#include "ui/screens/menus/pages.h"

#include "system/language.h"
#include "ui/screens/menus/menus.h"
#include "ui/widgets/widgets.h"

void pages_draw_tabs(struct canvas *canvas, enum page shown, const char *right)
{
    const char *titles[] = {_("Progress"), _("Your games")};
    char text[LINE_BYTES];
    draw_top_line(canvas, "", NULL, right);
    int x = 0;
    for (enum page page = PAGE_PROGRESS; page <= PAGE_GAMES; page++) {
        text_format(text, sizeof text, "%s %s ", page == shown ? "▸" : " ", titles[page]);
        int width =
            canvas_text(canvas, x, 0, text, page == shown ? filled(SOOT, GOLD) : plain(CHALK));
        if (page != shown)
            canvas_add_hotspot(canvas, (struct rect){x, 0, width, 1}, ACTION_NEXT, -1);
        x += width + 1;
    }
}

bool pages_turn(struct screen *screen, enum page shown, struct command command)
{
    enum action towards_other = shown == PAGE_PROGRESS ? ACTION_RIGHT : ACTION_LEFT;
    if (command.action != ACTION_NEXT && command.action != ACTION_PREVIOUS &&
        command.action != towards_other)
        return false;
    screen->closed = true;
    if (shown == PAGE_PROGRESS)
        show_games(screen->app);
    else
        show_progress(screen->app);
    return true;
}
