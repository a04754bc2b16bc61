#include "store/schema.h"

/* Times are in milliseconds; `touched`, `made` and `starts` count from 1970. */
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
    "PRAGMA user_version = 2;",
};

const char schema_probe[] = "SELECT head, line, figure, value, key, code, ready"
                            " FROM games, events, bests, settings, players, rooms, racers LIMIT 0";
