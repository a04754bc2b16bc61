AM_CPPFLAGS = -I$(srcdir)/src $(CURSES_CFLAGS) $(PICTURE_CFLAGS) $(SQLITE_CFLAGS)
AM_CFLAGS = -std=c11
LIBRARIES_USED = $(CURSES_LIBS) $(PICTURE_LIBS) $(SQLITE_LIBS)

bin_PROGRAMS = lianpin
lianpin_SOURCES = src/main.c
lianpin_LDADD = liblianpin.a $(LIBRARIES_USED)

# Everything but main, so that tests and benchmarks link the very same code.
noinst_LIBRARIES = liblianpin.a
include src/sources.am

# Prints src/data/riddles.def. `make check` builds it, so that it cannot rot.
check_PROGRAMS = make-riddles
make_riddles_SOURCES = src/tools/make_riddles.c src/tools/riddle_judge.c src/tools/riddle_judge.h
make_riddles_LDADD = liblianpin.a $(LIBRARIES_USED)

# man looks in section 5 before 6, so lianpin.1 leads a plain `man lianpin` to the players' page.
dist_man_MANS = man/lianpin.1 man/lianpin.5 man/lianpin.6 man/lianpin-host.8
chinese1dir = $(mandir)/zh_CN/man1
chinese5dir = $(mandir)/zh_CN/man5
chinese6dir = $(mandir)/zh_CN/man6
chinese8dir = $(mandir)/zh_CN/man8
chinese1_DATA = man/lianpin.1
dist_chinese5_DATA = man/zh_CN/lianpin.5
dist_chinese6_DATA = man/zh_CN/lianpin.6
dist_chinese8_DATA = man/zh_CN/lianpin-host.8

# Copied to the names that the shells look for.
bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
bash_DATA = completions/lianpin
zsh_DATA = completions/_lianpin

completions/lianpin: src/data/lianpin.bash
	$(AM_V_GEN)$(MKDIR_P) completions && cat $(srcdir)/src/data/lianpin.bash >$@

completions/_lianpin: src/data/lianpin.zsh
	$(AM_V_GEN)$(MKDIR_P) completions && cat $(srcdir)/src/data/lianpin.zsh >$@

dist_pkgdata_DATA = src/data/banner

# Written when it is installed, because only then is the prefix certain.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(pkgdatadir)'
	sed -e 's|[@]bindir@|$(bindir)|' -e 's|[@]pkgdatadir@|$(pkgdatadir)|' \
	    $(srcdir)/src/data/sshd.conf.in >'$(DESTDIR)$(pkgdatadir)/sshd.conf'
	chmod 644 '$(DESTDIR)$(pkgdatadir)/sshd.conf'

uninstall-hook:
	rm -f '$(DESTDIR)$(pkgdatadir)/sshd.conf'
	-rmdir '$(DESTDIR)$(pkgdatadir)'

EXTRA_DIST = bootstrap src/README src/data/lianpin.bash src/data/lianpin.zsh src/data/sshd.conf.in \
	src/data/riddles.def
CLEANFILES = $(bash_DATA) $(zsh_DATA)
clean-local: clean-deb clean-fuzz
include src/po/po.am
include src/data/deb.am
include tests/tests.am
