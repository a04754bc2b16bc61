#include "picture/art/paintings.h"

/* clang-format off */
static const struct figure great_balloon[] = {
    LINE(0x5f0000, 0.9F, "M41 77 44 89 M47 77 48 89", TWIN),
    SHAPE(0xffd700, "M50 77 Q55 84 50 86 Q45 84 50 77Z", FINE),
    SHAPE(0xff0000, "M50 0 C92 0 96 42 72 62 L60 75 40 75 28 62 C4 42 8 0 50 0Z"),
    SHAPE(0xffaf00, "M50 0 C82 2 82 40 66 61 L57 75 43 75 34 61 C18 40 18 2 50 0Z"),
    SHAPE(0xffffd7, "M50 0 C70 4 69 40 60 61 L54.5 75 45.5 75 40 61 C31 40 30 4 50 0Z"),
    SHAPE(0x00afaf, "M50 0 C58 6 57 44 52 75 L48 75 C43 44 42 6 50 0Z"),
    SHAPE(0x5f005f, "M50 0 C92 0 96 42 72 62 L60 75 52 75 C72 50 88 12 50 0Z", SHEER(82), FINE),
    LINE(WHITE, 1.8F, "M20 27 Q21 16 29 10", SHEER(35), FINE),
    SHAPE(0x5f00af, "M38 72 Q50 75 62 72 L59.5 78 Q50 80 40.5 78Z"),
    SHAPE(0xaf5f00, "M42 89 58 89 56.5 99 43.5 99Z", SWELL(0.6F)),
    LINE(0xd7af5f, 0.6F, "M40 93 60 93 M40 96 60 96 M46.5 89 47 100 M50 89 50 100 M53.5 89 53 100", INSIDE, FINE),
    LINE(0x5f0000, 2.2F, "M42 89 58 89"),
    END,
};

static const struct figure small_balloon[] = {
    LINE(0x5f0000, 1.4F, "M42 74 45 90", TWIN, FINE),
    SHAPE(TINT, "M50 0 C92 0 96 42 72 62 L59 77 41 77 28 62 C4 42 8 0 50 0Z"),
    SHAPE(WHITE, "M10 24 26 32 38 25 50 34 62 25 74 32 90 24 90 38 74 46 62 39 50 48 38 39 26 46 10 38Z", INSIDE),
    SHAPE(0x5f005f, "M50 0 C88 12 72 50 52 78 L95 78 95 0Z", INSIDE, SHEER(82), FINE),
    BOX(0x875f00, 43, 87, 14, 11, SWELL(1)),
    END,
};

static const struct figure cottage[] = {
    BOX(0x870000, 68, 14, 9, 24),
    BOX(0xffffd7, 12, 48, 76, 42), BOX(0xd7af87, 12, 48, 76, 9, FINE),
    SHAPE(0xd70000, "M2 52 22 22 78 22 98 52Z"), LINE(0xaf0000, 1.5F, "M0 32 100 32 M0 42 100 42", INSIDE, FINE),
    SHAPE(0x875f00, "M24 90 24 70 C24 58 42 58 42 70 L42 90Z"), BOX(0x0087ff, 56, 62, 20, 17),
    LINE(WHITE, 1.8F, "M66 62 66 79 M56 70 76 70", FINE),
    END,
};

static const struct figure sheep[] = {
    LINE(0x303030, 7, "M36 60 36 84 M62 60 62 84"),
    DISC(WHITE, 50, 33, 14, AROUND(7)), OVAL(WHITE, 48, 50, 38, 20), OVAL(0x303030, 84, 42, 14, 11, TURN(40)),
    END,
};

const struct figure balloons_scene[] = {
    BAND(0x0087ff, 0xd7ffff, 0, 75),
    DISC(0xffffaf, 8, 8, 19, SHEER(75), FINE), DISC(0xffffaf, 8, 8, 14), DISC(0xffd700, 8, 8, 10.5F),
    GROUP(cloud, WHITE, 83, 9, 25), GROUP(cloud, WHITE, 22, 38, 22), GROUP(gull, 0x00005f, 94, 17, 7, FINE),
    GROUP(gull, 0x00005f, 26, 5, 6, TURN(-12), FINE),
    /* mountains */
    SHAPE(0xafafff, "M16 70 33 51 40 57 47 53 58 62 68 47 84 70Z"),
    SHAPE(0x8787d7, "M-6 62 11 41 38 72 -6 72Z M56 72 83 46 91 54 95 51 104 60 104 72Z"),
    SHAPE(WHITE, "M0 40 24 40 20 52 15 49 12 54 8 49 0 53Z M70 40 104 40 100 57 93 55 88 57 84 53 80 57 77 53 70 56Z", INSIDE),
    SHAPE(0x5f00af, "M11 41 13 52 10 58 18 72 40 72Z M83 46 85 55 82 61 88 72 104 72 104 50Z", INSIDE, SHEER(72)),
    /* fields and a river */
    SHAPE(0xafd75f, "M0 66 Q20 60 46 69 Q70 72 100 66 L100 100 0 100Z"),
    SHAPE(0x5faf00, "M46 78 Q70 62 100 69 L100 100 40 100Z"),
    SHAPE(0x87d700, "M0 76 Q24 70 56 80 L50 100 0 100Z"),
    SHAPE(0xffd75f, "M0 84 Q22 79 50 88 L40 100 0 100Z"),
    LINE(0xd7af00, 1.2F, "M6 82 Q2 88 -4 92 M14 81 Q10 92 2 102 M22 81 Q20 92 14 102 M30 82 Q29 92 26 102 "
                         "M38 83 37 100", INSIDE, FINE),
    SHAPE(0x008700, "M58 100 Q70 86 100 90 L100 100Z"),
    SHAPE(0x00afff, "M56 70 C44 74 62 78 52 83 C38 89 38 94 33 100 L60 100 C54 92 66 88 65 82 C64 76 52 74 59 70Z"),
    LINE(0xd7ffff, 0.7F, "M56 85 60 85 M46 91 52 91 M42 96 47 96 M50 94 54 94", FINE),
    GROUP(leafy_tree, 0x008700, 8, 70, 18), GROUP(pine, 0x005f5f, 68, 70, 10), GROUP(pine, 0x005f5f, 73, 68, 8, FINE),
    GROUP(pine, 0x005f00, 95, 76, 20), GROUP(cottage, 0, 81, 81, 21),
    GROUP(sheep, 0, 27, 74, 11), GROUP(sheep, 0, 38, 79, 7, FINE),
    GROUP(flower, 0xff0000, 8, 93, 9), GROUP(flower, 0xff0000, 17, 97, 5, FINE),
    GROUP(flower, WHITE, 68, 96, 4.5F), GROUP(flower, 0xffafd7, 90, 96, 5),
    GROUP(small_balloon, 0xff5fd7, 87, 33, 25), GROUP(small_balloon, 0x00af5f, 10, 31, 14),
    GROUP(small_balloon, 0xff8700, 70, 49, 10),
    GROUP(great_balloon, 0, 48, 36, 66),
    END,
};
