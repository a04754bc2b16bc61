/* Most colours come from xterm's palette, so that 256 colours lose little. Edges on multiples of
 * 2.5 stay crisp at 40 pixels. */
#include "picture/scenes.h"

#include "base/text.h"
#include "picture/paint_figures.h"

/* clang-format off */
static const struct figure panda[] = {
    BAND(0x5fd7ff, 0xd7ffd7, 0, 100),
    DISC(0xffd700, 90, 9, 15), DISC(0xffff87, 90, 9, 10),
    OVAL(0x5fd75f, 85, 104, 45, 24), OVAL(0x00af5f, 10, 104, 45, 20),
    /* bamboo */
    BOX(0x008700, 5, 0, 7.5F, 100), BOX(0x87d700, 5, 0, 2.5F, 100),
    BOX(0x005f00, 4, 20, 10, 2.5F), BOX(0x005f00, 4, 47.5F, 10, 2.5F), BOX(0x005f00, 4, 75, 10, 2.5F),
    SHAPE(0x00af00, "M12 10 22 1 38 2 26 9"),
    /* body and head */
    OVAL(0x262626, 54, 92, 31, 24), OVAL(0xffffff, 54, 100, 17, 17),
    DISC(0x262626, 29, 24, 11), DISC(0x262626, 77, 24, 11),
    OVAL(0xd0d0d0, 53, 49, 33, 28), OVAL(0xffffff, 53, 47, 32, 27),
    LINE(0x262626, 14, "M41 43 37 49"), LINE(0x262626, 14, "M65 43 69 49"),
    DISC(0xffffff, 41, 44, 2.8F), DISC(0xffffff, 65, 44, 2.8F),
    OVAL(0xffafaf, 30, 60, 5, 3.5F), OVAL(0xffafaf, 76, 60, 5, 3.5F),
    OVAL(0x262626, 53, 56, 5.5F, 3.5F), OVAL(0xff5f5f, 53, 67, 4, 4),
    LINE(0x262626, 2.4F, "M45 62 49 64 53 62 57 64 61 62"),
    /* scarf, a flower and a butterfly */
    LINE(0xff0000, 6, "M36 75 53 79 70 75"), SHAPE(0xd70000, "M60 79 68 77 73 93 64 95"),
    DISC(0xff5faf, 91, 86, 7), DISC(0xffff00, 91, 86, 3),
    SHAPE(0xaf5fff, "M88 40 99 52 99 40 88 52"),
    END,
};

static const struct figure lighthouse[] = {
    BAND(0x5f00af, 0xff5f87, 0, 35), BAND(0xff5f87, 0xffd75f, 35, 62.5F),
    DISC(0xffffaf, 37, 58, 14),
    SHAPE(0xffff87, "M76 17 30 3 30 22"),
    DISC(0xffffff, 11, 11, 7), DISC(0x87009f, 15, 9, 6),
    LINE(0xffd7d7, 6, "M3 38 22 38"), DISC(0xffd7d7, 12, 34, 5),
    LINE(0x3a1c5f, 2.2F, "M40 33 44 31 48 35 52 31 56 33"),
    BAND(0x00afd7, 0x005faf, 62.5F, 100),
    BOX(0xffd75f, 25, 65, 25, 2.5F), BOX(0xffd75f, 30, 70, 15, 2.5F),
    /* the rock and the tower */
    SHAPE(0x444444, "M54 100 60 82 68 74 100 70 100 100"),
    SHAPE(0x00af5f, "M61 81 68 73 100 68 100 82 84 80 72 85"),
    SHAPE(0xffffff, "M70 25 84 25 88 76 66 76"),
    SHAPE(0xd70000, "M69.2 35 84.8 35 85.6 45 68.4 45"),
    SHAPE(0xd70000, "M67.6 55 86.4 55 87.2 65 66.8 65"),
    BOX(0x262626, 75, 67.5F, 5, 8.5F), BOX(0x262626, 67.5F, 22.5F, 20, 3),
    BOX(0xffff00, 72.5F, 12.5F, 10, 10), SHAPE(0xd70000, "M68 13 77.5 3 87 13"),
    DISC(0xffffff, 94, 7, 2), DISC(0xff875f, 89, 91, 4.5F),
    /* a boat and a fish */
    SHAPE(0xffffff, "M14 56 14 81 2 81"), SHAPE(0xff5f00, "M16 52 29 81 16 81"),
    SHAPE(0x5f0000, "M1 83 30 83 25 91 6 91"),
    OVAL(0xffaf00, 41, 88, 6.5F, 4), SHAPE(0xffaf00, "M45 88 53 83 53 93"),
    LINE(0xd7ffff, 2.2F, "M54 72 58 69 62 71"),
    END,
};

static const struct figure rocket[] = {
    BAND(0x00005f, 0x5f0087, 0, 100),
    /* a ringed planet, the sun and the earth */
    DISC(0xffaf5f, 19, 19, 13), LINE(0xd75f00, 3, "M10 15 25 10"), LINE(0xffffd7, 3.4F, "M2 28 18 23 37 12"),
    DISC(0xff5f00, 102, 98, 30), DISC(0xffaf00, 102, 98, 23), DISC(0xffff5f, 102, 98, 14),
    DISC(0x0087ff, 52, 93, 15), OVAL(0x00d75f, 47, 87, 6, 5), OVAL(0x00d75f, 59, 96, 5, 6),
    DISC(0xd0d0d0, 89, 50, 8), DISC(0x8a8a8a, 86, 47, 2.6F), DISC(0x8a8a8a, 92, 53, 2),
    /* a comet, a saucer and stars */
    SHAPE(0x00afff, "M48 5 50 13 68 1"), DISC(0xd7ffff, 48, 9, 4),
    DISC(0x87ffff, 10, 47, 4), OVAL(0x5fff00, 10, 51, 9, 3.2F),
    SHAPE(0xffff00, "M30 26 32 31 37 33 32 35 30 40 28 35 23 33 28 31"),
    DISC(0xff5fd7, 71, 69, 4.5F), DISC(0xffffff, 94, 29, 2), DISC(0xffffff, 6, 66, 1.8F),
    DISC(0xffffff, 94, 6, 1.6F), DISC(0x5fffd7, 29, 93, 3),
    /* the rocket */
    SHAPE(0xff5f00, "M27 60 40 73 26 84 4 96 16 74"), SHAPE(0xffff00, "M30 63 37 70 16 84"),
    SHAPE(0xff0000, "M46 38 30 42 19 56 34 56"), SHAPE(0xd70000, "M62 54 58 70 44 81 44 66"),
    SHAPE(0xffffff, "M29 58 44 37 62 22 78 38 63 56 42 71"),
    SHAPE(0xc6c6c6, "M38 67 60 52 74 34 78 38 63 56 42 71"),
    SHAPE(0xff0000, "M62 22 74 15 88 12 85 26 78 38"),
    DISC(0x585858, 58, 41, 8), DISC(0x00d7ff, 58, 41, 5.5F), LINE(0x585858, 4, "M29 60 40 71"),
    END,
};

static const struct figure balloons[] = {
    BAND(0x0087ff, 0xd7ffff, 0, 70),
    DISC(0xffd700, 6, 6, 15), DISC(0xffff87, 6, 6, 9),
    LINE(0xffffff, 7, "M70 11 84 11"), DISC(0xffffff, 76, 7, 5.5F),
    LINE(0x262626, 2.2F, "M88 5 91 4 94 7 97 4"),
    /* mountains and fields */
    SHAPE(0x875faf, "M0 52 11 38 40 74 0 74"), SHAPE(0xffffff, "M4 47 11 38 19 48 12 46"),
    SHAPE(0x5f5faf, "M56 74 86 47 100 60 100 74"), SHAPE(0xffffff, "M78 54 86 47 94 55 86 53"),
    OVAL(0x87d700, 20, 86, 55, 22), OVAL(0x00af00, 88, 92, 50, 25),
    SHAPE(0x00afff, "M52 74 57 74 56 84 66 100 44 100 49 86"),
    SHAPE(0xffd700, "M0 87 32 84 36 100 0 100"), LINE(0xd78700, 2.4F, "M20 88 22 99"), LINE(0xd78700, 2.4F, "M28 87 31 99"),
    DISC(0xff0000, 7, 93, 4), DISC(0x005f00, 8, 72, 7), BOX(0x5f0000, 7, 77, 2.5F, 7),
    OVAL(0xffffff, 28, 75, 5.5F, 4), DISC(0x262626, 34, 74, 2.4F),
    BOX(0xffffd7, 72.5F, 80, 20, 12.5F), SHAPE(0xd70000, "M69 80 82.5 68 96 80"),
    BOX(0x875f00, 77.5F, 85, 5, 7.5F), BOX(0x0087ff, 85, 82.5F, 5, 5),
    /* two balloons */
    SHAPE(0xff0000, "M27 40 67 40 53 56 41 56"), OVAL(0xff0000, 47, 27, 24, 23),
    OVAL(0xffd700, 47, 29, 16, 25), OVAL(0x00af87, 47, 29, 7, 25.5F), BOX(0x5f00af, 40, 52.5F, 15, 3.5F),
    LINE(0x5f0000, 1.4F, "M42 56 44 63"), LINE(0x5f0000, 1.4F, "M53 56 51 63"), BOX(0x875f00, 42.5F, 62.5F, 10, 7.5F),
    SHAPE(0xff5fd7, "M79 32 95 32 87 42"), DISC(0xff5fd7, 87, 27, 9), BOX(0xffffff, 78, 25, 18, 4), BOX(0x875f00, 85, 42.5F, 5, 3.5F),
    SHAPE(0xff8700, "M12 21 18 27 12 35 6 27"),
    END,
};

static const struct figure reef[] = {
    BAND(0x5fffff, 0x005faf, 0, 100),
    OVAL(0xffd787, 30, 102, 60, 16), OVAL(0xd7af5f, 90, 104, 35, 14),
    LINE(0x00af00, 5, "M8 92 5 78 10 64 5 50"), LINE(0x5fd700, 4, "M16 90 19 80 15 70"),
    LINE(0xff5f87, 5, "M86 94 86 78 78 68"), LINE(0xff5f87, 5, "M86 82 95 72 94 62"),
    /* a jellyfish, a small fish and bubbles */
    LINE(0xd787ff, 2.4F, "M78 18 76 26 79 33"), LINE(0xd787ff, 2.4F, "M85 18 87 27 84 36"), LINE(0xd787ff, 2.4F, "M92 18 94 31"),
    OVAL(0xaf00ff, 85, 13, 12, 9), DISC(0xffd7ff, 81, 10, 2.6F),
    SHAPE(0x0000d7, "M44 10 34 3 34 17"), OVAL(0xffff00, 52, 10, 10, 6.5F), DISC(0x262626, 57, 9, 1.8F),
    DISC(0xffffff, 12, 30, 3.5F), DISC(0xffffff, 15, 13, 6.5F), DISC(0x87ffff, 16, 14, 4),
    /* a clownfish */
    SHAPE(0x262626, "M68 50 89 35 89 63"), SHAPE(0xff8700, "M66 50 86 39 86 59"),
    SHAPE(0xd75f00, "M36 34 48 23 64 38"), SHAPE(0xd75f00, "M42 64 56 75 60 61"),
    OVAL(0xff5f00, 46, 50, 28, 18),
    LINE(0x262626, 10, "M39 37 42 50 39 63"), LINE(0xffffff, 6, "M39 36 42 50 39 64"),
    LINE(0x262626, 9, "M60 39 58 50 60 61"), LINE(0xffffff, 5, "M60 38 58 50 60 62"),
    DISC(0xffffff, 28, 46, 4.5F), DISC(0x262626, 27, 46, 2.8F), LINE(0x870000, 2, "M20 55 26 57"),
    /* a starfish and a crab */
    SHAPE(0xaf00af, "M35 79 38 86 46 86 40 91 42 98 35 94 28 98 30 91 24 86 32 86"),
    OVAL(0xff0000, 63, 91, 8, 5), DISC(0xff0000, 54, 84, 3.2F), DISC(0xff0000, 72, 84, 3.2F),
    END,
};

static const struct figure pagoda[] = {
    BAND(0x00005f, 0x875fd7, 0, 80),
    DISC(0xffffd7, 80, 19, 15), DISC(0xd7d7af, 75, 15, 3.5F), DISC(0xd7d7af, 85, 24, 4),
    LINE(0xafafff, 5, "M76 39 98 39"), DISC(0xffffff, 59, 7, 1.8F),
    SHAPE(0x005f87, "M58 80 84 50 100 66 100 80"), SHAPE(0x005f5f, "M0 58 30 80 0 80"),
    BAND(0x0087af, 0x00005f, 80, 100), BOX(0xffffd7, 72.5F, 85, 17.5F, 2.5F),
    /* three storeys */
    LINE(0xffd700, 2.6F, "M46 6 46 20"),
    BOX(0xd70000, 37.5F, 25, 17.5F, 17), BOX(0xffff5f, 42.5F, 30, 7.5F, 7.5F),
    SHAPE(0x00af87, "M46 15 55 23 65 21 60 28 32 28 27 21 37 23"),
    BOX(0xd70000, 35, 44, 22.5F, 18), BOX(0xffff5f, 37.5F, 50, 7.5F, 6), BOX(0xffaf00, 47.5F, 50, 7.5F, 6),
    SHAPE(0xffaf00, "M38 38 54 38 61 42 70 40 65 47 27 47 22 40 31 42"),
    BOX(0xd70000, 30, 63, 32.5F, 17), BOX(0xffd75f, 42.5F, 70, 7.5F, 10),
    SHAPE(0x00af87, "M35 57 57 57 66 61 76 59 70 67 22 67 16 59 26 61"),
    BOX(0xbcbcbc, 22.5F, 80, 47.5F, 5),
    /* blossom, a lantern, a lotus and a carp */
    LINE(0x875f5f, 3, "M0 18 14 12 28 5"), DISC(0xffafd7, 6, 10, 5), DISC(0xff87d7, 18, 13, 5), DISC(0xffd7ff, 28, 6, 4.5F),
    LINE(0xffd700, 1.6F, "M10 16 10 50"), OVAL(0xff0000, 10, 35, 7.5F, 7), OVAL(0xff8700, 10, 35, 3, 7),
    OVAL(0x00af00, 12, 94, 10, 4), SHAPE(0xff87af, "M4 84 9 87 12 81 15 87 20 84 16 93 8 93"),
    OVAL(0xff8700, 52, 93, 8, 3.5F), SHAPE(0xffffff, "M46 93 37 88 37 98"),
    END,
};

static const struct figure fox[] = {
    BAND(0x87d7ff, 0xffffd7, 0, 75),
    DISC(0xffd700, 50, 6, 10),
    SHAPE(0x008787, "M90 2 100 26 80 26"), SHAPE(0x005f5f, "M90 16 104 54 76 54"), BOX(0x5f0000, 87.5F, 54, 5, 21),
    BOX(0x875f00, 5, 20, 7.5F, 58), DISC(0xd70000, 6, 8, 15), DISC(0xffaf00, 2, 27, 11),
    BAND(0x87d700, 0x008700, 70, 100),
    /* tail, body and head */
    LINE(0xd75f00, 17, "M60 90 77 85 82 72"), SHAPE(0xffffff, "M73 71 84 55 91 72 85 69 81 74"),
    OVAL(0xff5f00, 48, 86, 19, 25), SHAPE(0xffffff, "M37 66 59 66 48 90"),
    BOX(0x3a3a3a, 35, 90, 8, 10), BOX(0x3a3a3a, 53, 90, 8, 10),
    SHAPE(0xff5f00, "M22 42 22 11 44 27"), SHAPE(0x3a3a3a, "M26 33 26 18 37 27"),
    SHAPE(0xff5f00, "M74 42 74 11 52 27"), SHAPE(0x3a3a3a, "M70 33 70 18 59 27"),
    SHAPE(0xffffff, "M15 50 81 50 66 63 48 70 30 63"),
    SHAPE(0xff8700, "M15 50 26 32 48 24 70 32 81 50 60 51 48 66 36 51"),
    DISC(0x262626, 36, 44, 3.6F), DISC(0x262626, 60, 44, 3.6F), DISC(0x262626, 48, 64, 4),
    /* a toadstool and flowers */
    BOX(0xffffd7, 11, 85, 6.5F, 12), OVAL(0xff0000, 14, 82, 11, 7), DISC(0xffffff, 10, 81, 2), DISC(0xffffff, 18, 80, 2),
    DISC(0x5f5fff, 93, 93, 5), DISC(0xffff00, 93, 93, 2), DISC(0xff5fd7, 21, 67, 3.5F),
    END,
};

static const struct figure train[] = {
    BAND(0x00afff, 0xffffaf, 0, 80),
    /* a rainbow */
    DISC(0xff0000, 100, 52, 50), DISC(0xffaf00, 100, 52, 45), DISC(0xffff00, 100, 52, 40), DISC(0x00d700, 100, 52, 35),
    DISC(0x5f5fff, 100, 52, 30), DISC(0xafd7d7, 100, 52, 25),
    OVAL(0x87d700, 10, 82, 50, 26), OVAL(0x00af5f, 95, 82, 45, 34), BAND(0x5faf00, 0x008700, 84, 100),
    DISC(0xffffff, 25, 25, 6), DISC(0xeeeeee, 34, 14, 8), DISC(0xffffff, 47, 8, 9),
    DISC(0xffd700, 6, 7, 11), LINE(0x262626, 2.2F, "M2 36 6 34 9 38 13 34"),
    /* the engine */
    SHAPE(0x262626, "M17 33 33 33 29 52 21 52"), BOX(0xffd700, 16, 32.5F, 18, 3.5F), DISC(0xffd700, 43, 50, 6),
    LINE(0x005fd7, 22, "M22 61 56 61"), BOX(0xffd700, 32.5F, 50, 2.5F, 22), DISC(0xffff87, 10, 58, 4),
    BOX(0xd70000, 55, 37.5F, 27.5F, 37.5F), BOX(0x262626, 51, 32.5F, 35, 5.5F), BOX(0xd7ffff, 61, 42.5F, 15, 12.5F),
    DISC(0xffaf87, 68, 51, 4), BOX(0xff8700, 87.5F, 57.5F, 12.5F, 20),
    SHAPE(0x870000, "M12 71 90 71 90 77 18 77 18 84 3 84"),
    DISC(0x262626, 28, 80, 7.5F), DISC(0xffffff, 28, 80, 3), DISC(0x262626, 45, 80, 7.5F), DISC(0xff5f5f, 45, 80, 3),
    DISC(0x262626, 69, 76, 11.5F), DISC(0xffd700, 69, 76, 6), DISC(0x262626, 96, 82, 5.5F),
    BOX(0x875f00, 0, 87.5F, 100, 2.5F), DISC(0xff5fd7, 10, 95, 3.5F), DISC(0xffffff, 38, 95, 3), DISC(0xffff00, 62, 95, 3), DISC(0x5f5fff, 88, 95, 3.5F),
    END,
};
/* clang-format on */

const struct scene scenes[SCENE_COUNT] = {
    {N_("panda"), panda, 0},   {N_("lighthouse"), lighthouse, 0},
    {N_("rocket"), rocket, 0}, {N_("balloons"), balloons, 0},
    {N_("reef"), reef, 0},     {N_("pagoda"), pagoda, 0},
    {N_("fox"), fox, 0},       {N_("train"), train, 0},
};
