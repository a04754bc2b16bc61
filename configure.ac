AC_INIT([lianpin], [1.0.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg.m4 is missing: install pkg-config])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([cbrtf], [m])
AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are needed])])
AC_SEARCH_LIBS([bindtextdomain], [intl], [], [AC_MSG_ERROR([gettext's libintl is needed])])

AC_SEARCH_LIBS([u8_casefold], [unistring], [],
    [AC_MSG_ERROR([libunistring is needed (libunistring-dev)])])

AC_CHECK_PROGS([MSGFMT], [msgfmt gmsgfmt])
AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt is needed (gettext)])])
dnl Only for the tests and for update-po.
AC_CHECK_PROGS([XGETTEXT], [xgettext gxgettext], [xgettext])
AC_CHECK_PROGS([MSGMERGE], [msgmerge gmsgmerge], [msgmerge])
AC_CHECK_PROGS([MSGATTRIB], [msgattrib gmsgattrib], [msgattrib])

dnl Curses goes by many names, so the fallback looks for what it can do.
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [
    AC_SEARCH_LIBS([wget_wch], [ncursesw ncurses curses], [],
        [AC_MSG_ERROR([ncurses 6.1 or later with wide characters is needed (libncurses-dev)])])
    AC_SEARCH_LIBS([tigetstr], [tinfow tinfo])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Declare the wide-character functions of curses.])

PKG_CHECK_MODULES([PICTURE], [libpng >= 1.6.32 libjpeg libwebp libwebpdemux libexif])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.35])

dnl Only the tests need these.
PKG_CHECK_MODULES([TEST], [check vterm], [have_test_libraries=yes], [have_test_libraries=no])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test "$have_test_libraries" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
