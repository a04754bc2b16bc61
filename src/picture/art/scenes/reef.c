#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure clownfish[] = {
    SHAPE(0xff8700, "M76 48 C84 30 99 30 98 50 C99 70 84 70 76 54Z", RIM(INK, 1.6F)),
    SHAPE(0xff8700, "M30 28 C36 12 52 14 56 26 C66 18 76 26 73 40Z M54 70 C62 82 76 74 73 60Z "
                    "M34 72 Q38 88 48 83 L48 70Z", RIM(INK, 1.6F)),
    LINE(0xd75f00, 0.9F, "M40 26 42 19 M47 26 49 20 M63 32 67 26 M84 47 94 40 M84 51 95 51 M84 55 94 61", FINE),
    SHAPE(0xff5f00, "M2 53 C8 18 56 16 82 44 L82 57 C56 82 12 84 2 53Z", RIM(INK, 1.6F)),
    SHAPE(0xff8700, "M0 56 Q40 72 84 50 L84 90 0 90Z", INSIDE, FINE),
    SHAPE(WHITE, "M24 20 Q35 50 24 82 L33 82 Q44 50 34 20Z M52 20 Q56 38 48 50 Q55 62 52 82 L61 82 Q66 50 61 20Z "
                 "M76 30 Q79 50 76 70 L84 70 84 30Z", RIM(INK, 1.6F), INSIDE),
    SHAPE(0xffaf00, "M39 57 C50 50 56 66 47 69 Q41 67 39 57Z", RIM(INK, 0.9F), FINE),
    DISC(WHITE, 17, 45, 6), DISC(INK, 16.2F, 45.3F, 4.1F), DISC(WHITE, 15, 43.6F, 1.3F, FINE),
    LINE(0x870000, 1.6F, "M4 56 Q10 62 17 57"),
    END,
};

static const struct figure tang[] = {
    SHAPE(0x005fd7, "M28 50 Q14 30 2 30 Q10 50 2 70 Q14 70 28 50Z M36 34 Q40 12 70 26Z M36 66 Q40 88 70 74Z"),
    SHAPE(TINT, "M20 50 C40 16 80 18 98 52 C80 82 40 84 20 50Z"),
    LINE(0x005fd7, 5, "M62 20 Q56 50 62 80 M46 20 Q42 50 46 80", INSIDE, FINE),
    DISC(INK, 78, 45, 5),
    END,
};

static const struct figure jellyfish[] = {
    LINE(0xffd7ff, 5, "M28 44 C18 62 36 72 26 90 M72 44 C82 58 66 70 76 86"),
    LINE(0xff87ff, 8, "M44 44 C34 62 54 76 42 98 M58 44 C66 60 50 70 60 88"),
    SHAPE(0xaf00ff, "M10 42 C8 -12 92 -12 90 42 Q82 54 70 46 Q60 56 50 47 Q40 56 30 46 Q18 54 10 42Z"),
    OVAL(0xd75fff, 44, 15, 34, 20, INSIDE, FINE), OVAL(0xffd7ff, 32, 15, 9, 4.5F, TURN(-35)),
    DISC(0x00005f, 39, 32, 3, TWIN, FINE), LINE(0x00005f, 2, "M45 37 Q50 42 55 37", FINE),
    END,
};

static const struct figure bubble[] = {
    DISC(WHITE, 50, 50, 46, SHEER(65)), DISC(WHITE, 50, 50, 46, HOLLOW(9)),
    LINE(WHITE, 9, "M24 48 Q26 28 46 24", FINE),
    END,
};

static const struct figure coral[] = {
    LINE(TINT, 11, "M52 100 Q54 60 44 40 Q38 26 42 10 M52 76 Q78 70 78 44 L80 26 M51 66 Q20 66 20 36"),
    LINE(TINT, 8, "M46 42 Q62 36 62 16 M76 54 Q92 52 93 38 M24 54 Q8 56 6 46 M40 28 Q28 26 27 16"),
    LINE(WHITE, 3, "M42 12 42 13 M80 28 80 29 M20 38 20 39 M62 18 62 19 M50 56 50 57 M68 68 68 69 M34 63 34 64",
         SHEER(40), FINE),
    END,
};

static const struct figure starfish[] = {
    SHAPE(TINT, "M50 6 62 40 50 54 38 40Z", SWELL(4), AROUND(5)),
    DISC(0xffd7ff, 50, 36, 3.4F, AROUND(5), FINE), DISC(0xffd7ff, 50, 22, 2.4F, AROUND(5), FINE),
    END,
};

const struct figure reef_scene[] = {
    BAND(0x5fffff, 0x005fd7, 0, 100),
    SHAPE(WHITE, "M20 0 30 0 16 80 0 80Z M42 0 48 0 50 84 36 84Z M60 0 70 0 92 80 70 80Z", SHEER(87), FINE),
    SHAPE(0xd7ffff, "M0 0 100 0 100 2 Q90 6 80 2 Q70 6 60 2 Q50 5 40 2 Q30 6 20 2 Q10 5 0 2Z", FINE),
    SHAPE(0x005faf, "M0 70 Q10 64 18 74 Q28 70 34 80 Q44 74 54 81 Q62 72 70 76 Q76 62 86 66 Q92 56 100 58 "
                    "L100 100 0 100Z"),
    GROUP(coral, 0x0087d7, 33, 79, 18, FINE), GROUP(coral, 0x875fd7, 70, 81, 17, TURN(-10)),
    SHAPE(0xffd787, "M0 89 Q24 82 50 88 Q76 92 100 86 L100 100 0 100Z"),
    SHAPE(0xd7af5f, "M0 97 Q20 94 44 98 Q70 100 80 95 Q90 92 100 94 L100 100 0 100Z"),
    /* weed, sponges and coral */
    SHAPE(0x00875f, "M6 94 C-6 76 10 66 2 54 Q-1 46 6 38 C4 50 14 54 11 66 C8 78 12 84 10 94Z"),
    SHAPE(0x5fd700, "M9 94 C8 82 18 80 14 70 Q12 64 17 59 C17 66 23 70 20 78 Q14 88 14 94Z"),
    LINE(0xffd700, 4.6F, "M20 94 Q19 88 21 83 M24 94 Q25 90 27 87"),
    OVAL(0xaf5f00, 21.2F, 82.4F, 1.5F, 0.9F, TURN(18), FINE), OVAL(0xaf5f00, 27.3F, 86.5F, 1.5F, 0.9F, TURN(35), FINE),
    SHAPE(0x5f5faf, "M0 100 0 93 Q6 88 13 92 Q24 90 28 98 L28 100Z"), OVAL(0x8787d7, 8, 92, 7, 2.5F, INSIDE, FINE),
    GROUP(coral, 0xff5f87, 87, 78, 29), SHAPE(0x5f5faf, "M79 97 Q82 89 90 91 Q98 88 102 97Z"),
    GROUP(starfish, 0xd700af, 38, 92, 14, TURN(-14)), GROUP(crab_face, 0, 60, 90, 17),
    DISC(WHITE, 49, 96, 1, FINE), DISC(0xff8787, 73, 94, 1.2F, FINE), DISC(0xd7af5f, 47, 91, 0.7F, FINE),
    GROUP(jellyfish, 0, 86, 19, 27, TURN(10)),
    GROUP(tang, 0xffff00, 56, 10, 21, TURN(-6)), GROUP(tang, 0xff0087, 32, 14, 20, TURN(-10)),
    GROUP(tang, 0xffff00, 68, 22, 7, FINE),
    GROUP(tang, 0xff8700, 10, 31, 17, TURN(8)), GROUP(bubble, 0, 11, 11, 11),
    GROUP(bubble, 0, 20, 22, 3.5F), GROUP(bubble, 0, 94, 52, 4), GROUP(bubble, 0, 96, 45, 2.4F, FINE),
    GROUP(clownfish, 0, 51, 49, 72, TURN(4)),
    END,
};
/* clang-format on */
