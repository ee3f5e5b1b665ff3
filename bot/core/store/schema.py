"""The database's history. A release only ever appends to `MIGRATIONS`; its length is the schema's version."""

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, snapshot TEXT NOT NULL,
        set_aside INTEGER NOT NULL DEFAULT 0
    );

    -- AUTOINCREMENT: a forgotten person's id must never come to mean somebody else.
    CREATE TABLE accounts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, user TEXT NOT NULL, name TEXT NOT NULL,
        language TEXT NOT NULL, chose_language INTEGER NOT NULL DEFAULT 0,
        reachable INTEGER NOT NULL DEFAULT 0, sort TEXT NOT NULL DEFAULT 'melds',
        tips INTEGER NOT NULL DEFAULT 1,
        UNIQUE (platform, user)
    );
    CREATE TABLE venues (
        id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, place TEXT NOT NULL, chat TEXT NOT NULL,
        topic TEXT NOT NULL, language TEXT, rules TEXT
    );
    CREATE INDEX venues_by_chat ON venues (platform, chat);
    CREATE TABLE messages (
        table_id TEXT NOT NULL, slot TEXT NOT NULL, player INTEGER NOT NULL, platform TEXT NOT NULL,
        place TEXT NOT NULL, chat TEXT NOT NULL, topic TEXT NOT NULL, message TEXT NOT NULL,
        sent_at REAL NOT NULL, pictured INTEGER NOT NULL,
        PRIMARY KEY (table_id, slot, player)
    ) WITHOUT ROWID;
    CREATE TABLE calls (at REAL NOT NULL, platform TEXT NOT NULL, chat TEXT NOT NULL);
    CREATE INDEX calls_by_time ON calls (at);
    CREATE TRIGGER calls_expire AFTER INSERT ON calls BEGIN DELETE FROM calls WHERE at < NEW.at - 120; END;

    CREATE TABLE hands (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, version INTEGER NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    );
    CREATE TABLE matches (
        id TEXT PRIMARY KEY, venue TEXT NOT NULL, rules TEXT NOT NULL, closure TEXT NOT NULL,
        ended_at REAL NOT NULL, rated INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE match_seats (
        match_id TEXT NOT NULL, seat INTEGER NOT NULL, ended_at REAL NOT NULL, human INTEGER NOT NULL,
        player INTEGER REFERENCES accounts ON DELETE SET NULL, side INTEGER NOT NULL, score INTEGER NOT NULL,
        place INTEGER,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX match_seats_by_player ON match_seats (player, ended_at);

    CREATE TABLE careers (
        player INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL, streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL, mu REAL, sigma REAL
    );
    CREATE TABLE feats (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, feat TEXT NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (player, feat)
    ) WITHOUT ROWID;
    CREATE TABLE standings (
        venue TEXT NOT NULL, period TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (venue, period, player)
    ) WITHOUT ROWID;
    CREATE INDEX standings_by_player ON standings (player);
    """,
)
