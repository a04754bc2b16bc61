#include "picture/art/paintings.h"

/* clang-format off */
const struct figure panda_face[] = {
    DISC(INK, 23, 25, 16, TWIN),
    OVAL(WHITE, 50, 56, 42, 36),
    OVAL(INK, 32, 53, 11, 15, TURN(28), TWIN),
    DISC(WHITE, 35, 50, 3, TWIN),
    SHAPE(INK, "M44 66 56 66 50 71Z", SWELL(2)),
    LINE(INK, 2.5F, "M50 71 Q50 81 41 78", TWIN),
    END,
};

const struct figure frog_face[] = {
    DISC(0x00af00, 29, 31, 18, TWIN),
    OVAL(0x00af00, 50, 60, 44, 29),
    OVAL(0x87ff5f, 50, 88, 38, 20, INSIDE),
    DISC(WHITE, 29, 31, 12, TWIN), DISC(INK, 31, 32, 7.5F, TWIN),
    DISC(WHITE, 29, 29, 2.3F), DISC(WHITE, 67, 29, 2.3F),
    SHAPE(0x5f0000, "M22 59 Q50 69 78 59 C70 84 30 84 22 59Z"),
    OVAL(0xff5f5f, 50, 78, 14, 8, INSIDE),
    DISC(0x005f00, 45, 51, 2, TWIN),
    END,
};

const struct figure whale_face[] = {
    LINE(0x0087ff, 6, "M36 36 Q36 8 21 17 M36 36 Q36 8 51 17"),
    SHAPE(0x005fd7, "M6 64 C6 28 54 30 64 56 C69 66 77 62 76 47 Q62 42 63 26 Q76 27 80 35 "
                    "Q85 27 95 27 Q97 42 87 48 C90 74 70 89 42 89 C20 89 6 80 6 64Z"),
    SHAPE(WHITE, "M0 68 Q30 78 48 72 Q62 78 64 95 L0 95Z", INSIDE),
    OVAL(0x0000af, 54, 76, 12, 6, TURN(45)),
    DISC(WHITE, 29, 59, 6), DISC(INK, 28, 59, 3.6F),
    END,
};

const struct figure fox_face[] = {
    SHAPE(0xff5f00, "M12 50 Q7 26 13 8 Q32 12 43 30Z", TWIN),
    SHAPE(0x5f0000, "M18 42 Q14 28 18 17 Q29 21 34 31Z", TWIN),
    SHAPE(0xff5f00, "M6 60 C14 12 86 12 94 60 Q76 78 50 92 Q24 78 6 60Z"),
    SHAPE(WHITE, "M0 56 C26 50 42 62 46 84 L50 84 50 98 0 80Z", TWIN, INSIDE),
    OVAL(INK, 34, 52, 5, 6.5F, TWIN), DISC(WHITE, 35, 50, 1.8F, TWIN),
    OVAL(INK, 50, 85, 8.5F, 7),
    END,
};

const struct figure bee_face[] = {
    OVAL(0x5fd7ff, 44, 26, 12, 19, TURN(-15)), OVAL(0x00afff, 66, 28, 12, 20, TURN(30)),
    SHAPE(INK, "M82 56 96 65 82 72Z"),
    LINE(INK, 3, "M23 46 Q23 32 14 27"), DISC(INK, 13, 26, 4.5F),
    OVAL(0xffd700, 47, 64, 40, 26),
    BOX(INK, 38, 30, 12, 65, INSIDE), BOX(INK, 62, 30, 13, 65, INSIDE), OVAL(INK, 47, 64, 40, 26, HOLLOW(2.5F)),
    DISC(INK, 24, 59, 4.5F), LINE(INK, 2.5F, "M17 70 Q23 76 29 71"),
    END,
};

const struct figure octopus_face[] = {
    LINE(0xaf005f, 11, "M34 54 C24 74 10 74 11 58", TWIN),
    LINE(0xaf005f, 11, "M43 58 C43 84 32 92 24 85", TWIN),
    LINE(0xaf005f, 10, "M50 60 50 76"),
    SHAPE(0xd7005f, "M50 7 C86 7 86 46 68 62 Q50 70 32 62 C14 46 14 7 50 7Z"),
    OVAL(0xff87af, 37, 19, 8, 4, TURN(-30)),
    DISC(WHITE, 38, 41, 8.5F, TWIN), DISC(INK, 39, 42, 4.5F, TWIN),
    LINE(0x5f0000, 2.8F, "M44 55 Q50 60 56 55"),
    END,
};

const struct figure butterfly_face[] = {
    SHAPE(0x5f00d7, "M48 52 C14 46 8 76 22 86 C36 94 48 72 48 52Z", TWIN, RIM(0x00005f, 2.5F)),
    SHAPE(0x005fff, "M48 48 C38 20 10 8 8 22 C6 52 26 60 48 52Z", TWIN, RIM(0x00005f, 2.5F)),
    OVAL(0x87ffff, 24, 36, 11, 7, TURN(50), TWIN), DISC(0xffd700, 29, 73, 6, TWIN),
    LINE(INK, 2.5F, "M49 32 Q47 18 39 12", TWIN),
    OVAL(INK, 50, 56, 5, 24), DISC(INK, 50, 32, 6),
    END,
};

const struct figure penguin_face[] = {
    OVAL(INK, 21, 59, 8, 22, TURN(28), TWIN),
    SHAPE(INK, "M50 6 C76 6 74 32 78 56 C84 100 16 100 22 56 C26 32 24 6 50 6Z"),
    OVAL(WHITE, 50, 64, 20, 23), OVAL(WHITE, 41, 33, 10, 13, TWIN),
    DISC(INK, 41, 31, 3.6F, TWIN),
    SHAPE(0xff8700, "M43 40 57 40 50 49Z", SWELL(2)),
    OVAL(0xff8700, 35, 89, 12, 5.5F, TWIN),
    END,
};

const struct figure turtle_face[] = {
    LINE(0xafff5f, 14, "M36 66 33 79 M70 66 74 79 M30 62 Q20 58 19 46"),
    SHAPE(0xafff5f, "M84 60 96 68 82 71Z"), OVAL(0xafff5f, 18, 42, 13, 12),
    SHAPE(0x005f00, "M27 66 C26 8 90 8 89 66Z"),
    LINE(0x5faf00, 2.8F, "M50 36 66 36 72 48 66 59 50 59 44 48Z M50 36 43 24 M66 36 73 24 M44 48 26 48 "
                         "M72 48 92 48 M50 59 46 66 M66 59 70 66", INSIDE),
    LINE(0x008700, 8, "M28 66 88 66"),
    DISC(INK, 16, 39, 3.4F), LINE(0x005f00, 2, "M9 47 Q14 50 19 48"),
    END,
};

const struct figure ladybird_face[] = {
    LINE(INK, 3.5F, "M22 44 9 37 M18 60 7 61 M24 77 13 86 M44 18 35 7", TWIN),
    OVAL(INK, 50, 28, 20, 16), DISC(WHITE, 41, 21, 3.5F, TWIN),
    OVAL(0xff0000, 50, 60, 35, 33),
    LINE(INK, 4, "M50 20 50 98", INSIDE),
    DISC(INK, 33, 48, 8, TWIN), DISC(INK, 34, 73, 8, TWIN),
    END,
};

const struct figure elephant_face[] = {
    SHAPE(0x5f5f87, "M40 24 C8 0 0 34 9 56 C16 76 34 68 42 54Z", TWIN),
    OVAL(0x8787af, 21, 41, 9, 16, TURN(-8), TWIN),
    SHAPE(WHITE, "M33 56 Q24 74 29 82 Q36 74 43 62Z", TWIN),
    OVAL(0xafafd7, 50, 41, 24, 26, RIM(0x5f5f87, 1.5F)),
    LINE(0x5f5f87, 15, "M50 64 C48 90 62 90 69 83"),
    LINE(0xafafd7, 12, "M50 56 50 64 C48 90 62 90 69 83"),
    LINE(0x5f5f87, 2, "M46 62 54 62 M46 69 54 69"),
    DISC(INK, 39, 41, 4.2F, TWIN), DISC(WHITE, 40, 39.5F, 1.4F, TWIN),
    END,
};

const struct figure ghost_face[] = {
    SHAPE(WHITE, "M20 44 C18 -3 82 -3 80 44 Q88 44 93 38 Q94 56 81 62 L84 92 Q74 92 67 82 "
                 "Q58 93 50 93 Q42 93 33 82 Q26 92 16 92 L19 62 Q6 56 7 38 Q12 44 20 44Z"),
    OVAL(INK, 35, 37, 7, 10, TWIN), DISC(WHITE, 37, 33, 2, TWIN),
    OVAL(INK, 50, 65, 10, 9), OVAL(0xff5f87, 50, 73, 7, 6, INSIDE),
    END,
};

const struct figure snake_face[] = {
    LINE(0xd70000, 2.8F, "M78 24 88 25 94 20 M88 25 93 31"),
    LINE(0x005f00, 17, "M58 21 C14 14 14 52 50 52 C92 52 88 84 52 84 L32 84"),
    SHAPE(0x005f00, "M32 75.5 Q16 76 6 66 Q10 92 32 92.5Z"),
    LINE(0xafff00, 4.5F, "M38 23 35 25 M28 39 30 42 M46 52 50 52 M68 56 71 58 M75 74 73 77 M56 84 52 84 M35 84 31 84"),
    OVAL(0x005f00, 64, 22, 18, 14),
    DISC(0xffff5f, 65, 18, 5.5F), OVAL(INK, 66, 18, 2, 4),
    END,
};

const struct figure crab_face[] = {
    LINE(0xaf0000, 5, "M28 64 14 62 7 70 M28 71 17 74 13 84 M34 77 27 82 26 90 M30 56 Q19 52 19 38", TWIN),
    SHAPE(0xff0000, "M20 44 C2 42 2 16 15 10 L20 28 29 12 C40 22 36 42 20 44Z", TWIN),
    LINE(0xaf0000, 4, "M42 50 42 42", TWIN),
    OVAL(0xff0000, 50, 65, 29, 19), OVAL(0xff875f, 50, 87, 24, 10, INSIDE),
    DISC(WHITE, 42, 41, 6.5F, TWIN), DISC(INK, 42, 41, 3.4F, TWIN),
    LINE(0x5f0000, 2.8F, "M42 63 Q50 71 58 63"),
    END,
};

const struct figure pig_face[] = {
    SHAPE(0xff5f87, "M16 44 Q7 28 11 12 Q30 11 42 24Z", TWIN),
    OVAL(0xffd7d7, 50, 55, 40, 36),
    OVAL(0xffafaf, 21, 62, 7, 5, TWIN),
    OVAL(0xff5f87, 50, 66, 19, 14), OVAL(0x5f0000, 43, 66, 3.6F, 5.5F, TWIN),
    OVAL(INK, 32, 45, 4.5F, 5.5F, TWIN), DISC(WHITE, 33, 43, 1.6F, TWIN),
    END,
};
