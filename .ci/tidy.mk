# Read after the generated Makefile, so that clang-tidy sees the flags that the compiler sees.
tidy_targets := $(addprefix tidy/,$(shell cd $(srcdir) && find src tests -name '*.c'))

.PHONY: tidy $(tidy_targets)
tidy: $(tidy_targets)

$(tidy_targets): tidy/%:
	clang-tidy --quiet $(srcdir)/$* -- -fno-caret-diagnostics \
	    $(DEFS) $(DEFAULT_INCLUDES) $(tests_run_tests_CPPFLAGS) $(AM_CFLAGS)
