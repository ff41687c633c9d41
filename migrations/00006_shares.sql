-- +goose Up
-- A share is shown only while its submission's current judgement solves the problem.
CREATE TABLE shares (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    submission_id INTEGER NOT NULL UNIQUE REFERENCES submissions ON DELETE CASCADE,
    -- The submission's user, problem and language, repeated for the indexes.
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    language      TEXT NOT NULL,
    note          TEXT NOT NULL,
    -- An admin took it down. The row stays, so that it cannot be shared again.
    removed       INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX shares_by_problem ON shares (problem);
CREATE INDEX shares_by_language ON shares (problem, language);
CREATE INDEX shares_by_user ON shares (user_id, problem);
