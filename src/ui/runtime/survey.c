#include "ui/runtime/survey.h"

#include "term/frames.h"

enum {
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

void survey_begin(struct survey *survey, const struct app *app, struct pacer *pacer, int64_t now)
{
    const struct canvas *canvas = &app->display.canvas;
    if (canvas->look.repertoire != REPERTOIRE_FULL || canvas->width < WIDTH_SAMPLES_ROOM)
        return;
    while (survey->samples_printed < WIDTH_SAMPLES && pacer_ask(pacer, now)) {
        char question[64];
        term_send(text_format(question, sizeof question, "\r%s" PACER_QUERY "\r\033[K",
                              width_samples[survey->samples_printed++]));
    }
    if (canvas->look.depth != DEPTH_NONE && !term_capabilities()->is_multiplexed) {
        survey->probe.stage = PROBE_ASKED;
        term_send(PROBE_FIRST_QUESTIONS);
    }
}

void survey_measure_window(struct survey *survey)
{
    survey->window = term_measure();
    /* The font may have changed. */
    if (survey->probe.cell_width)
        term_send(PROBE_CELL_SIZE);
}

void survey_hear(struct survey *survey, struct app *app, struct input input)
{
    struct look look = app->display.canvas.look;
    if (input.type == INPUT_REPORT && survey->probe.stage != PROBE_UNASKED) {
        term_send(probe_hear(&survey->probe, input.report));
        bool has_rgb = survey->probe.has_rgb && survey->probe.stage == PROBE_FINISHED;
        if (has_rgb && term_capabilities()->may_have_rgb)
            app->display.canvas.look.depth = DEPTH_24_BIT;
    } else if (input.type == INPUT_POSITION_REPORT &&
               survey->samples_measured < survey->samples_printed) {
        struct look measured = look_after_sample(look, survey->samples_measured++, input.x);
        if (measured.repertoire != look.repertoire || measured.has_narrow_emoji) {
            app_set_look(app, measured);
            frames_forget_screen();
        }
    }
}

static enum protocol chosen_protocol(const struct survey *survey, const struct app *app,
                                     const struct pacer *pacer)
{
    switch (display_setting(&app->display, SETTING_GRAPHICS)) {
    case GRAPHICS_AUTO:
        return pacer->speed.is_slow ? PROTOCOL_NONE : probe_protocol(&survey->probe);
    case GRAPHICS_KITTY:
        return PROTOCOL_KITTY;
    case GRAPHICS_SIXEL:
        return PROTOCOL_SIXEL;
    default:
        return PROTOCOL_NONE;
    }
}

struct graphics survey_graphics(const struct survey *survey, const struct app *app,
                                const struct pacer *pacer)
{
    const struct probe *probe = &survey->probe;
    int width = probe->cell_width ? probe->cell_width : survey->window.cell_width;
    int height = probe->cell_width ? probe->cell_height : survey->window.cell_height;
    if (width < LEAST_CELL_WIDTH || height < width || height > MOST_CELL_SIDE ||
        !look_has_pictures(app->display.canvas.look))
        return (struct graphics){.protocol = PROTOCOL_NONE};
    return (struct graphics){chosen_protocol(survey, app, pacer), width, height,
                             app_is_hosted(app) ? HOSTED_MOST_PIXELS : MOST_PIXELS};
}
