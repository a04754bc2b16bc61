#include "store/schema.h"

#include "core/score.h"

#include <stddef.h>

/* Version 1.1 rounded averages down. This rounds them to the nearest, wherever the solves that made
 * one are still there. To stay quick, it takes only the lowest and the latest of each category. */
/* clang-format off */
#define ROUND_AVERAGES(column, length, dropped)                                                    \
    "UPDATE solves AS own SET " column " = " column " + 1 WHERE id IN ("                           \
    "  SELECT some.id FROM (SELECT DISTINCT player, category FROM solves) AS kind, solves AS some" \
    "  WHERE some.id IN ("                                                                         \
        FIRST_OF_KIND(column " NULLS LAST") " UNION " FIRST_OF_KIND("id DESC") "))"                \
    " AND (SELECT avg(single) - own." column " >= 0.5 AND avg(single) - own." column " < 1 FROM (" \
    "  SELECT single FROM (SELECT single FROM solves WHERE player = own.player"                    \
    "   AND category = own.category AND id <= own.id ORDER BY id DESC LIMIT " length ")"           \
    "  ORDER BY single NULLS LAST LIMIT " length " - 2 * " dropped " OFFSET " dropped "));"
/* clang-format on */
#define FIRST_OF_KIND(order)                                                                       \
    "SELECT id FROM (SELECT id FROM solves WHERE player = kind.player"                             \
    " AND category = kind.category ORDER BY " order " LIMIT 1000)"

/* Times are in milliseconds; `touched`, `made`, `starts`, `seen` and `ready` count from 1970. */
const char *const schema_steps[SCHEMA_VERSION] = {
    /* A game is its head and its events, as in a record. The other columns sum it up for lists. */
    "CREATE TABLE games ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL, head TEXT NOT NULL,"
    " picture TEXT NOT NULL, game TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,"
    " shift TEXT NOT NULL, category TEXT NOT NULL, day INTEGER NOT NULL,"
    " status TEXT NOT NULL DEFAULT 'playing', over INTEGER NOT NULL DEFAULT 0,"
    " ranked INTEGER NOT NULL DEFAULT 0, moves INTEGER NOT NULL DEFAULT 0,"
    " clock INTEGER NOT NULL DEFAULT 0, aids INTEGER NOT NULL DEFAULT 0,"
    " score INTEGER NOT NULL DEFAULT 0, percent INTEGER NOT NULL DEFAULT 0,"
    " touched INTEGER NOT NULL DEFAULT 0);"
    "CREATE INDEX games_of_player ON games (player, id);"
    "CREATE INDEX unfinished_games ON games (player, touched) WHERE NOT over;"
    "CREATE INDEX daily_games ON games (player, day) WHERE day > 0;"
    "CREATE INDEX results ON games (player, category, touched) WHERE over AND ranked;"
    "CREATE TABLE events ("
    " game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,"
    " PRIMARY KEY (game, number)) WITHOUT ROWID;"
    /* Each player's best in each category. `figure` is the time, or the score negated. */
    "CREATE TABLE bests ("
    " category TEXT NOT NULL, player INTEGER NOT NULL, game INTEGER NOT NULL,"
    " figure INTEGER NOT NULL, fewest_moves INTEGER NOT NULL, games INTEGER NOT NULL,"
    " PRIMARY KEY (player, category)) WITHOUT ROWID;"
    "CREATE INDEX leaderboards ON bests (category, figure, game);"
    "CREATE INDEX high_scores ON games (player, score) WHERE over AND ranked AND score > 0;"
    "CREATE TABLE settings ("
    " player INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,"
    " PRIMARY KEY (player, name)) WITHOUT ROWID;"
    /* The rest is used only by a host. */
    "CREATE TABLE players ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,"
    " name TEXT NOT NULL UNIQUE COLLATE NOCASE);"
    "CREATE TABLE rooms ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, game TEXT NOT NULL,"
    " level INTEGER NOT NULL, made INTEGER NOT NULL, round INTEGER NOT NULL DEFAULT 0,"
    " seed INTEGER NOT NULL DEFAULT 0, starts INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE racers ("
    " room INTEGER NOT NULL, player INTEGER NOT NULL, round INTEGER NOT NULL DEFAULT 0,"
    " game INTEGER NOT NULL DEFAULT 0, ready INTEGER NOT NULL DEFAULT 0,"
    " gone INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (room, player)) WITHOUT ROWID;"
    "CREATE INDEX racers_by_player ON racers (player);"
    "PRAGMA user_version = 1;",

    /* The calendar can step back, so the order in which a player's games were last played has a
     * count of its own. A trigger keeps it, also for a 1.0 that is still running. */
    "ALTER TABLE games ADD COLUMN recency INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET recency = touched;"
    "DROP INDEX unfinished_games;"
    "DROP INDEX results;"
    "CREATE INDEX recent_games ON games (player, recency);"
    "CREATE INDEX unfinished_games ON games (player, recency) WHERE NOT over;"
    "CREATE INDEX results ON games (player, category, recency) WHERE over AND ranked;"
    "CREATE TRIGGER keep_recency AFTER UPDATE OF touched ON games WHEN new.id <> ("
    "  SELECT id FROM games WHERE player = new.player ORDER BY recency DESC, id DESC LIMIT 1)"
    " BEGIN UPDATE games SET recency = 1 + ("
    "  SELECT max(recency) FROM games WHERE player = new.player) WHERE id = new.id; END;"
    /* `holder` rises when a window takes the game over; a `barred` game is never ranked. */
    "ALTER TABLE games ADD COLUMN holder INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN length INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET length = (SELECT count(*) FROM events WHERE events.game = games.id);"
    /* For a 1.0 that is still running, whose new games would otherwise count as never begun. */
    "CREATE TRIGGER keep_length AFTER INSERT ON events BEGIN UPDATE games"
    " SET length = new.number + 1 WHERE id = new.game AND length <= new.number; END;"
    "ALTER TABLE players ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE players ADD COLUMN name_is_fixed INTEGER NOT NULL DEFAULT 0;"
    "UPDATE players SET seen = coalesce("
    "  (SELECT max(touched) FROM games WHERE player = players.id), 0);"
    "ALTER TABLE rooms ADD COLUMN private INTEGER NOT NULL DEFAULT 0;"
    /* `filler` is the strength that is asked for; `rivals` and `strength` are this round's. */
    "ALTER TABLE rooms ADD COLUMN filler INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE rooms ADD COLUMN strength INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN rival INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN ghost INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN outrun INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX rival_games ON games (player, game, rival) WHERE rival > 0;"
    "ALTER TABLE racers ADD COLUMN holder INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE more_keys (key TEXT PRIMARY KEY, player INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE key_codes ("
    " player INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, made INTEGER NOT NULL);"
    "CREATE TABLE wrong_guesses (player INTEGER NOT NULL, made INTEGER NOT NULL);"
    /* Each shape has a category of its own. No game of 1.0 counts as `auto_solved`, so that the
     * streaks it gave stand. */
    "ALTER TABLE games ADD COLUMN number INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN auto_solved INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD COLUMN shape TEXT NOT NULL DEFAULT 'full';"
    "UPDATE games SET shape = substr(head, instr(head, '\nshape ') + 7,"
    "  instr(head, '\nboard ') - instr(head, '\nshape ') - 7) WHERE instr(head, '\nshape ');"
    "UPDATE games SET category = category || ' ' || shape WHERE shape <> 'full';"
    "CREATE INDEX tallies ON games (player, category, status) WHERE length > aids;"
    "CREATE TABLE stars ("
    " player INTEGER NOT NULL, riddle INTEGER NOT NULL, stars INTEGER NOT NULL,"
    " PRIMARY KEY (player, riddle)) WITHOUT ROWID;"
    "CREATE TABLE daily_seeds (day INTEGER PRIMARY KEY, seed INTEGER NOT NULL);"
    /* Speed solves, each with the averages that it ended. NULL is a DNF, or too few solves. */
    "CREATE TABLE solves ("
    " id INTEGER PRIMARY KEY, player INTEGER NOT NULL, category TEXT NOT NULL,"
    " made INTEGER NOT NULL, single INTEGER, ao5 INTEGER, ao12 INTEGER, ao100 INTEGER);"
    "CREATE INDEX solves_of_player ON solves (player, category, id);"
    /* Two switches have become one setting, in which hover includes runs. */
    "REPLACE INTO settings SELECT player, 'pointer', 'whole runs' FROM settings"
    " WHERE name = 'runs' AND value = 'on';"
    "REPLACE INTO settings SELECT player, 'pointer', 'on hover' FROM settings"
    " WHERE name = 'hover' AND value = 'on';"
    "PRAGMA user_version = 2;",

    /* Only a player's first game on a day's board can be ranked. A later one is barred and not
     * refused, so that a 1.1 that is still running loses no game. Stored games stay as they are. */
    "CREATE TRIGGER bar_later_attempts AFTER INSERT ON games WHEN new.day > 0 AND EXISTS ("
    "  SELECT 1 FROM games WHERE player = new.player AND day > 0 AND day = new.day"
    "  AND game = new.game AND id < new.id)"
    " BEGIN UPDATE games SET barred = 1 WHERE id = new.id; END;"
    /* `points` is any Link-Up game's score, and `score` that of a game which is ranked by it. The
     * events of a ranked win are all pairs, and each line begins with its time. */
    "ALTER TABLE games ADD COLUMN points INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET points = (SELECT score_of_pairs(CAST(line AS INTEGER)) FROM events"
    "  WHERE events.game = games.id) WHERE game = 'link' AND over AND ranked;"
    "CREATE INDEX best_scores ON games (player, category, points)"
    " WHERE over AND ranked AND points > 0;"
    /* A game may hold the moves of a speed solve. The link is on this side, because a 1.1 that is
     * still running could not write to a wider table of solves. The indexes let lists of games pass
     * over any number of solves. */
    "ALTER TABLE games ADD COLUMN solve INTEGER NOT NULL DEFAULT 0;"
    "CREATE INDEX games_of_solves ON games (solve) WHERE solve > 0;"
    "DROP INDEX games_of_player;"
    "DROP INDEX tallies;"
    "CREATE INDEX listed_games ON games (player, id) WHERE solve = 0;"
    "CREATE INDEX recent_listed_games ON games (player, recency) WHERE solve = 0;"
    "CREATE INDEX tallies ON games (player, category, status, solve)"
    " WHERE length > aids AND solve = 0;"
    "CREATE INDEX solves_in_order ON solves (player, id);"
    "DROP INDEX solves_of_player;"
    "CREATE INDEX solve_times ON solves (player, category, id, single, ao5, ao12, ao100);"
    /* clang-format off */
    ROUND_AVERAGES("ao5", "5", "1")
    ROUND_AVERAGES("ao12", "12", "1")
    ROUND_AVERAGES("ao100", "100", "5")
    /* clang-format on */
    "PRAGMA user_version = 3;",
};

static void add_pair(sqlite3_context *context, int count, sqlite3_value **values)
{
    (void)count;
    struct score *score = sqlite3_aggregate_context(context, sizeof *score);
    if (score)
        score_pair(score, 0, sqlite3_value_int(values[0]));
    else
        sqlite3_result_error_nomem(context);
}

static void give_points(sqlite3_context *context)
{
    const struct score *score = sqlite3_aggregate_context(context, 0);
    sqlite3_result_int(context, score ? score->points : 0);
}

int schema_add_functions(sqlite3 *database)
{
    return sqlite3_create_function(database, "score_of_pairs", 1, SQLITE_UTF8, NULL, NULL, add_pair,
                                   give_points);
}

const char *const schema_probes[SCHEMA_VERSION] = {
    ("SELECT head, line, figure, value, key, code, ready"
     " FROM games, events, bests, settings, players, rooms, racers LIMIT 0"),
    "SELECT 1 FROM more_keys, key_codes, wrong_guesses, stars, daily_seeds, solves LIMIT 0",
    "SELECT points FROM games LIMIT 0",
};
