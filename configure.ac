AC_INIT([lianpin], [1.2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg.m4 is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([cbrtf], [m])
AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are needed])])

AC_SEARCH_LIBS([u8_casefold], [unistring], [],
    [AC_MSG_ERROR([libunistring is needed (libunistring-dev)])])
AC_SEARCH_LIBS([SHA256Init], [md], [], [AC_MSG_ERROR([libmd is needed (libmd-dev)])])

AC_CHECK_PROGS([MSGFMT], [msgfmt gmsgfmt])
AC_CHECK_PROGS([MSGATTRIB], [msgattrib gmsgattrib])
AS_IF([test -z "$MSGFMT" || test -z "$MSGATTRIB"],
    [AC_MSG_ERROR([GNU msgfmt and msgattrib are needed (gettext)])])
dnl Only for the tests and for update-po.
AC_CHECK_PROGS([XGETTEXT], [xgettext gxgettext], [xgettext])
AC_CHECK_PROGS([MSGMERGE], [msgmerge gmsgmerge], [msgmerge])

dnl Curses goes by many names, so the fallback looks for what it can do.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [
    AC_SEARCH_LIBS([wadd_wchnstr], [ncursesw ncurses curses])
    AC_SEARCH_LIBS([tigetstr], [tinfow tinfo])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declare the wide-character functions of curses.])

dnl Whichever was found may be too old, as the one that comes with macOS is.
AC_MSG_CHECKING([whether curses has wide characters and extended colours])
saved_CPPFLAGS=$CPPFLAGS saved_LIBS=$LIBS
CPPFLAGS="$CURSES_CFLAGS $CPPFLAGS" LIBS="$CURSES_LIBS $LIBS"
AC_LINK_IFELSE([AC_LANG_PROGRAM([[
#include <curses.h>
#include <term.h>
]], [[
int (*volatile pair)(int, int, int) = init_extended_pair;
cchar_t cell = {0};
return pair(1, 0, 0) + mvadd_wchnstr(0, 0, &cell, 1) + !tiparm("");
]])], [AC_MSG_RESULT([yes])], [
    AC_MSG_RESULT([no])
    AC_MSG_ERROR([ncurses 6.1 or later with wide characters is needed.
On Debian, install libncurses-dev. On macOS, run `brew install ncurses`, and add
the folder lib/pkgconfig under `brew --prefix ncurses` to PKG_CONFIG_PATH.])])
CPPFLAGS=$saved_CPPFLAGS LIBS=$saved_LIBS

PKG_CHECK_MODULES([PICTURE], [libpng >= 1.6.32 libjpeg libwebp libwebpdemux libexif])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.35])

dnl Only the tests need these.
PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
