# Turns a sorted .po into C. Blank lines part its entries, and the first entry is its header.
1i\
#include "system/language.h"\
const struct translation catalogue[] = {
1,/^$/d
/^#/d
s/^msgid /{/
s/^msgstr /, /
s/^$/},/
$a\
}};\
const size_t catalogue_count = sizeof catalogue / sizeof *catalogue;
