#include "picture/art/paintings.h"

/* clang-format off */
const struct figure apple_face[] = {
    LINE(0x5f0000, 5.5F, "M50 34 Q50 18 43 11"),
    SHAPE(0x00af00, "M52 23 Q54 4 77 8 Q73 26 52 23Z"),
    SHAPE(0xd70000, "M50 31 C76 14 94 36 87 62 C81 84 66 97 50 89 C34 97 19 84 13 62 C6 36 24 14 50 31Z"),
    OVAL(0xff0000, 43, 50, 36, 35, INSIDE),
    LINE(0xffd7d7, 5, "M23 52 Q23 40 32 37"),
    END,
};

static const struct figure grape[] = {
    DISC(0x5f0087, 50, 50, 50), DISC(0x8700d7, 46, 45, 41), DISC(0xd7afff, 34, 31, 11),
    END,
};

const struct figure grapes_face[] = {
    LINE(0x875f00, 5, "M50 30 Q50 14 42 9"),
    SHAPE(0x008700, "M52 22 Q58 2 82 10 Q74 28 52 22Z"),
    SHAPE(0x5f005f, "M26 38 74 38 50 80Z"),
    GROUP(grape, 0, 50, 80, 28), GROUP(grape, 0, 37, 59, 29), GROUP(grape, 0, 63, 59, 29),
    GROUP(grape, 0, 25, 37, 29), GROUP(grape, 0, 75, 37, 29), GROUP(grape, 0, 50, 37, 29),
    END,
};

const struct figure watermelon_face[] = {
    SHAPE(0x008700, "M5 28 C5 100 95 100 95 28Z"),
    SHAPE(0xafff87, "M12 27 C13 89 87 89 88 27Z", INSIDE),
    SHAPE(0xff005f, "M16 27 C18 83 82 83 84 27Z", INSIDE),
    OVAL(INK, 29, 41, 2.6F, 4.4F, TURN(35), TWIN), OVAL(INK, 39, 55, 2.6F, 4.4F, TURN(20), TWIN),
    OVAL(INK, 50, 41, 2.6F, 4.4F),
    END,
};

const struct figure burger_face[] = {
    SHAPE(0xffaf5f, "M12 74 88 74 Q88 90 72 90 L28 90 Q12 90 12 74Z"),
    LINE(0x5f0000, 16, "M16 67 84 67"),
    SHAPE(0xffff00, "M12 56 88 56 88 60 72 61 60 72 46 61 12 60Z"),
    LINE(0xff0000, 8, "M15 53 85 53"),
    LINE(0x008700, 7, "M10 47 Q17 53 23 47 Q30 53 37 47 Q43 53 50 47", TWIN),
    SHAPE(0xffaf5f, "M11 46 C9 0 91 0 89 46Z"), OVAL(0xffd787, 42, 22, 34, 15, INSIDE),
    OVAL(0xaf5f00, 34, 26, 3, 1.6F, TURN(-25), TWIN), OVAL(0xaf5f00, 50, 20, 3, 1.6F),
    OVAL(0xaf5f00, 50, 32, 3, 1.6F),
    END,
};

const struct figure banana_face[] = {
    LINE(0x5f5f00, 8, "M73 24 71 11"),
    SHAPE(0xffff00, "M67 21 80 19 C102 56 68 108 10 80 L9 71 C44 70 68 54 67 21Z", RIM(0x875f00, 1.6F)),
    SHAPE(0xffd700, "M75 18 C86 60 52 88 6 75 L6 99 99 99 99 18Z", INSIDE),
    OVAL(0x5f0000, 10, 75.5F, 3.5F, 6),
    END,
};

static const struct figure upright_pizza[] = {
    SHAPE(0xffd700, "M16 25 Q50 10 84 25 L50 92Z", SWELL(2)),
    DISC(0xd70000, 70, 42, 9.5F, INSIDE), DISC(0xd70000, 39, 37, 8.5F), DISC(0xd70000, 48, 62, 8.5F),
    OVAL(0x008700, 55, 46, 4, 2.2F, TURN(50)), OVAL(0x008700, 51, 78, 3.4F, 2, TURN(-40)),
    LINE(0xaf5f00, 13, "M16 22 Q50 6 84 22"), LINE(0xd7875f, 4, "M22 18 Q38 11 54 12"),
    END,
};

const struct figure pizza_face[] = {
    GROUP(upright_pizza, 0, 53, 55, 98, TURN(-55)),
    END,
};

const struct figure ice_cream_face[] = {
    SHAPE(0x875f00, "M27 52 73 52 50 93Z", SWELL(1.5F)),
    LINE(0xd7af5f, 2.2F, "M30 58 60 84 M44 54 68 74", TWIN, INSIDE),
    LINE(0xffafd7, 18, "M31 47 69 47"), LINE(0xffffd7, 17, "M37 32 63 32"),
    SHAPE(WHITE, "M38 27 C34 14 52 16 51 5 C64 10 68 20 61 27Z"),
    LINE(0xff87af, 2.2F, "M34 41 Q52 43 68 38 M41 27 Q52 28 62 24"),
    END,
};

const struct figure carrot_face[] = {
    LINE(0x008700, 9, "M64 36 69 11 M64 36 89 31"), LINE(0x00af00, 9, "M64 36 85 15"),
    SHAPE(0xff5f00, "M45 31 C60 14 86 40 69 55 Q42 80 13 92 Q6 94 8 87 Q20 58 45 31Z"),
    LINE(0xaf0000, 3, "M36 38 47 48 M58 68 48 58 M21 60 30 68", INSIDE),
    END,
};

const struct figure doughnut_face[] = {
    DISC(0xffd787, 50, 51, 28, HOLLOW(30)),
    DISC(0x5f0000, 50, 49, 25, HOLLOW(20)), DISC(0x5f0000, 50, 23, 11.5F, AROUND(9)),
    LINE(WHITE, 3.4F, "M33 25 39 22 M73 56 77 51 M31 68 35 72"),
    LINE(0x5fffff, 3.4F, "M58 21 63 25 M21 50 24 55 M63 72 68 69"),
    LINE(0xffff00, 3.4F, "M73 35 75 40 M47 76 53 77 M24 38 29 36"),
    END,
};

const struct figure aubergine_face[] = {
    SHAPE(0x5f005f, "M18 30 C24 14 42 14 48 30 C53 44 66 46 78 52 C102 66 88 98 58 91 C28 84 12 52 18 30Z"),
    SHAPE(0x870087, "M10 20 C26 70 60 86 99 70 L99 10Z", INSIDE),
    LINE(0xd787ff, 4.5F, "M55 51 Q64 56 73 59"),
    LINE(0x008700, 6, "M28 21 Q24 12 17 9"),
    SHAPE(0x00af00, "M13 44 C8 12 46 4 54 31 L40 28 37 43 26 33Z"),
    END,
};

const struct figure cherries_face[] = {
    LINE(0x005f00, 4.5F, "M29 54 Q36 26 58 11 Q70 32 71 58"),
    SHAPE(0x008700, "M58 11 Q80 2 92 24 Q68 30 58 11Z"),
    DISC(0xaf0000, 72, 72, 20), DISC(0xd70000, 27, 67, 20),
    OVAL(WHITE, 19, 59, 5, 3, TURN(-45)), OVAL(0xffd7d7, 64, 64, 5, 3, TURN(-45)),
    END,
};

const struct figure pineapple_face[] = {
    SHAPE(0x005f00, "M50 46 Q28 42 20 26 Q34 25 39 31 Q30 20 31 10 Q46 16 50 30Z", TWIN),
    SHAPE(0x008700, "M50 44 Q36 26 50 4 Q64 26 50 44Z"),
    OVAL(0xffd700, 50, 65, 27, 29), OVAL(0xffaf00, 78, 76, 20, 36, INSIDE),
    LINE(0xaf5f00, 2.6F, "M20 70 50 100 M20 50 70 100 M20 30 80 90 M40 30 80 70", TWIN, INSIDE),
    END,
};
