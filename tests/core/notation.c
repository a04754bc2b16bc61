#include <string.h>
#include <uchar.h>

#include "base/array.h"
#include "core/notation/boards.h"
#include "core/notation/moves.h"
#include "core/slide/deal.h"
#include "import/reader.h"
#include "suites.h"
#include "support/boards.h"
#include "support/require.h"

/* What came of reading some input to its end or its first fault. */
static struct {
    struct text boards; /* in the plain notation, with " + " between */
    struct text notes;
    bool failed;
    struct problem problem;
} outcome;

static const char *empty_marks;

/* A byte at a time, as a slow pipe might: every character is then split between reads. */
static long read_one_byte(void *context, char *buffer, size_t size)
{
    (void)size;
    struct source whole = source_from_bytes(context);
    return whole.read(whole.context, buffer, 1);
}

static const char *read_bytes(enum puzzle puzzle, struct bytes input, bool slowly)
{
    struct source source = source_from_bytes(&input);
    if (slowly)
        source.read = read_one_byte;
    struct board_reader *reader = board_reader_new(puzzle, empty_marks, source);
    struct read_board found;
    enum read_result result;
    text_clear(&outcome.boards);
    text_clear(&outcome.notes);
    while ((result = board_reader_next(reader, &found, &outcome.problem)) == READ_OK) {
        text_addf(&outcome.boards, "%s", outcome.boards.length ? " + " : "");
        board_write(&outcome.boards, puzzle, &found.board);
        for (int i = 0; i < found.notes.count; i++)
            text_addf(&outcome.notes, "%s\n", found.notes.list[i].message);
    }
    board_reader_free(reader);
    outcome.failed = result == READ_FAILED;
    return outcome.failed ? outcome.problem.message : text_string(&outcome.boards);
}

static const char *read_text(enum puzzle puzzle, const char *input)
{
    return read_bytes(puzzle, (struct bytes){input, strlen(input)}, false);
}

static const struct {
    enum puzzle puzzle;
    const char *input, *boards;
    const char *note; /* a part of it; NULL if there is to be none */
    const char *empty;
} accepted[] = {
    {PUZZLE_LINK, "ABA/CBC", "ABA/CBC"},
    {PUZZLE_LINK, "zZ.z/\n", "zZ.z/"},
    {PUZZLE_LINK, "ABBA\n", "ABBA/"},
    {PUZZLE_LINK, "# two\nAB\n# inside\nBA\n\n\nCC\nD0\n", "AB/BA + CC/D."},
    {PUZZLE_LINK, "AB\nBA\nCC/DD\nEE", "AB/BA + CC/DD + EE/"},
    {PUZZLE_LINK, "12 7 0 12", "AB.A/"},
    {PUZZLE_LINK, "12,7/7;12", "AB/BA"},
    {PUZZLE_LINK, "12\t7\n7\t12\n", "AB/BA"},
    {PUZZLE_LINK, "07 7 00 70", "AA.B/"},
    {PUZZLE_LINK, "cat,,dog\ndog,cat,\n", "A.B/BA."},
    {PUZZLE_LINK, "1A/A1", "BA/AB"},
    {PUZZLE_LINK, "🍎🐼/🐼🍎", "AB/BA"},
    {PUZZLE_LINK, "山水\n水山", "AB/BA"},
    {PUZZLE_LINK, "\u2764\ufe0f\u2764🇨🇳🇨🇦👍🏽👍/", "AABCDE/"},
    {PUZZLE_LINK, "\ufeffAB\r\nBA\r\n\r\nCC\r\n", "AB/BA + CC/"},
    {PUZZLE_LINK, "AB\rBA\r", "AB/BA"},
    {PUZZLE_LINK, "  AB \t\n  BA\u00a0\n", "AB/BA"},
    {PUZZLE_LINK, "12\u00a07\u30000，12", "AB.A/"},
    {PUZZLE_SLIDE, "1 2 3/4 5 0", "1 2 3/4 5 0"},
    {PUZZLE_SLIDE, " 1  2\n 3  0\n\n0 1\n2 3", "1 2/3 0 + 0 1/2 3"},
    {PUZZLE_SLIDE, "1,2/3,_\n1;2/.;3\n1\tx/3\t2", "1 2/3 0 + 1 2/0 3 + 1 0/3 2"},
    {PUZZLE_SLIDE, "[[1,2],[3,0]]", "1 2/3 0"},
    {PUZZLE_SLIDE, "[\n  [1, 2, 3],\n  [4, 5, 0]\n]\n", "1 2 3/4 5 0"},
    {PUZZLE_SLIDE, "[1, 2, 3, 0]", "1 2/3 0"},
    {PUZZLE_SLIDE, "8 6 7 2 5 4 3 0 1", "8 6 7/2 5 4/3 0 1"},
    {PUZZLE_SLIDE, "3x2:1,5,0,4,3,2", "1 5 0/4 3 2"},
    {PUZZLE_SLIDE, "1 2 3 0\n0 1 2 3\n", "1 2/3 0 + 0 1/2 3"},
    {PUZZLE_SLIDE, "1 2 3 0\n4 5 6 7\n", "1 2 3 0/4 5 6 7"},
    {PUZZLE_SLIDE, "1 2 3 0\n1 2 3 4 5 6 7 8 0", "1 2/3 0 + 1 2 3/4 5 6/7 8 0"},
    {PUZZLE_SLIDE, "01 02 03/04 05 06/07 08 00", "1 2 3/4 5 6/7 8 0"},
    {PUZZLE_SLIDE, "\ufeff1,2\r\n3,\r\n", "1 2/3 0"},
    {PUZZLE_SLIDE, "１，２／３，０", "1 2/3 0"},
    {PUZZLE_SLIDE, "1\u00a02/3\u202f0", "1 2/3 0"},
    {PUZZLE_SLIDE, "\"1\",\"2\"\n\"3\",\"0\"", "1 2/3 0"},
    /* Lists. */
    {PUZZLE_LINK, "[[5,6,6,5],[7,8,8,7]]", "ABBA/CDDC"},
    {PUZZLE_LINK, "[0, 0, 0]\n[0, 4, 4]\n", ".../.AA", "--empty"},
    {PUZZLE_LINK, "[\n  [\n    1,\n    2\n  ],\n\n  [\n    2,\n    1\n  ]\n]\n", "AB/BA"},
    {PUZZLE_LINK, "[[ 1 12 12\n   1]\n [ 3  4  4\n   3]]", "ABBA/CDDC"},
    {PUZZLE_LINK, "array([[1., 0., 2.],\n       [2., 1., 0.]], dtype=float32)", "A.B/BA.",
     "--empty"},
    {PUZZLE_LINK, "[[np.int64(1), np.int64(2)], [np.int64(2), np.int64(1)]]", "AB/BA"},
    {PUZZLE_LINK, "[array([1, 2]), array([2, 1])]", "AB/BA"},
    {PUZZLE_LINK, "int map[2][4] = {\n  {1, 2, 2, 1}, // top\n  {3, 4, 4, 3},\n};", "ABBA/CDDC"},
    {PUZZLE_LINK, "board = [\n  1, 2, 2, 1,\n  3, 4, 4, 3\n]\nnext = [5, 5]", "ABBA/CDDC + AA/"},
    {PUZZLE_LINK, "{\"rows\": 2, \"board\": [[1,2,2,1],[3,4,4,3]], \"name\": \"a/b\"}",
     "ABBA/CDDC"},
    {PUZZLE_LINK,
     "{\n \"rows\": 2,\n \"board\": [\n  [1,2,2,1],\n  [3,4,4,3]\n ],\n \"seed\": 5\n}",
     "ABBA/CDDC"},
    {PUZZLE_LINK, "(('A', None, 'B'), ('B', 'A', ''))", "A.B/BA."},
    {PUZZLE_LINK, "[1 2 2 1; 3 4 4 3]", "ABBA/CDDC"},
    {PUZZLE_LINK, "[[[1,1],[2,2]],[[1,2],[2,1]]]\n[[3,3]]", "AA/BB + AB/BA + AA/"},
    {PUZZLE_LINK, "[1,2],[2,1]\n[3,3],[4,4]", "AB/BA + AA/BB"},
    {PUZZLE_LINK, "[\"ABBA\", \"CDDC\"]", "ABBA/CDDC"},
    {PUZZLE_LINK, "[\n  \"ABBA\",\n  \"CDDC\"\n]", "ABBA/CDDC"},
    {PUZZLE_LINK, "[\"cat\", \"dog\", \"dog\", \"cat\"]", "ABBA/"},
    {PUZZLE_LINK, "\"ABBA/CDDC\"", "ABBA/CDDC"},
    {PUZZLE_LINK, "[A][ ][B]\n[B][A][ ]\n[C][C][ ]", "A.B/BA./CC."},
    {PUZZLE_LINK, "     [,1] [,2]\n[1,]    1    2\n[2,]    2    1", "AB/BA"},
    {PUZZLE_LINK, "[[1,1],\n [2,2],\n", "AA/BB", "not closed"},
    {PUZZLE_LINK, "[[1,1],\n [2,2", "AA/BB", "not closed"},
    {PUZZLE_SLIDE, "tiles = np.array([[1, 2, 3], [4, 0, 5], [7, 8, 6]])", "1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "(1, 2, 3, 4, None, 5, 7, 8, 6)", "1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "[1, 2, 3,\n 4, 0, 5,\n 7, 8, 6]", "1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "[1,2]/[3,0]", "1 2/3 0"},
    {PUZZLE_SLIDE, "[1;2;3;0]", "1 2/3 0"},
    {PUZZLE_SLIDE, "[[1,2,3,0],[0,1,2,3]]", "1 2/3 0 + 0 1/2 3"},
    /* Punctuation that is tiles. */
    {PUZZLE_LINK, "()()\n[[]]", "ABAB/CCDD", "both ends"},
    {PUZZLE_LINK, "(AA(/+**+", "BAAB/CDDC"},
    {PUZZLE_LINK, "( A A (\n) B B )", "CAAC/DBBD"},
    {PUZZLE_LINK, "(,A/A,(", "BA/AB"},
    {PUZZLE_LINK, "\",A,A,\"", "BAAB/"},
    {PUZZLE_LINK, "A|B|\nBAxx", "ACBC/BAxx"},
    {PUZZLE_LINK, "[AB]\n[BA]", "CABD/CBAD", "both ends"},
    {PUZZLE_LINK, "\U000f0000\U000f0001\U000f0001\U000f0000\U00100000\U00100000", "ABBACC/"},
    {PUZZLE_LINK, "🏴\U000e0067\U000e007f葛\U000e0100葛\U000e0100🏴\U000e0067\U000e007f",
     "ABBA/"},
    /* Tables. */
    {PUZZLE_LINK, "\"big cat\",\"a, b/c\"\n\"a, b/c\",\"big cat\"", "AB/BA"},
    {PUZZLE_LINK, "big cat,dog\ndog,big cat", "AB/BA", "one cell"},
    {PUZZLE_LINK, "A B,B A", "ABBA/", "several cells"},
    {PUZZLE_LINK, "1,2;2,1", "ABBA/", "both ',' and ';'"},
    {PUZZLE_LINK, "\tA\tB\nB\t\tA\n\t\t\n", ".AB/B.A/..."},
    {PUZZLE_LINK, "\t\t\nA\tB\t\n\tA\tB\n", ".../AB./.AB"},
    {PUZZLE_LINK, "A\t\n\tA", "A./.A"},
    {PUZZLE_LINK, "\tAB\n\t\n\tBA\n", "AB/ + BA/", "new board"},
    {PUZZLE_LINK, "\tA\tB\n\tB\tA", "AB/BA", "indent"},
    {PUZZLE_LINK, "A\t\tB\nB\tA", "AB/BA", "differ in their tabs"},
    {PUZZLE_LINK, "1,\t2\n2,\t1", "AB/BA"},
    {PUZZLE_LINK, "|   |   |   |\n|---|---|---|\n| A |   | B |\n| B | A | C |\n| C |   |   |",
     "A.B/BAC/C.."},
    {PUZZLE_LINK, "+---+---+\n| 1 | 2 |\n+---+---+\n| 2 | 1 |\n+---+---+", "AB/BA"},
    {PUZZLE_LINK, "1|2|2|1\n3|4|4|3", "ABBA/CDDC"},
    {PUZZLE_LINK, "```csv\nsep=;\n1;2\n2;1\n```\n", "AB/BA"},
    {PUZZLE_SLIDE, "1\t2\t3\n4\t\t5\n7\t8\t6", "1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "1\t\t2\n3\t\t0", "1 2/3 0"},
    {PUZZLE_SLIDE, "┌──┬──┐\n│ 1│ 2│\n├──┼──┤\n│ 3│  │\n└──┴──┘", "1 2/3 0"},
    /* Numbers, and empty cells. */
    {PUZZLE_LINK, "1.0 +1 2e0 0.0 20E-1 -0 1.50 1.5", "AAB.B.CC/", "--empty"},
    {PUZZLE_LINK, "12345678901234567890 12345678901234567891 10 1", "ABCD/"},
    {PUZZLE_LINK, "7 -1 8\n8 7 -1.0", "A.B/BA."},
    {PUZZLE_LINK, "A,null,NaN,_,-,NA,N/A,\"\",A", "A.......A/"},
    {PUZZLE_LINK, "a n/a n", "an/an"},
    {PUZZLE_LINK, "-1 -2 -2 -1", "ABBA/", "'-1' is read as a tile"},
    {PUZZLE_LINK, "+ - - +", "ABBA/", "'-' is read as a tile"},
    {PUZZLE_LINK, "A_B/BA_", "ACB/BAC", "'_' is read as a tile"},
    {PUZZLE_LINK, "0 -1 1\n1 0 -1", "..A/A..", "--empty=-1"},
    {PUZZLE_LINK, "0ABC/CBA0", ".ABC/CBA.", "give --empty=none"},
    {PUZZLE_LINK, "00 01 02\n02 01 00", ".AB/BA.", "give --empty=none"},
    {PUZZLE_LINK, "0000/0AA0/.BB.", "..../.AA./.BB.", "give --empty=."},
    {PUZZLE_LINK, "0000/0AA0/0000", "..../.AA./...."},
    {PUZZLE_LINK, "A-B/B-A", "ACB/BCA", "give --empty=-"},
    {PUZZLE_LINK, "A B\nBA", "AB/BA", "give --empty space"},
    {PUZZLE_LINK, " AB\nAB ", "AB/AB", "give --empty space"},
    /* Empty cells as the user says. */
    {PUZZLE_LINK, "0ABC/CBA0", "DABC/CBAD", .empty = ""},
    {PUZZLE_LINK, "00 01 .\n. 1 0", "AB./.BA", .empty = "."},
    {PUZZLE_LINK, "0 1\n1 0", "AB/BA", .empty = ""},
    {PUZZLE_LINK, ".,,null\nnull,.,", "A.B/BA.", .empty = ""},
    {PUZZLE_LINK, "0ABC/CBA0", ".ABC/CBA.", .empty = "0"},
    {PUZZLE_LINK, "A-B/B-A", "A.B/B.A", .empty = "-"},
    {PUZZLE_LINK, "xA-.\n🌑A.x", ".A.B/.AB.", .empty = "-x🌑"},
    {PUZZLE_LINK, "xo x o\nx o xo", ".xo/xo.", .empty = "xo"},
    {PUZZLE_LINK, "[[9.0, 0], [0, 09]]", ".A/A.", .empty = "9"},
    {PUZZLE_LINK, "void,\n1,1", "../AA", .empty = "void"},
    {PUZZLE_LINK, "no tile,cat\ncat,no tile", ".A/A.", "one cell", "no tile"},
    {PUZZLE_LINK, "N/A,0\n0,\"N/A\"", ".A/A.", .empty = "N/A"},
    {PUZZLE_LINK, "#AB\nAB# // walls", ".AB/AB.", .empty = "#"},
    {PUZZLE_LINK, "# A A\nB B #", ".AA/BB.", .empty = "#"},
    {PUZZLE_LINK, ",0,1\n0,0,7\n1,7,0", ".A/A.", "as labels", "0"},
    {PUZZLE_LINK, " A B\n    \nBA\n\n0 0", ".A.B/..../BA.. + A.A/", .empty = " "},
    {PUZZLE_LINK, " AB/   /AB /   ", ".AB/.../AB./...", .empty = " "},
    {PUZZLE_LINK, "[\" AB\", \"A B\"]", ".AB/A.B", .empty = " "},
    {PUZZLE_LINK, "A, ,B\nB,\" \", A", "A.B/B.A", .empty = " "},
    {PUZZLE_SLIDE, "1.0,2.0\n3e0,-1", "1 2/3 0"},
    {PUZZLE_SLIDE, "123405786\n1234_5786", "1 2 3/4 0 5/7 8 6 + 1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "123\n4x5\n786\n\n123/405/786", "1 2 3/4 0 5/7 8 6 + 1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "1 2 3\n4 5 6\n7 8", "1 2 3/4 5 6/7 8 0"},
    {PUZZLE_SLIDE, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"},
    {PUZZLE_SLIDE, "1 2 3\n4 5 6\n  7 8", "1 2 3/4 5 6/0 7 8", "column 1"},
    {PUZZLE_SLIDE, "1 2 3\n4   5\n7 8 6", "1 2 3/4 0 5/7 8 6", "column 2"},
    /* Sizes, titles, labels and comments. */
    {PUZZLE_LINK, "4 2\n5 6 6 5\n7 8 8 7", "ABBA/CDDC"},
    {PUZZLE_LINK, "4x2\nABBA\nCDDC", "ABBA/CDDC"},
    {PUZZLE_LINK, "2\nAB\nBA", "AB/BA"},
    {PUZZLE_LINK, "2 2\n1 3\n3 1", "AA/BC/CB", "may be a size"},
    {PUZZLE_LINK, "4 2\n\nABBA\nCDDC", "AB/ + ABBA/CDDC", "may be a size"},
    {PUZZLE_LINK, "Level 1\n2 4\nABBA\nCDDC", "ABBA/CDDC", "as a title"},
    {PUZZLE_LINK, "Hard one,,,\n,,,\n1,2,2,1\n3,4,4,3", "ABBA/CDDC", "as a title"},
    {PUZZLE_LINK, "Hard one\n\nABBA\nCDDC", "ABBA/CDDC", "as a title"},
    {PUZZLE_LINK, "第一关\n山水\n水山", "AB/BA", "as a title"},
    {PUZZLE_LINK, "Board: AB/BA", "AB/BA", "as a title"},
    {PUZZLE_LINK, "Easy\nABBA\nCDDC", "Easy/ABBA/CDDC", "if it is a title"},
    /* A word may be a title only if over half of its letters do not come again. */
    {PUZZLE_LINK, "Easy\nEaBB\nCDDC", "Easy/EaBB/CDDC"},
    {PUZZLE_LINK, "Easy\nEBB.\nCDDC", "Easy/EBB./CDDC", "if it is a title"},
    {PUZZLE_LINK, "Stage\nStaBB\nCDDC.", "Stage/StaBB/CDDC."},
    {PUZZLE_LINK, "Stage\nStBB.\nCDDC.", "Stage/StBB./CDDC.", "if it is a title"},
    {PUZZLE_LINK, "Easy\nEBB\nCDD", "EBB/CDD", "as a title"},
    {PUZZLE_LINK, "cat dog\nfox fox", "AB/CC", "if it is a title"},
    {PUZZLE_LINK, "cat dog\ndog cat", "AB/BA"},
    {PUZZLE_LINK, ",0,1,2,3\n0,1,2,2,1\n1,3,4,4,3", "ABBA/CDDC", "as labels"},
    {PUZZLE_LINK, "   0  1  2  3\n0  1  2  2  1\n1  3  4  4  3", "ABBA/CDDC", "as labels"},
    {PUZZLE_LINK, "A,B,C,D\n1,2,2,1\n3,4,4,3", "ABBA/CDDC", "as labels"},
    {PUZZLE_LINK, "1 ABBA\n2 CDDC", "ABBA/CDDC", "as labels"},
    {PUZZLE_LINK, "1: 5 6\n2: 6 5", "AB/BA", "as labels"},
    {PUZZLE_LINK, "1 5 6\n2 6 5", "ABC/DCB", "may be labels"},
    {PUZZLE_LINK, "0,1,2\n5,5,6\n6,7,7", ".AB/CCD/DEE", "may be labels"},
    {PUZZLE_LINK, "1 2 3\n2 1 3", "ABC/BAC"},
    {PUZZLE_LINK, "ABBA # top row\nCDDC\t// the other\n\nAA/ # short", "ABBA/CDDC + AA/"},
    {PUZZLE_LINK, "A A #\nB B #", "AA/BB", "as a comment"},
    {PUZZLE_LINK, "1,2,3\n\n3,2,1", "ABC/ + ABC/", "new board"},
    {PUZZLE_SLIDE, "3 2\n1 2 3\n4 5 0", "1 2 3/4 5 0"},
    {PUZZLE_SLIDE, "2 2\n1 2\n3 0", "1 2/3 0"},
    {PUZZLE_SLIDE, "3\n1 2 3 4 0 5 7 8 6", "1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "1\n\n1 2\n3 0", "1 2/3 0", "as a title"},
    {PUZZLE_SLIDE, "2\n\n1 2\n3 0\n\n0 1\n2 3", "1 2/3 0 + 0 1/2 3", "as a title"},
    {PUZZLE_SLIDE, "From:\n1 2\n0 3\nGoal:\n1 2\n3 0", "1 2/0 3 + 1 2/3 0", "as a title"},
    {PUZZLE_SLIDE, "Puzzle 8\n1 2\n3 4\n5 0", "1 2/3 4/5 0", "as a title"},
    {PUZZLE_SLIDE, "Puzzle 7\n1 2\n3 0", "1 2/3 0", "as a title"},
    {PUZZLE_SLIDE, "START (easy)\n\n1 2\n3 0 # done", "1 2/3 0", "as a title"},
    {PUZZLE_SLIDE, ",0,1\n0,1,2\n1,3,0", "1 2/3 0", "as labels"},
    {PUZZLE_SLIDE, "0,1,2\n1,2,3\n4,5,0", "1 2 3/4 5 0", "as labels"},
    {PUZZLE_SLIDE, "1 1 2 3 4 0 5 7 8 6\n2 1 2 3 4 0 5 7 8 6",
     "1 2 3/4 0 5/7 8 6 + 1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "1: 1 2 3 4 0 5 7 8 6\n2: 1 2 3 4 0 5 7 8 6",
     "1 2 3/4 0 5/7 8 6 + 1 2 3/4 0 5/7 8 6"},
    {PUZZLE_SLIDE, "9 1 2 3 4 0 5 7 8 6", "1 2 3/4 0 5/7 8 6", "as a label"},
};

START_TEST(input_is_understood)
{
    empty_marks = accepted[_i].empty;
    struct bytes input = {accepted[_i].input, strlen(accepted[_i].input)};
    ck_assert_str_eq(read_bytes(accepted[_i].puzzle, input, false), accepted[_i].boards);
    ck_assert_str_eq(read_bytes(accepted[_i].puzzle, input, true), accepted[_i].boards);
    const char *notes = text_string(&outcome.notes);
    ck_assert_msg(accepted[_i].note ? strstr(notes, accepted[_i].note) != NULL : !*notes,
                  "%s has the notes: %s", accepted[_i].input, notes);
}
END_TEST

#define RUNS_ON "a board seems to end here, but more rows follow; a blank line ends one"
#define QUERIES "1 1 2 4\n1 2 2 3\n1 3 2 2\n1 4 2 1\n"

static const struct {
    enum puzzle puzzle;
    int line;
    const char *input, *cause;
} refused[] = {
    {PUZZLE_LINK, 0, "", "no board"},
    {PUZZLE_LINK, 0, "# only a comment\n\n", "no board"},
    {PUZZLE_LINK, 4, "AA/\n\nABA\nAB\n", "ragged"},
    {PUZZLE_LINK, 3, "AB\r\nBA\r\nA\r\n", "ragged"},
    {PUZZLE_LINK, 2, "Easy\nEaB\nCDD", "ragged"},
    {PUZZLE_LINK, 1, "AB//BA", "row 2 is empty"},
    {PUZZLE_LINK, 2, "AB\nB#", "'#'"},
    {PUZZLE_LINK, 1, "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/", "not 31"},
    {PUZZLE_LINK, 17, "A\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\nA\n", "16 rows"},
    {PUZZLE_LINK, 2, "ABCDEFGHIJKLMNOPQRSTUVWXY\nZabcdefghijklmnopqrstuvw.", "48 kinds"},
    {PUZZLE_LINK, 2, "AA/\nA\xff/", "not UTF-8"},
    {PUZZLE_LINK, 1, "A\xc0\x81/", "not UTF-8"},
    {PUZZLE_LINK, 1, "AA\xf0\x9f", "not UTF-8"},
    {PUZZLE_LINK, 1, "A\033[2J/", "U+001B"},
    {PUZZLE_SLIDE, 3, "# a comment\n1 2\n2 0", "2 is repeated, and 3 is missing"},
    {PUZZLE_SLIDE, 2, "1 2\n3 4", "4 is too large"},
    {PUZZLE_SLIDE, 1, "1 2/3 18446744073709551616", "too large"},
    {PUZZLE_SLIDE, 2, "1 2\nthree 0", "'three' is not a number"},
    {PUZZLE_SLIDE, 1, "1 2/-3 0", "'-3' is not a number"},
    {PUZZLE_SLIDE, 2, "1 2 3\n4 0", "ragged"},
    {PUZZLE_SLIDE, 1, "1 2 3 4 5 0", "no square board"},
    {PUZZLE_SLIDE, 1, "1,2,3\n,,\n4,5,0\n", "no empty line"},
    {PUZZLE_SLIDE, 1, "1 2 0/", "not 3x1"},
    {PUZZLE_SLIDE, 3, "1 2 3 0\n1 2 0 3\n1 1 2 0\n0 1 2 3", "1 is repeated"},
    {PUZZLE_SLIDE, 1, "3x2:1,5,0,4,3", "6 numbers, not 5"},
    {PUZZLE_SLIDE, 1, "17x2:1,0", "not 17x2"},
    {PUZZLE_SLIDE, 1, "x2:1,0", "game ID"},
    {PUZZLE_LINK, 1, "#REF!,1\n1,2", "spreadsheet"},
    {PUZZLE_LINK, 1, "[[1 2 ... 2 1]]", "not printed"},
    {PUZZLE_LINK, 1, "3 4\n1 2 2 1\n3 4 4 3", "wrong size"},
    {PUZZLE_LINK, 2, "[[1,2],\n[2]]", "ragged"},
    {PUZZLE_LINK, 1, "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1, 1", "too deeply"},
    {PUZZLE_LINK, 0, "[[], []]", "no rows"},
    {PUZZLE_SLIDE, 2, "1 2 3\n4 8 6\n\n7 5 0", "blank line 3"},
    {PUZZLE_SLIDE, 2, "1 2\n1.5 0", "'1.5' is not a number"},
    {PUZZLE_SLIDE, 3, "Start:\n1 2\n2 0", "2 is repeated"},
    {PUZZLE_SLIDE, 2, "1 2 3\n4    5\n7 8 6", "ragged"},
    {PUZZLE_SLIDE, 1, "12345678", "8 numbers"},
    {PUZZLE_LINK, 2, "A  B\nBCCA", "give --empty space"},
    {PUZZLE_LINK, 1, "AB C/ ABC", "give --empty space"},
    {PUZZLE_SLIDE, 1, "2\n1 2 3\n4 5 6\n7 8 0", "if it is a count"},
    /* Boards that run on, and slips that only look so. */
    {PUZZLE_SLIDE, 5,
     "2\n2 3 4 0\n1 5 7 8\n9 6 10 12\n13 14 11 15\n13 1 2 4\n5 0 3 7\n9 6 10 12\n15 8 11 14",
     RUNS_ON},
    {PUZZLE_SLIDE, 3, "1 2 3\n4 0 5\n7 8 6\n1 2 3\n4 5 6\n7 8 0", RUNS_ON},
    {PUZZLE_SLIDE, 2, "1 2 3\n4 0 5\n12\n1 2", RUNS_ON},
    {PUZZLE_SLIDE, 3, "1 2 3\n4 0 5\n7 8 8", "8 is repeated"},
    {PUZZLE_SLIDE, 3, "1 2 3\n4 0 5\n7 8", "ragged"},
    {PUZZLE_LINK, 4, "3 4\n1 2 3 4\n0 0 0 0\n4 3 2 2\n20\n" QUERIES QUERIES QUERIES QUERIES QUERIES,
     RUNS_ON},
    {PUZZLE_LINK, 4, "1\n2 4\nABBA\nCDDC\n" QUERIES, RUNS_ON},
    {PUZZLE_LINK, 2, "1 2 3\n3 2 2\n4\n" QUERIES, RUNS_ON},
    {PUZZLE_LINK, 3, "2\nABCA\nBDDC\nABAB\nCDCD", RUNS_ON},
    {PUZZLE_LINK, 3, "ABBA\nCDDC\nEEF\nFGGH", "ragged"},
};

static void assert_fault(long line, const char *cause)
{
    ck_assert_msg(outcome.failed, "read as %s", text_string(&outcome.boards));
    ck_assert_msg(strstr(outcome.problem.message, cause), "%s", outcome.problem.message);
    ck_assert_int_eq(outcome.problem.line, line);
}

START_TEST(a_fault_is_named_with_its_line)
{
    read_text(refused[_i].puzzle, refused[_i].input);
    assert_fault(refused[_i].line, refused[_i].cause);
}
END_TEST

START_TEST(only_a_number_that_is_too_large_blames_a_blank_line)
{
    ck_assert_str_eq(read_text(PUZZLE_SLIDE, "1 2 3\n4 \"too large\" 0\n\n7 5 6"),
                     "'too large' is not a number");
}
END_TEST

START_TEST(a_17x17_board_on_one_line_is_told_the_limit)
{
    static const char *const row_ends[] = {" ", "/", "], ["};
    struct text input = {0};
    text_addf(&input, "%s", _i == 2 ? "[[" : "");
    for (int tile = 1; tile < 17 * 17; tile++)
        text_addf(&input, "%d%s", tile, tile % 17 ? " " : row_ends[_i]);
    text_addf(&input, "0%s", _i == 2 ? "]]" : "");
    ck_assert_ptr_null(strstr(read_text(PUZZLE_SLIDE, text_string(&input)), "blank line"));
    assert_fault(1, "the limit is 16x16");
    text_free(&input);
}
END_TEST

static const char *read_utf16(const char16_t *text, bool big_endian)
{
    char bytes[128];
    size_t size = 0;
    for (; *text; text++, size += 2) {
        bytes[size + big_endian] = (char)(*text & 0xff);
        bytes[size + !big_endian] = (char)(*text >> 8);
    }
    return read_bytes(PUZZLE_LINK, (struct bytes){bytes, size}, true);
}

START_TEST(utf16_is_read_in_both_byte_orders)
{
    ck_assert_str_eq(read_utf16(u"\ufeff🍎山\r\n山🍎\r\n", _i), "AB/BA");
    ck_assert_str_eq(read_utf16(u"AB\r\nBA", _i), "AB/BA");
    read_utf16(u"\ufeffAA/\nA\xd83c/", _i);
    assert_fault(2, "UTF-16");
}
END_TEST

START_TEST(a_line_may_have_64_kib_and_no_more)
{
    static char input[LINE_MAX_BYTES + sizeof "#\nAA/"];
    memset(input, '#', LINE_MAX_BYTES + 1);
    memcpy(input + LINE_MAX_BYTES + 1, "\nAA/", sizeof "\nAA/");
    ck_assert_str_eq(read_text(PUZZLE_LINK, input + 1), "AA/");
    read_text(PUZZLE_LINK, input);
    assert_fault(1, "64 KiB");
}
END_TEST

START_TEST(a_run_of_square_boards_may_be_longer_than_any_grid)
{
    enum {
        BOARDS = 100
    };
    struct text input = {0}, expected = {0};
    for (int i = 0; i < BOARDS; i++) {
        text_addf(&input, "%s\n", i % 3 ? "1 2 3 0" : "0 3 2 1");
        text_addf(&expected, "%s%s", i ? " + " : "", i % 3 ? "1 2/3 0" : "0 3/2 1");
    }
    ck_assert_str_eq(read_text(PUZZLE_SLIDE, text_string(&input)), text_string(&expected));
    text_free(&input);
    text_free(&expected);
}
END_TEST

START_TEST(what_is_written_reads_back)
{
    struct rng rng = rng_seeded(1);
    for (int side = SLIDE_MIN_SIDE; side <= SLIDE_MAX_SIDE; side++) {
        struct link_board link = any_link_board(&rng);
        struct link_board link_again = link_board_of(link_notation(&link));
        ck_assert(link_boards_equal(&link, &link_again));
        union board slide = {.slide = slide_deal_uniform(side, SLIDE_MAX_SIDE, side)};
        union board slide_again = {.slide = slide_board_of(slide_notation(&slide.slide))};
        ck_assert(boards_equal(PUZZLE_SLIDE, &slide, &slide_again));
    }
}
END_TEST

START_TEST(jumbled_input_gives_boards_or_a_printable_reason)
{
    static const char *const pieces[] = {"0",   "1",  "2", "3", "A",  " ",  " ",      ",",
                                         ";",   "/",  "[", "]", "\n", "\r", "#",      ":",
                                         "2x2", "\"", "_", "🍎", "\t", "，", "\u200d", "\xe5"};
    struct rng rng = rng_seeded(1);
    struct text input = {0};
    for (int i = 0; i < 4000; i++) {
        text_clear(&input);
        for (int count = rng_below(&rng, 14); count > 0; count--)
            text_addf(&input, "%s", pieces[rng_below(&rng, COUNT_OF(pieces))]);
        empty_marks = i % 4 == PUZZLE_LINK ? " #1" : NULL;
        const char *answer = read_text(i % PUZZLE_COUNT, text_string(&input));
        REQUIRE(*answer, "no answer to %s", text_string(&input));
        while (*answer)
            REQUIRE(text_is_printable(utf8_next(&answer)), "%s", text_string(&input));
    }
    text_free(&input);
}
END_TEST

START_TEST(a_message_is_cut_between_characters)
{
    static const char *const cuts[] = {"", "", "é", "é", "é", "é山", "é山", "é山", "é山", "é山🍎"};
    char buffer[16];
    for (int bytes = 0; bytes < COUNT_OF(cuts); bytes++)
        ck_assert_str_eq(text_format(buffer, bytes + 1, "%s", "é山🍎!"), cuts[bytes]);
}
END_TEST

START_TEST(moves_are_read_with_their_counts)
{
    const char *cursor = "R3uL0";
    enum slide_move move;
    int times;
    ck_assert(slide_read_move(&cursor, &move, &times) && move == SLIDE_RIGHT && times == 3);
    ck_assert(slide_read_move(&cursor, &move, &times) && move == SLIDE_UP && times == 1);
    ck_assert(!slide_read_move(&cursor, &move, &times));

    struct link_pair pair;
    ck_assert(link_parse_pair("16,30-1,2", &pair));
    ck_assert(cell_equal(pair.from, cell_at(16, 30)) && cell_equal(pair.to, cell_at(1, 2)));
    ck_assert(!link_parse_pair("1,1-1", &pair) && !link_parse_pair("1,1-1,2x", &pair));
    ck_assert(!link_parse_pair("257,1-1,2", &pair));
}
END_TEST

Suite *core_notation_suite(void)
{
    Suite *suite = suite_create("core/notation");
    TCase *tests = suite_add_case(suite, "notation");
    tcase_add_loop_test(tests, input_is_understood, 0, COUNT_OF(accepted));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, COUNT_OF(refused));
    tcase_add_test(tests, only_a_number_that_is_too_large_blames_a_blank_line);
    tcase_add_loop_test(tests, a_17x17_board_on_one_line_is_told_the_limit, 0, 3);
    tcase_add_loop_test(tests, utf16_is_read_in_both_byte_orders, 0, 2);
    tcase_add_test(tests, a_line_may_have_64_kib_and_no_more);
    tcase_add_test(tests, a_run_of_square_boards_may_be_longer_than_any_grid);
    tcase_add_test(tests, what_is_written_reads_back);
    tcase_add_test(tests, jumbled_input_gives_boards_or_a_printable_reason);
    tcase_add_test(tests, a_message_is_cut_between_characters);
    tcase_add_test(tests, moves_are_read_with_their_counts);
    return suite;
}
