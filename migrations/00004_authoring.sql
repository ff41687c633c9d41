-- +goose Up
-- A stored problem is authored or imported. Its revision is 0 until it is published.
ALTER TABLE problems ADD COLUMN stored INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE problems ADD COLUMN listed INTEGER AS (revision > 0 AND NOT hidden);
CREATE INDEX standings_by_problem ON standings (problem);

-- What a problem is from a revision on, as JSON: a package, or what overrides a built-in.
CREATE TABLE definitions (
    problem  TEXT NOT NULL REFERENCES problems,
    revision INTEGER NOT NULL,
    content  TEXT NOT NULL,
    PRIMARY KEY (problem, revision)
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER definitions_are_immutable BEFORE UPDATE ON definitions
BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END;
-- +goose StatementEnd

-- Every stored problem has one. The id tells it from a deleted draft of the same slug.
CREATE TABLE drafts (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    problem           TEXT NOT NULL UNIQUE REFERENCES problems,
    version           INTEGER NOT NULL,
    published_version INTEGER NOT NULL,
    changed_by        TEXT NOT NULL,
    changed_at        INTEGER NOT NULL,
    content           TEXT NOT NULL
) STRICT;
ALTER TABLE health_reports ADD COLUMN draft_version INTEGER NOT NULL DEFAULT 0;

-- Added tests are judged by position. A sample is also shown in the statement.
ALTER TABLE added_tests ADD COLUMN position INTEGER NOT NULL DEFAULT 0;
ALTER TABLE added_tests ADD COLUMN sample INTEGER NOT NULL DEFAULT 0;
UPDATE added_tests SET position = number;
CREATE INDEX added_samples ON added_tests (problem) WHERE sample AND removed_in IS NULL;

-- Vetted tests that wait to be applied or discarded.
CREATE TABLE test_batches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    problem    TEXT NOT NULL REFERENCES problems,
    author     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    content    TEXT NOT NULL
) STRICT;

-- A max_score of 0 means that the problem has no subtasks.
ALTER TABLE judgements ADD COLUMN score REAL NOT NULL DEFAULT 0;
ALTER TABLE judgements ADD COLUMN max_score REAL NOT NULL DEFAULT 0;

-- A rejudge whose verdicts wait to be applied or discarded.
CREATE TABLE rejudges (
    problem       TEXT PRIMARY KEY REFERENCES problems,
    -- Zero for all of the problem's submissions.
    submission_id INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    total         INTEGER NOT NULL,
    author        TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE rejudge_results (
    problem       TEXT NOT NULL REFERENCES rejudges ON DELETE CASCADE,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    verdict       TEXT NOT NULL,
    score         REAL NOT NULL,
    outcome       TEXT NOT NULL,
    PRIMARY KEY (problem, submission_id)
) STRICT;

-- It outlives what it tells of, so it refers to nothing.
CREATE TABLE audit_log (
    id         INTEGER PRIMARY KEY,
    actor      TEXT NOT NULL,
    action     TEXT NOT NULL,
    problem    TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX audit_log_by_problem ON audit_log (problem);
