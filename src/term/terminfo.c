#include "term/terminfo.h"

#include <string.h>

enum {
    MAGIC_FOR_LONG_NUMBERS = 01036
};

static void put_number(struct text *out, int value, int bytes)
{
    static const char digits[] = "0123456789ABCDEF";
    for (int i = 0; i < bytes; i++) {
        text_add_char(out, digits[(uint32_t)value >> (8 * i + 4) & 15]);
        text_add_char(out, digits[(uint32_t)value >> 8 * i & 15]);
    }
}

static int size_of(const char *string)
{
    return string ? (int)strlen(string) + 1 : 0;
}

static void put_string(struct text *out, const char *string)
{
    for (int i = 0; i < size_of(string); i++)
        put_number(out, string[i], 1);
}

static void put_header(struct text *out, const int fields[5])
{
    for (int i = 0; i < 5; i++)
        put_number(out, fields[i], 2);
}

/* Each byte is two digits, and the prefix is four characters. */
static void align(struct text *out)
{
    if (out->length % 4)
        put_number(out, 0, 1);
}

void terminfo_write(struct text *out, const struct terminfo *entry)
{
    int table_size = 0;
    for (int i = 0; i < entry->string_count; i++)
        table_size += size_of(entry->strings[i]);

    text_addf(out, "hex:");
    put_number(out, MAGIC_FOR_LONG_NUMBERS, 2);
    put_header(out, (int[]){size_of(TERMINFO_NAME), entry->flag_count, entry->number_count,
                            entry->string_count, table_size});
    put_string(out, TERMINFO_NAME);
    for (int i = 0; i < entry->flag_count; i++)
        put_number(out, entry->flags[i] > 0, 1);
    align(out);
    for (int i = 0; i < entry->number_count; i++)
        put_number(out, entry->numbers[i] < 0 ? -1 : entry->numbers[i], 4);
    for (int i = 0, offset = 0; i < entry->string_count; offset += size_of(entry->strings[i++]))
        put_number(out, entry->strings[i] ? offset : -1, 2);
    for (int i = 0; i < entry->string_count; i++)
        put_string(out, entry->strings[i]);
    align(out);

    /* The extended part: one flag, and its name at offset 0. */
    put_header(out, (int[]){1, 0, 0, 1, size_of("RGB")});
    put_number(out, entry->has_rgb, 1);
    align(out);
    put_number(out, 0, 2);
    put_string(out, "RGB");
}
