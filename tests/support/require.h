/* An assertion for inner loops. Check's own write to a file each time they pass, and evaluate
 * their message even then. */
#ifndef TESTS_SUPPORT_REQUIRE_H
#define TESTS_SUPPORT_REQUIRE_H

#include <check.h>

#define REQUIRE(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#endif
