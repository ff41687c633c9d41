-- +goose Up
CREATE TABLE problems (
    slug     TEXT PRIMARY KEY,
    points   INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    -- These three follow from the current judgements, as standings and scores do.
    judged   INTEGER NOT NULL DEFAULT 0,
    accepted INTEGER NOT NULL DEFAULT 0,
    solvers  INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- A row belongs to the revisions from added_in until removed_in, so each
-- revision's tests can still be told. An edit makes a row with the same number.
CREATE TABLE added_tests (
    problem    TEXT NOT NULL REFERENCES problems,
    number     INTEGER NOT NULL,
    added_in   INTEGER NOT NULL,
    removed_in INTEGER,
    author_id  INTEGER NOT NULL REFERENCES users,
    created_at INTEGER NOT NULL,
    input_hash TEXT NOT NULL,
    input      TEXT NOT NULL,
    expected   TEXT NOT NULL,
    PRIMARY KEY (problem, number, added_in)
) STRICT;
CREATE UNIQUE INDEX added_tests_distinct ON added_tests (problem, input_hash) WHERE removed_in IS NULL;

-- Sources and reports stand apart, so that the rows which lists read are small.
CREATE TABLE submissions (
    id         INTEGER PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users,
    problem    TEXT NOT NULL REFERENCES problems,
    language   TEXT NOT NULL,
    fresh_seed INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX submissions_by_user ON submissions (user_id);
CREATE INDEX submissions_by_problem ON submissions (problem);
CREATE INDEX submissions_by_user_and_problem ON submissions (user_id, problem);

CREATE TABLE sources (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions,
    source        TEXT NOT NULL
) STRICT;

-- +goose StatementBegin
CREATE TRIGGER submissions_are_immutable BEFORE UPDATE ON submissions
BEGIN SELECT RAISE(ABORT, 'a submission never changes'); END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER sources_are_immutable BEFORE UPDATE ON sources
BEGIN SELECT RAISE(ABORT, 'a submission never changes'); END;
-- +goose StatementEnd

CREATE TABLE judgements (
    id            INTEGER PRIMARY KEY,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    -- The submission's user and problem, repeated for the indexes.
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    is_current    INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    tests_digest  TEXT NOT NULL,
    verdict       TEXT NOT NULL,
    tests_passed  INTEGER NOT NULL,
    tests_total   INTEGER NOT NULL,
    time_ns       INTEGER NOT NULL,
    memory_kb     INTEGER NOT NULL,
    stress_rounds INTEGER NOT NULL DEFAULT 0,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX judgements_current ON judgements (submission_id) WHERE is_current;
CREATE INDEX judgements_by_revision ON judgements (problem, revision, verdict, submission_id) WHERE is_current;
CREATE INDEX judgements_accepted ON judgements (problem, user_id, submission_id) WHERE is_current AND verdict = 'AC';
CREATE INDEX judgements_to_stress ON judgements (stress_rounds, submission_id DESC) WHERE is_current AND verdict = 'AC';

CREATE TABLE reports (
    judgement_id INTEGER PRIMARY KEY REFERENCES judgements,
    report       TEXT NOT NULL
) STRICT;

-- A job is deleted in the transaction that records its outcome.
CREATE TABLE jobs (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    kind             TEXT NOT NULL,
    priority         INTEGER NOT NULL,
    -- Within a priority the lowest turn goes first, and each user has one job in a turn.
    turn             INTEGER NOT NULL DEFAULT 0,
    -- What the job concerns; zero where it does not apply.
    user_id          INTEGER NOT NULL DEFAULT 0,
    problem          TEXT NOT NULL REFERENCES problems,
    submission_id    INTEGER NOT NULL DEFAULT 0,
    proposal_id      INTEGER NOT NULL DEFAULT 0,
    options          TEXT NOT NULL DEFAULT '',
    claim_token      TEXT NOT NULL DEFAULT '',
    claim_expires_at INTEGER NOT NULL DEFAULT 0,
    retry_at         INTEGER NOT NULL DEFAULT 0,
    -- Attempts that failed, and times that the server died while it was claimed.
    attempts         INTEGER NOT NULL DEFAULT 0,
    crashes          INTEGER NOT NULL DEFAULT 0,
    UNIQUE (submission_id, kind, proposal_id, problem)
) STRICT;
CREATE INDEX jobs_in_order ON jobs (priority, turn);
CREATE INDEX jobs_by_user ON jobs (priority, user_id, turn);
CREATE INDEX jobs_by_proposal ON jobs (proposal_id) WHERE proposal_id > 0;

CREATE TABLE faults (
    id            INTEGER PRIMARY KEY,
    kind          TEXT NOT NULL,
    problem       TEXT NOT NULL,
    submission_id INTEGER NOT NULL,
    message       TEXT NOT NULL,
    created_at    INTEGER NOT NULL
) STRICT;

-- One row for each problem on which a user has a verdict other than JE.
CREATE TABLE standings (
    user_id   INTEGER NOT NULL REFERENCES users,
    problem   TEXT NOT NULL REFERENCES problems,
    -- The earliest accepted submission.
    solved_by INTEGER REFERENCES submissions,
    PRIMARY KEY (user_id, problem)
) STRICT, WITHOUT ROWID;

CREATE TABLE scores (
    user_id    INTEGER PRIMARY KEY REFERENCES users,
    points     INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    -- The latest of the user's solved_by. No two users share one, so the order is total.
    reached_by INTEGER NOT NULL REFERENCES submissions
) STRICT;
CREATE INDEX scores_in_order ON scores (points DESC, solved DESC, reached_by);
