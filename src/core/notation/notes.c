#include "core/notation/notes.h"

#include <string.h>

void notes_add(struct notes *notes, long line, const char *format, ...)
{
    if (!notes || notes->count == MOST_NOTES)
        return;
    struct problem *note = &notes->list[notes->count];
    char message[sizeof note->message];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    problem_describe(note, line, "%s", message);
    for (int i = 0; i < notes->count; i++)
        if (strcmp(notes->list[i].message, note->message) == 0)
            return;
    notes->count++;
}
