"""Version 1 keeps one history for everybody."""

TABLES = """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE my_words (word TEXT PRIMARY KEY, blocked INTEGER NOT NULL);
    CREATE TABLE matches (id TEXT PRIMARY KEY, upcoming TEXT);
    CREATE TABLE rounds (
        match_id TEXT NOT NULL, number INTEGER NOT NULL, played_at REAL NOT NULL,
        kind TEXT NOT NULL, level INTEGER, won INTEGER,
        bluffed INTEGER NOT NULL, was_bluffed INTEGER NOT NULL, caught INTEGER NOT NULL,
        players TEXT NOT NULL, variant TEXT NOT NULL, min_length INTEGER NOT NULL,
        bluffs INTEGER NOT NULL, dictionary TEXT NOT NULL, identity TEXT NOT NULL,
        fragment TEXT NOT NULL, loser TEXT, reason TEXT, word TEXT, record TEXT NOT NULL,
        PRIMARY KEY (match_id, number)
    );
    CREATE TABLE blunders (
        key TEXT PRIMARY KEY, obscure INTEGER NOT NULL, solved INTEGER NOT NULL,
        made_at REAL NOT NULL, position TEXT NOT NULL
    );
    CREATE TABLE solved_puzzles (kind TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (kind, key));
    """
