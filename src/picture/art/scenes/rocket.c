#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure ship[] = {
    SHAPE(0xff5f00, "M41 70 C30 88 44 104 50 124 C56 104 70 88 59 70Z"),
    SHAPE(0xffd700, "M43 70 C37 84 46 96 50 109 C54 96 63 84 57 70Z"),
    SHAPE(0xffffd7, "M45 70 Q43 82 50 93 Q57 82 55 70Z"),
    SHAPE(0x8787af, "M41 66 59 66 61 74 39 74Z"),
    SHAPE(0xff0000, "M37 43 C22 50 19 66 23 81 Q28 69 41 65Z", TWIN),
    SHAPE(0x870000, "M38 52 Q24 60 23 81 L42 68Z", TWIN, INSIDE, SHEER(50), FINE),
    SHAPE(WHITE, "M50 -4 C72 16 69 48 60 69 L40 69 C31 48 28 16 50 -4Z"),
    SHAPE(0xff0000, "M30 -5 70 -5 70 13 Q50 20 30 13Z", INSIDE),
    SHAPE(0xffaf00, "M30 59 Q50 64 70 59 L70 63 Q50 68 30 63Z", INSIDE),
    SHAPE(0x5f00af, "M50 -4 C62 18 60 48 55 70 L75 70 75 -4Z", INSIDE, SHEER(78)),
    LINE(WHITE, 1.2F, "M46 4 Q43 8 41.5 12", FINE),
    OVAL(0xd70000, 50, 65, 2, 15),
    DISC(0x00d7ff, 50, 32, 8, RIM(0x5f5f87, 2.6F)),
    OVAL(0x0087d7, 54, 36, 8, 7, INSIDE, FINE), LINE(WHITE, 1.3F, "M44.6 32 Q45 27 50 26.6", FINE),
    DISC(0xafafd7, 50, 45.5F, 0.7F, FINE), DISC(0xafafd7, 44, 45, 0.7F, TWIN, FINE),
    DISC(0xafafd7, 38.5F, 44, 0.7F, TWIN, FINE),
    END,
};

static const struct figure saturn[] = {
    OVAL(0xffd7af, 50, 50, 48, 12, HOLLOW(6)),
    DISC(0xffaf5f, 50, 50, 29),
    LINE(0xd75f00, 5, "M20 32 Q50 42 80 32 M20 66 Q50 78 80 66", INSIDE),
    LINE(0xffd787, 3, "M20 42 Q50 52 80 42", INSIDE, FINE),
    SHAPE(0x5f005f, "M60 18 C84 50 60 78 24 72 L50 90 90 70 90 20Z", INSIDE, SHEER(70), FINE),
    LINE(0xffffd7, 6, "M2 50 C2 66 98 66 98 50"),
    END,
};

static const struct figure saucer[] = {
    DISC(0x87ffff, 50, 42, 23), DISC(0x00af00, 50, 39, 11, FINE), DISC(INK, 45.5F, 38, 2.4F, TWIN, FINE),
    OVAL(0x5fff00, 50, 58, 48, 14), OVAL(0x00af5f, 50, 72, 48, 10, INSIDE, FINE),
    DISC(WHITE, 24, 55, 3.6F, TWIN, FINE), DISC(WHITE, 50, 57, 3.6F, FINE),
    END,
};

const struct figure rocket_scene[] = {
    BOX(0x00005f, 0, 0, 100, 100),
    SHAPE(0x5f0087, "M0 70 C16 72 14 44 36 42 C52 40 48 22 68 22 C84 22 86 34 100 30 L100 100 0 100Z"),
    SHAPE(0x8700af, "M0 88 C20 92 30 80 44 74 C60 68 62 56 76 58 C88 60 92 64 100 60 L100 100 0 100Z"),
    LINE(WHITE, 0.7F, "M4 5 4.1 5 M33 4 33.1 4 M27 34 27.1 34 M3 35 3.1 35 M12 55 12.1 55 M73 4 73.1 4 M97 20 97.1 20 "
                      "M84 38 84.1 38 M4 75 4.1 75 M14 63 14.1 63 M62 74 62.1 74 M82 65 82.1 65 M35 84 35.1 84 "
                      "M56 17 56.1 17 M97 40 97.1 40 M74 56 74.1 56 M22 97 22.1 97", FINE),
    LINE(0x87afff, 0.45F, "M10 3 10.1 3 M26 2 26.1 2 M13 36 13.1 36 M48 20 48.1 20 M80 6 80.1 6 "
                          "M91 22 91.1 22 M2 58 2.1 58 M9 69 9.1 69 M79 46 79.1 46 M68 60 68.1 60 M96 64 96.1 64", FINE),
    GROUP(saturn, 0, 20, 18, 39, TURN(-22)),
    /* the sun, the earth and the moon */
    DISC(0xff5f87, 101, 99, 34, SHEER(60), FINE), DISC(0xff5f00, 101, 99, 28), DISC(0xffaf00, 101, 99, 23),
    DISC(0xffff5f, 101, 99, 16),
    DISC(0x5fd7ff, 53, 95, 17.5F, SHEER(65), FINE), DISC(0x0087ff, 53, 95, 16),
    SHAPE(0x5fd75f, "M38 84 Q46 78 52 82 Q54 86 49 87 Q46 89 50 92 Q54 96 48 101 L44 101 Q45 94 40 92Z "
                    "M60 82 Q56 87 60 89 Q55 92 58 96 Q62 96 62 101 L72 101 72 84Z", INSIDE),
    LINE(WHITE, 1.2F, "M50 89.5 56 89.5 M38 96 44 96 M61 86 66 86", INSIDE, FINE),
    DISC(0xd7d7d7, 89, 50, 8.5F), DISC(0x5f5f87, 95, 55, 8, INSIDE, SHEER(60), FINE),
    DISC(0x9e9e9e, 86, 47, 2.3F), DISC(0x9e9e9e, 92, 53, 1.7F), DISC(0x9e9e9e, 86.5F, 54, 1.1F, FINE),
    DISC(0x9e9e9e, 91.5F, 45.5F, 1, FINE),
    /* a comet, a visitor and stars */
    SHAPE(0x0087ff, "M46 7.5 Q58 2 73 0 Q60 6 50 14Z"), SHAPE(0x87ffff, "M47 8.5 63 3.6 49.5 13Z"),
    DISC(WHITE, 48, 10.8F, 3.3F),
    GROUP(saucer, 0, 9.5F, 45, 17, TURN(-14)),
    DISC(0xff5fd7, 71, 70, 5), LINE(0xffafff, 1.1F, "M65 69 Q71 71 77 67 M65 72.5 Q71 74.5 77 70.5", INSIDE, FINE),
    GROUP(sparkle, 0xffff00, 38, 26, 10), GROUP(sparkle, WHITE, 93, 30, 8), GROUP(sparkle, 0xffafff, 94, 6, 6),
    GROUP(sparkle, WHITE, 7, 66, 6), GROUP(sparkle, 0x5fffd7, 28, 91, 9),
    GROUP(ship, 0, 52, 47, 83, TURN(45)),
    END,
};
