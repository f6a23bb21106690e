-- +goose Up
-- Times are Unix milliseconds, and 0 means "not yet".

CREATE TABLE sources (
    digest TEXT PRIMARY KEY,
    text   BLOB NOT NULL
);

CREATE TABLE attempts (
    id          INTEGER PRIMARY KEY,
    at          INTEGER NOT NULL,
    problem     TEXT    NOT NULL,
    file        TEXT    NOT NULL,
    language    TEXT    NOT NULL,
    verdict     TEXT    NOT NULL,
    passed      INTEGER NOT NULL,
    total       INTEGER NOT NULL,
    failed_case TEXT    NOT NULL,
    cpu_ms      REAL    NOT NULL,
    memory_kib  INTEGER NOT NULL,
    digest      TEXT    NOT NULL REFERENCES sources
);
CREATE INDEX attempts_by_time ON attempts (at);
CREATE INDEX attempts_by_problem ON attempts (problem, at);
CREATE INDEX attempts_by_file ON attempts (file, at);

-- Counts are kept as attempts arrive, so that no report has to scan them.
CREATE TABLE tallies (
    problem TEXT    NOT NULL,
    verdict TEXT    NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (problem, verdict)
) WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER tally AFTER INSERT ON attempts BEGIN
    INSERT INTO tallies VALUES (new.problem, new.verdict, 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;
-- +goose StatementEnd

CREATE TABLE sittings (
    problem   TEXT    NOT NULL,
    started   INTEGER NOT NULL,
    kind      TEXT    NOT NULL,
    file      TEXT    NOT NULL,
    timed     INTEGER NOT NULL,
    paused    INTEGER NOT NULL,
    touched   INTEGER NOT NULL,
    spent_ms  INTEGER NOT NULL,
    failures  INTEGER NOT NULL,
    hints     INTEGER NOT NULL,
    editorial INTEGER NOT NULL,
    solved    INTEGER NOT NULL,
    grade     INTEGER NOT NULL,
    PRIMARY KEY (problem, started)
) WITHOUT ROWID;

CREATE TABLE viewings (
    problem TEXT    NOT NULL,
    at      INTEGER NOT NULL,
    hint    INTEGER NOT NULL, -- its number; 0 is the editorial
    PRIMARY KEY (problem, at, hint)
) WITHOUT ROWID;

CREATE TABLE mocks (
    started  INTEGER PRIMARY KEY,
    deadline INTEGER NOT NULL,
    ended    INTEGER NOT NULL,
    tasks    TEXT    NOT NULL -- JSON
);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
