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
    """
    CREATE TABLE resting (table_id TEXT PRIMARY KEY, wakes_at REAL NOT NULL, venue TEXT) WITHOUT ROWID;
    CREATE INDEX resting_by_time ON resting (wakes_at);
    CREATE INDEX resting_by_venue ON resting (venue);
    CREATE TABLE resting_people (
        player INTEGER NOT NULL, table_id TEXT NOT NULL REFERENCES resting ON DELETE CASCADE,
        PRIMARY KEY (player, table_id)
    ) WITHOUT ROWID;
    CREATE INDEX resting_people_by_table ON resting_people (table_id);
    CREATE TRIGGER waking AFTER UPDATE ON tables BEGIN DELETE FROM resting WHERE table_id = NEW.id; END;

    CREATE TABLE racks (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        hand INTEGER NOT NULL, sort TEXT NOT NULL, groups TEXT NOT NULL, layout TEXT,
        PRIMARY KEY (table_id, player)
    ) WITHOUT ROWID;
    ALTER TABLE accounts ADD muted INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD tips_101 INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE web_tokens (
        digest BLOB PRIMARY KEY, kind TEXT NOT NULL, player INTEGER REFERENCES accounts ON DELETE CASCADE,
        expires_at REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE INDEX web_tokens_by_player ON web_tokens (player, kind, expires_at);

    -- A server is what a chat's admins rule over: a Discord server, or elsewhere the chat itself.
    ALTER TABLE venues ADD server TEXT NOT NULL DEFAULT '';
    ALTER TABLE venues ADD title TEXT NOT NULL DEFAULT '';
    ALTER TABLE venues ADD quiet INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE venues ADD only_here INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE venues ADD no_guests INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE venues ADD bot_removed INTEGER NOT NULL DEFAULT 0;
    UPDATE venues SET server = chat;
    CREATE INDEX venues_by_server ON venues (platform, server);
    CREATE TABLE bars (
        id INTEGER PRIMARY KEY AUTOINCREMENT, platform TEXT NOT NULL, server TEXT NOT NULL,
        user_platform TEXT NOT NULL, user TEXT NOT NULL,
        UNIQUE (platform, server, user_platform, user)
    );
    CREATE TABLE reminders (
        venue INTEGER NOT NULL, player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        PRIMARY KEY (venue, player)
    ) WITHOUT ROWID;
    -- A clock that was set back leaves calls in the future.
    CREATE TRIGGER calls_to_come AFTER INSERT ON calls BEGIN DELETE FROM calls WHERE at > NEW.at + 120; END;

    ALTER TABLE matches ADD game TEXT NOT NULL DEFAULT 'classic';
    CREATE INDEX matches_by_venue ON matches (venue);
    ALTER TABLE match_seats ADD departure TEXT;
    ALTER TABLE match_seats ADD invited INTEGER NOT NULL DEFAULT 0;
    UPDATE match_seats SET invited = 1
        WHERE (SELECT platform FROM accounts WHERE id = player)
        != (SELECT platform FROM matches JOIN venues ON venues.id = venue WHERE matches.id = match_id);

    ALTER TABLE careers RENAME TO careers_1;
    CREATE TABLE careers (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, game TEXT NOT NULL,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL, streak INTEGER NOT NULL,
        best_streak INTEGER NOT NULL, mu REAL, sigma REAL, rated INTEGER NOT NULL, last_rated_at REAL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
    INSERT INTO careers
        SELECT player, 'classic', matches, wins, streak, best_streak, mu, sigma, coalesce(times, 0), last
        FROM careers_1 LEFT JOIN (
            SELECT player, count(*) AS times, max(matches.ended_at) AS last
            FROM match_seats JOIN matches ON id = match_id WHERE rated AND place GROUP BY player
        ) USING (player);
    DROP TABLE careers_1;

    ALTER TABLE feats RENAME TO feats_1;
    CREATE TABLE feats (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, game TEXT NOT NULL,
        feat TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (player, game, feat)
    ) WITHOUT ROWID;
    INSERT INTO feats SELECT player, 'classic', feat, times FROM feats_1;
    DROP TABLE feats_1;

    ALTER TABLE standings RENAME TO standings_1;
    CREATE TABLE standings (
        venue TEXT NOT NULL, game TEXT NOT NULL, period TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (venue, game, period, player)
    ) WITHOUT ROWID;
    INSERT INTO standings SELECT venue, 'classic', period, player, matches, wins FROM standings_1;
    DROP TABLE standings_1;
    CREATE INDEX standings_by_player ON standings (player);
    """,
    """
    CREATE TABLE queues (
        id INTEGER PRIMARY KEY, venue TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, joined_at REAL NOT NULL,
        UNIQUE (player, venue)
    );
    INSERT OR IGNORE INTO queues (venue, player, joined_at)
        SELECT json_extract(snapshot, '$.venue'), accounts.id, json_extract(snapshot, '$.active_at')
        FROM (SELECT snapshot FROM tables WHERE version = 2 AND json_valid(snapshot)),
            json_each(snapshot, '$.queue') AS waiting JOIN accounts ON accounts.id = waiting.value
        WHERE json_type(snapshot, '$.active_at') IN ('real', 'integer') ORDER BY waiting.key;

    CREATE TABLE invitations (
        table_id TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE, secret TEXT NOT NULL UNIQUE
    );
    CREATE TABLE invited (
        table_id TEXT NOT NULL REFERENCES invitations ON DELETE CASCADE ON UPDATE CASCADE,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        PRIMARY KEY (player, table_id)
    ) WITHOUT ROWID;
    CREATE INDEX invited_by_table ON invited (table_id);
    -- The links that are already out hold the code.
    INSERT OR IGNORE INTO invitations SELECT id, code, code FROM (
        SELECT id, json_extract(snapshot, iif(version = 1, '$[0].invitation', '$.invitation')) AS code
        FROM tables WHERE json_valid(snapshot)
    ) WHERE code IS NOT NULL;
    INSERT OR IGNORE INTO invited
        SELECT table_id, accounts.id FROM invitations JOIN tables ON tables.id = table_id,
            json_each(snapshot, '$.guests') AS guest JOIN accounts ON accounts.id = guest.value;

    ALTER TABLE match_seats ADD left_seat INTEGER NOT NULL DEFAULT 0;
    UPDATE match_seats SET left_seat = 1 WHERE departure = 'left';

    DELETE FROM web_tokens WHERE kind = 'launch';
    ALTER TABLE web_tokens ADD way TEXT NOT NULL DEFAULT 'link';
    ALTER TABLE web_tokens ADD device TEXT NOT NULL DEFAULT '';
    ALTER TABLE web_tokens ADD issued_at REAL NOT NULL DEFAULT 0;
    ALTER TABLE web_tokens ADD claim BLOB;
    ALTER TABLE web_tokens ADD hours_lapsed INTEGER NOT NULL DEFAULT 0;
    UPDATE web_tokens SET way = CASE (SELECT platform FROM accounts WHERE id = player)
        WHEN 'web' THEN 'guest' WHEN 'telegram' THEN 'launch' WHEN 'local' THEN 'local' ELSE 'link' END
        WHERE kind = 'reconnect';
    UPDATE web_tokens SET issued_at = expires_at
        - CASE WHEN kind = 'link' THEN 600 WHEN way = 'guest' THEN 90 * 86400 ELSE 7 * 86400 END;
    CREATE TABLE sign_outs (
        player INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, at REAL NOT NULL
    );
    DELETE FROM venues
        WHERE (platform, place) = ('web', 'group') AND chat NOT IN (SELECT CAST(id AS TEXT) FROM accounts);

    ALTER TABLE accounts ADD large INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD pace TEXT NOT NULL DEFAULT 'normal';
    ALTER TABLE accounts ADD face_down INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD taught INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE accounts ADD taught_101 INTEGER NOT NULL DEFAULT 0;

    ALTER TABLE venues ADD pinned INTEGER NOT NULL DEFAULT 0;

    ALTER TABLE racks ADD turned TEXT;
    ALTER TABLE racks ADD before_moves TEXT;

    ALTER TABLE matches ADD event TEXT;
    CREATE INDEX matches_by_event ON matches (event) WHERE event IS NOT NULL;
    CREATE TABLE posts (
        key TEXT PRIMARY KEY, venue TEXT, player INTEGER REFERENCES accounts ON DELETE CASCADE,
        chat TEXT, message TEXT, sent_at REAL NOT NULL DEFAULT 0, pictured INTEGER NOT NULL DEFAULT 0,
        owed INTEGER NOT NULL DEFAULT 1
    ) WITHOUT ROWID;
    CREATE INDEX posts_by_player ON posts (player);
    CREATE TABLE tournaments (
        id TEXT PRIMARY KEY, club TEXT NOT NULL, version INTEGER NOT NULL, snapshot TEXT NOT NULL,
        open INTEGER NOT NULL DEFAULT 1
    );

    CREATE TABLE regulars (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, venue TEXT NOT NULL,
        PRIMARY KEY (player, venue)
    ) WITHOUT ROWID;
    CREATE INDEX regulars_by_venue ON regulars (venue);
    CREATE TABLE alerts (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, venue TEXT NOT NULL,
        quiet TEXT NOT NULL,
        PRIMARY KEY (player, venue)
    ) WITHOUT ROWID;
    CREATE INDEX alerts_by_venue ON alerts (venue);
    CREATE TABLE alerts_sent (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, at REAL NOT NULL
    );
    CREATE INDEX alerts_sent_by_player ON alerts_sent (player);
    CREATE INDEX matches_by_venue_and_time ON matches (venue, ended_at);
    DROP INDEX matches_by_venue;

    CREATE TABLE time_zones (venue TEXT PRIMARY KEY, zone TEXT NOT NULL) WITHOUT ROWID;
    ALTER TABLE matches ADD worth TEXT NOT NULL DEFAULT 'rated';
    ALTER TABLE match_seats ADD belonging TEXT NOT NULL DEFAULT 'member';
    ALTER TABLE match_seats ADD rating INTEGER;
    UPDATE matches SET worth = 'no-season' WHERE rated
        AND venue NOT IN (SELECT CAST(id AS TEXT) FROM venues WHERE place = 'group' AND platform != 'web');
    UPDATE matches SET worth = iif(
        (SELECT count(DISTINCT side) FROM match_seats WHERE match_id = id AND human AND place) > 1,
        'with-guest', 'no-rival'
    ) WHERE NOT rated;

    -- What each match gave each member, and in which month. An erased person is a negative `entrant`.
    CREATE TABLE place_points (
        venue TEXT NOT NULL, game TEXT NOT NULL, month TEXT NOT NULL, entrant INTEGER NOT NULL,
        match_id TEXT NOT NULL, points REAL NOT NULL, limited INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (venue, game, month, entrant, match_id)
    ) WITHOUT ROWID;
    CREATE INDEX place_points_by_entrant ON place_points (entrant, match_id);
    -- Earlier releases ended their months by UTC, and those months stay as they were.
    INSERT INTO place_points (venue, game, month, entrant, match_id, points)
        SELECT venue, game, strftime('%Y-%m', matches.ended_at, 'unixepoch'), player, id, iif(
            departure IS NULL,
            (
                SELECT max(0, 3 * (count(*) - own.place + 1 - total(level) / 2) / count(*)) FROM (
                    SELECT max(coalesce(place = own.place, score = own.score)) AS level
                    FROM match_seats WHERE match_id = own.match_id AND side != own.side GROUP BY side
                )
            ),
            0
        )
        FROM matches JOIN match_seats AS own ON match_id = id
        WHERE worth = 'rated' AND player IS NOT NULL AND place;
    CREATE TABLE seasons (
        venue TEXT NOT NULL, game TEXT NOT NULL, month TEXT NOT NULL, announce INTEGER NOT NULL,
        over INTEGER NOT NULL DEFAULT 0, crowned INTEGER NOT NULL DEFAULT 0,
        changes INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (venue, game, month)
    ) WITHOUT ROWID;
    CREATE INDEX seasons_to_crown ON seasons (month) WHERE NOT crowned;
    INSERT INTO seasons (venue, game, month, announce)
        SELECT DISTINCT venue, game, month, 0 FROM place_points;
    CREATE TRIGGER points_added AFTER INSERT ON place_points BEGIN
        INSERT INTO seasons (venue, game, month, announce) VALUES (NEW.venue, NEW.game, NEW.month, 1)
            ON CONFLICT (venue, game, month) DO UPDATE SET announce = 1, changes = changes + 1;
    END;
    CREATE TRIGGER points_moved AFTER UPDATE ON place_points BEGIN
        UPDATE seasons SET changes = changes + 1
            WHERE (venue, game, month) = (OLD.venue, OLD.game, OLD.month);
    END;
    CREATE TRIGGER points_removed AFTER DELETE ON place_points BEGIN
        UPDATE seasons SET changes = changes + 1
            WHERE (venue, game, month) = (OLD.venue, OLD.game, OLD.month);
    END;
    CREATE TABLE titles (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        venue TEXT NOT NULL, game TEXT NOT NULL, month TEXT NOT NULL,
        PRIMARY KEY (player, venue, game, month)
    ) WITHOUT ROWID;
    -- An erased person leaves the running season. In past ones a nameless line keeps everybody's place.
    CREATE TRIGGER leaving_seasons BEFORE DELETE ON accounts BEGIN
        DELETE FROM place_points WHERE entrant = OLD.id
            AND (venue, game, month) IN (SELECT venue, game, month FROM seasons WHERE NOT over);
        UPDATE place_points SET entrant = (SELECT min(0, min(entrant)) - 1 FROM place_points)
            WHERE entrant = OLD.id;
        UPDATE match_seats SET rating = NULL WHERE player = OLD.id;
    END;
    ALTER TABLE standings RENAME TO standings_2;
    CREATE TABLE standings (
        venue TEXT NOT NULL, game TEXT NOT NULL,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (venue, game, player)
    ) WITHOUT ROWID;
    INSERT INTO standings SELECT venue, game, player, matches, wins FROM standings_2 WHERE period = 'all';
    DROP TABLE standings_2;
    CREATE INDEX standings_by_player ON standings (player);

    -- Streaks are now worked out from the matches.
    ALTER TABLE careers RENAME TO careers_2;
    CREATE TABLE careers (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, game TEXT NOT NULL,
        matches INTEGER NOT NULL, wins INTEGER NOT NULL,
        mu REAL, sigma REAL, rated INTEGER NOT NULL, last_rated_at REAL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
    INSERT INTO careers SELECT player, game, matches, wins, mu, sigma, rated, last_rated_at FROM careers_2;
    DROP TABLE careers_2;
    -- Earlier releases did not note where a hand was played, so theirs have no venue.
    ALTER TABLE feats RENAME TO feats_2;
    CREATE TABLE feats (
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, game TEXT NOT NULL,
        venue TEXT NOT NULL, feat TEXT NOT NULL, times INTEGER NOT NULL,
        PRIMARY KEY (player, game, venue, feat)
    ) WITHOUT ROWID;
    INSERT INTO feats SELECT player, game, '', feat, times FROM feats_2;
    DROP TABLE feats_2;

    CREATE TABLE reviews (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, review BLOB NOT NULL,
        PRIMARY KEY (match_id, number), FOREIGN KEY (match_id, number) REFERENCES hands ON DELETE CASCADE
    );
    CREATE TABLE review_waiters (
        id INTEGER PRIMARY KEY, match_id TEXT NOT NULL, number INTEGER NOT NULL,
        player INTEGER NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE, on_web INTEGER NOT NULL,
        FOREIGN KEY (match_id, number) REFERENCES hands ON DELETE CASCADE
    );
    -- Who had each seat in each hand, and their figures once it has been reviewed.
    CREATE TABLE hand_seats (
        id INTEGER PRIMARY KEY, match_id TEXT NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, game TEXT NOT NULL,
        luck REAL, spread REAL, loss REAL, judged INTEGER,
        UNIQUE (match_id, number, seat), FOREIGN KEY (match_id, number) REFERENCES hands ON DELETE CASCADE
    );
    CREATE INDEX hand_seats_by_player ON hand_seats (player, game);
    -- Format 1 does not say which turns a computer played, nor format 2 when a latecomer sat down.
    INSERT INTO hand_seats (match_id, number, seat, player, game)
        SELECT match_id, number, seat, player, game
        FROM hands JOIN match_seats USING (match_id) JOIN matches ON matches.id = match_id
        WHERE version > 1 AND player IS NOT NULL AND departure IS NOT 'late' ORDER BY hands.rowid;

    CREATE TABLE daily_deals (
        id TEXT PRIMARY KEY, club TEXT NOT NULL, day TEXT NOT NULL, ends_at REAL NOT NULL,
        rules TEXT NOT NULL, secret BLOB NOT NULL, seat INTEGER NOT NULL, starter INTEGER NOT NULL,
        over INTEGER NOT NULL, hard_version INTEGER NOT NULL, hard TEXT,
        UNIQUE (club, day)
    );
    CREATE INDEX daily_deals_running ON daily_deals (club) WHERE NOT over;
    CREATE INDEX daily_deals_lacking_hard ON daily_deals (id) WHERE hard IS NULL;
    CREATE TABLE daily_tries (
        id TEXT PRIMARY KEY, deal TEXT NOT NULL REFERENCES daily_deals,
        player INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, streak INTEGER NOT NULL, loss REAL,
        UNIQUE (deal, player)
    );
    CREATE INDEX daily_tries_by_player ON daily_tries (player);
    CREATE INDEX daily_tries_lacking_loss ON daily_tries (id) WHERE loss IS NULL;
    -- Who has had their try, in a form that names nobody and outlasts an erased account.
    CREATE TABLE daily_digests (
        deal TEXT NOT NULL REFERENCES daily_deals, digest BLOB NOT NULL, PRIMARY KEY (deal, digest)
    ) WITHOUT ROWID;
    """,
)
