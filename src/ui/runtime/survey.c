#include "ui/runtime/survey.h"

#include "store/preferences.h"
#include "system/language.h"
#include "term/frames.h"

#include <stdlib.h>
#include <string.h>

#define ASK_NAME "\033[>0q"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_MODEL "\033[>c"
#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
/* Sets a colour and reads it back. Saving the cursor keeps the pen that curses believes in. */
#define ASK_RGB "\0337\033[38;2;1;2;3m\033P$qm\033\\\0338"
#define ASK_FEATURES "\033[c" /* every terminal answers this one, so it goes last */

enum {
    FIRST_VT200_CLASS = 61,
    WIDTH_SAMPLES_ROOM = 12, /* in a narrower window they could wrap */
    LEAST_CELL_WIDTH = 4,
    MOST_CELL_SIDE = 200,
    MOST_PIXELS = 16 << 20,
    /* The client chooses the size, and a pixel takes four bytes. */
    HOSTED_MOST_PIXELS = 1200000,
};

enum sample {
    SAMPLE_NARROW,    /* one cell in any terminal that reads UTF-8 */
    SAMPLE_AMBIGUOUS, /* Unicode leaves their width open, and CJK settings make it two */
    SAMPLE_EMOJI,
    WIDTH_SAMPLES,
};

/* Each is printed at the start of a line, and the terminal is asked where the cursor then is. */
static const char *const width_samples[WIDTH_SAMPLES] = {"â", "·▀─", "🍎"};

/* Returns the look, less what the column after that sample shows to be unsafe. */
static struct look look_after_sample(struct look look, int sample, int column)
{
    if (sample == SAMPLE_NARROW && column > 1) {
        look.repertoire = REPERTOIRE_ASCII;
    } else if (sample == SAMPLE_AMBIGUOUS && column > 3 && look.repertoire == REPERTOIRE_FULL) {
        look.repertoire = REPERTOIRE_ASCII;
        look.keeps_wide_characters = true;
    } else if (sample == SAMPLE_EMOJI) {
        look.has_narrow_emoji = column == 1;
    }
    return look;
}

void survey_begin(struct survey *survey, int64_t now)
{
    const struct canvas *canvas = &survey->app->display.canvas;
    bool can_sample =
        canvas->look.repertoire == REPERTOIRE_FULL && canvas->width >= WIDTH_SAMPLES_ROOM;
    while (can_sample && survey->samples_printed < WIDTH_SAMPLES && pacer_ask(survey->pacer, now)) {
        char question[64];
        term_send(text_format(question, sizeof question, "\r%s" PACER_QUERY "\r\033[K",
                              width_samples[survey->samples_printed++]));
    }
    survey->awaits_answers = !survey->terminal->is_not_asked;
    if (survey->awaits_answers)
        term_send(ASK_NAME ASK_CELL_SIZE ASK_MODEL ASK_FEATURES);
}

void survey_measure_window(struct survey *survey)
{
    survey->window = term_measure();
    /* The font may have changed. */
    if (survey->cell_width)
        term_send(ASK_CELL_SIZE);
}

/* The features are a class and then numbers, of which 4 is sixel. They end a round of answers. */
static void hear_features(struct survey *survey, const char *features)
{
    struct look *look = &survey->app->display.canvas.look;
    if (strstr(features, ";4;") || strstr(features, ";4c"))
        survey->claims |= PROTOCOL_SIXEL;
    survey->terminal = terminal_of_answers(survey->terminal, survey->name, survey->model);
    /* Only a terminal that has shown itself to be modern is asked more. The others may print such
     * questions, make a title of them, or pass them on to another terminal. */
    bool is_modern = survey->name[0] || strtol(features, NULL, 10) >= FIRST_VT200_CLASS;
    survey->awaits_answers = !survey->asks_no_more && is_modern && !survey->terminal->is_relay &&
                             look->depth != DEPTH_NONE;
    survey->asks_no_more = true;
    enum depth depth = survey->has_rgb ? DEPTH_24_BIT : survey->terminal->depth;
    if (survey->awaits_answers)
        frames_ask(survey->name[0] ? ASK_KITTY ASK_RGB ASK_FEATURES : ASK_RGB ASK_FEATURES);
    else if (term_capabilities()->may_have_rgb && depth > look->depth)
        look->depth = depth;
}

static void hear_report(struct survey *survey, const char *report)
{
    const char *cursor = report + 1;
    int numbers[3];
    if (text_starts_with(report, "[?") && strchr(report, 'c')) {
        hear_features(survey, report + strlen("[?"));
    } else if (text_starts_with(report, "[>")) {
        text_format(survey->model, sizeof survey->model, "%s", report + strlen("[>"));
    } else if (text_starts_with(report, "P>|")) {
        text_format(survey->name, sizeof survey->name, "%s", report + strlen("P>|"));
    } else if (text_starts_with(report, "P1$r")) {
        survey->has_rgb |= strstr(report, ":1:2:3") || strstr(report, ";1;2;3");
    } else if (text_starts_with(report, "_Gi=31;OK")) {
        survey->claims |= PROTOCOL_KITTY;
        survey->has_rgb = true;
    } else if (text_starts_with(report, "[6;") && strchr(report, 't') &&
               text_read_numbers(&cursor, 999999, numbers, 3) == 3) {
        survey->cell_height = numbers[1];
        survey->cell_width = numbers[2];
    }
}

void survey_hear(struct survey *survey, struct input input)
{
    struct look look = survey->app->display.canvas.look;
    if (input.type == INPUT_REPORT) {
        hear_report(survey, input.report);
    } else if (input.type == INPUT_POSITION_REPORT &&
               survey->samples_measured < survey->samples_printed) {
        struct look measured = look_after_sample(look, survey->samples_measured++, input.x);
        if (measured.repertoire != look.repertoire || measured.has_narrow_emoji) {
            app_set_look(survey->app, measured);
            frames_forget_screen();
        }
    }
}

/* The best that is claimed, if need be among those that are not known to work. */
static enum protocol best_protocol(const struct survey *survey, bool by_force)
{
    unsigned protocols = survey->claims & survey->terminal->protocols;
    if (!protocols && by_force)
        protocols = survey->claims;
    return protocols & PROTOCOL_KITTY ? PROTOCOL_KITTY : (enum protocol)protocols;
}

struct graphics survey_graphics(const struct survey *survey)
{
    const struct app *app = survey->app;
    int width = survey->cell_width ? survey->cell_width : survey->window.cell_width;
    int height = survey->cell_width ? survey->cell_height : survey->window.cell_height;
    if (width < LEAST_CELL_WIDTH || height < width || height > MOST_CELL_SIDE ||
        !look_has_pictures(app->display.canvas.look))
        return (struct graphics){.protocol = PROTOCOL_NONE};
    enum protocol chosen[GRAPHICS_CHOICE_COUNT] = {
        [GRAPHICS_KITTY] = PROTOCOL_KITTY, [GRAPHICS_SIXEL] = PROTOCOL_SIXEL};
    if (!survey->awaits_answers && !survey->pacer->speed.is_slow)
        chosen[GRAPHICS_AUTO] = best_protocol(survey, false);
    return (struct graphics){chosen[display_setting(&app->display, SETTING_GRAPHICS)], width,
                             height, app_is_hosted(app) ? HOSTED_MOST_PIXELS : MOST_PIXELS};
}

/* Returns what to tell the player. */
static const char *turn_pixels_on(const struct survey *survey)
{
    struct app *app = survey->app;
    /* A protocol from the command line holds for this run, and is not remembered. */
    int given = app->launch->overrides.values[SETTING_GRAPHICS];
    app_change_setting(app, SETTING_GRAPHICS, GRAPHICS_AUTO);
    if (given == GRAPHICS_KITTY || given == GRAPHICS_SIXEL)
        app->display.settings.values[SETTING_GRAPHICS] = given;
    struct graphics graphics = survey_graphics(survey);
    enum protocol claimed = best_protocol(survey, true);
    if (!look_has_pictures(app->display.canvas.look))
        return N_("Pixels need 256 colours and Unicode.");
    if (!graphics.protocol && !claimed)
        return N_("This terminal offers no pixels.");
    if (!graphics.cell_width)
        return N_("Pixels need the size of a cell, which this terminal does not tell.");
    if (!graphics.protocol)
        app_change_setting(app, SETTING_GRAPHICS,
                           claimed == PROTOCOL_KITTY ? GRAPHICS_KITTY : GRAPHICS_SIXEL);
    return N_("Pixels are on. {pixels} turns them off.");
}

void survey_switch_pixels(const struct survey *survey)
{
    struct display *display = &survey->app->display;
    bool are_wanted = display_setting(display, SETTING_GRAPHICS) != GRAPHICS_OFF;
    const char *outcome = N_("Pixels are off. {pixels} turns them on.");
    if (survey_graphics(survey).protocol || (are_wanted && survey->awaits_answers))
        app_change_setting(survey->app, SETTING_GRAPHICS, GRAPHICS_OFF);
    else
        outcome = turn_pixels_on(survey);
    say_with_keys(display, TONE_PLAIN, _(outcome));
}

bool survey_offer_key(struct survey *survey)
{
    struct display *display = &survey->app->display;
    enum protocol sent = frames_protocol();
    bool is_proven = survey->terminal->is_tried && sent == best_protocol(survey, false);
    bool can_offer = !display->message[0] && !display->is_typing && action_has_key(ACTION_PIXELS);
    if (survey->has_offered_key || is_proven || !can_offer)
        return false;
    char occasion[100];
    text_format(occasion, sizeof occasion, "%d %s %s", sent, survey->name, survey->model);
    survey->has_offered_key = true;
    if (preferences_note(&survey->app->services.store, "untried-pixels", occasion))
        say_with_keys(display, TONE_BRIGHT,
                      _("If pictures look wrong, {pixels} turns pixels off."));
    return display->message[0];
}
