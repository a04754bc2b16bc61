#include "import/notes.h"

#include "core/notation/word.h"

#include <string.h>

void notes_add(struct notes *notes, long line, const char *format, ...)
{
    if (!notes || notes->count == MOST_NOTES)
        return;
    struct problem *note = &notes->list[notes->count];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(note->message, sizeof note->message, format, arguments);
    va_end(arguments);
    text_sanitize(note->message);
    note->line = line;
    for (int i = 0; i < notes->count; i++)
        if (strcmp(notes->list[i].message, note->message) == 0)
            return;
    notes->count++;
}

void note_title(struct notes *notes, long line, struct word text)
{
    text = word_stripped(text, SEPARATORS "|");
    notes_add(notes, line, "'%.*s' is read as a title, not as tiles", EXCERPT(text));
}

void note_possible_title(struct notes *notes, long line, struct word text)
{
    text = word_stripped(text, SEPARATORS "|");
    notes_add(notes, line, "'%.*s' is read as tiles; if it is a title, put # before it",
              EXCERPT(text));
}

void note_possible_size(struct notes *notes, long line)
{
    notes_add(notes, line, "this may be a size, but is read as tiles; if so, put # before it");
}
