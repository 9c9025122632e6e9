-- A history as format 1 stores it. Every later release must open it, so never edit this file.
PRAGMA application_id = 1397380420;
PRAGMA user_version = 1;
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY,
    submitted_at TEXT NOT NULL,
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    file TEXT NOT NULL,
    verdict TEXT NOT NULL,
    passed INTEGER NOT NULL,
    total INTEGER NOT NULL,
    cpu_seconds REAL NOT NULL,
    memory_mb REAL NOT NULL,
    source BLOB NOT NULL
);
INSERT INTO submissions VALUES (
    1, '2026-12-31T12:00:00Z', '877', 'python', 'stone_game.py', 'accepted', 400, 400, 0.001, 10.5,
    CAST('def stoneGame(piles): return True' AS BLOB)
);
