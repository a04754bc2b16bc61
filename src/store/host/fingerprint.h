/* The name by which sshd's log knows a key. */
#ifndef STORE_HOST_FINGERPRINT_H
#define STORE_HOST_FINGERPRINT_H

#include "base/text.h"

/* Adds "SHA256:..." for a key that is written as "TYPE BASE64". */
void fingerprint_add(struct text *out, const char *key);

#endif
