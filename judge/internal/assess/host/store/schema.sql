-- Version 1. $ID stands for each database's own spelling of a numbered key.
-- Times are Unix milliseconds. Texts that a guest wrote are bytes, since Postgres's text holds no NUL.

CREATE TABLE rooms (
    id        $ID,
    name      TEXT NOT NULL UNIQUE,
    problems  TEXT NOT NULL, -- JSON: each one's slug, title and digest
    minutes   BIGINT NOT NULL,
    port      BIGINT NOT NULL,
    opened_at BIGINT NOT NULL
);

-- The host is the guest with no name.
CREATE TABLE guests (
    id         $ID,
    room       BIGINT NOT NULL REFERENCES rooms,
    name       TEXT NOT NULL,
    minutes    BIGINT NOT NULL,
    started_at BIGINT NOT NULL DEFAULT 0,
    submitted  BIGINT NOT NULL DEFAULT 0,
    UNIQUE (room, name)
);

CREATE TABLE links (
    id    $ID,
    guest BIGINT NOT NULL REFERENCES guests,
    hash  TEXT NOT NULL UNIQUE,
    salt  TEXT NOT NULL
);
CREATE INDEX links_by_guest ON links (guest);

CREATE TABLE bundles (
    digest TEXT PRIMARY KEY,
    zip    BYTEA NOT NULL
);

CREATE TABLE files (
    guest    BIGINT NOT NULL REFERENCES guests,
    problem  TEXT NOT NULL,
    language TEXT NOT NULL,
    revision TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    source   BYTEA NOT NULL,
    PRIMARY KEY (guest, problem, language)
);

CREATE TABLE kept (
    id       $ID,
    guest    BIGINT NOT NULL REFERENCES guests,
    problem  TEXT NOT NULL,
    language TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    source   BYTEA NOT NULL
);
CREATE INDEX kept_by_guest ON kept (guest, problem);

CREATE TABLE tasks (
    id       $ID,
    room     BIGINT NOT NULL REFERENCES rooms,
    guest    BIGINT NOT NULL REFERENCES guests,
    kind     TEXT NOT NULL,
    number   BIGINT NOT NULL, -- among the guest's submissions; a study has that of its own
    problem  TEXT NOT NULL,
    bundle   TEXT NOT NULL REFERENCES bundles,
    language TEXT NOT NULL,
    exposed  BOOLEAN NOT NULL,
    made_at  BIGINT NOT NULL,
    job      BIGINT NOT NULL DEFAULT 0,
    urgent   BOOLEAN NOT NULL DEFAULT FALSE,
    worker   TEXT NOT NULL DEFAULT '',
    done     BOOLEAN NOT NULL DEFAULT FALSE,
    verdict  TEXT NOT NULL DEFAULT '',
    passed   BIGINT NOT NULL DEFAULT 0,
    total    BIGINT NOT NULL DEFAULT 0,
    summary  TEXT NOT NULL DEFAULT ''
);
CREATE UNIQUE INDEX tasks_by_number ON tasks (guest, number, kind) WHERE number > 0;
CREATE INDEX tasks_by_room ON tasks (room, kind);
CREATE INDEX tasks_to_do ON tasks (guest) WHERE NOT done;
CREATE INDEX tasks_in_line ON tasks (id) WHERE NOT done AND kind <> 'study';

-- What is large stays out of the rows that are read often.
CREATE TABLE texts (
    task    BIGINT PRIMARY KEY REFERENCES tasks ON DELETE CASCADE,
    source  BYTEA NOT NULL,
    input   BYTEA NOT NULL,
    outcome BYTEA
);

CREATE TABLE workers (
    id    TEXT PRIMARY KEY,
    offer TEXT NOT NULL, -- JSON
    beats BIGINT NOT NULL
);
