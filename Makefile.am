AM_CPPFLAGS = -I$(srcdir)/src -DLOCALEDIR='"$(localedir)"' $(CURSES_CFLAGS) \
	$(PICTURE_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11
LIBRARIES_USED = $(CURSES_LIBS) $(PICTURE_LIBS) $(SQLITE_LIBS)

bin_PROGRAMS = lianpin
lianpin_SOURCES = src/main.c
lianpin_LDADD = liblianpin.a $(LIBRARIES_USED)

# Everything but main, so that tests and benchmarks link the very same code.
noinst_LIBRARIES = liblianpin.a
include src/sources.am

EXTRA_DIST = bootstrap
CLEANFILES =
include tests/tests.am
