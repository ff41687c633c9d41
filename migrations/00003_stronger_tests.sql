-- +goose Up
-- A counterexample or a growth curve, as JSON. A search that found nothing is null.
CREATE TABLE findings (
    submission_id INTEGER NOT NULL REFERENCES submissions,
    kind          TEXT NOT NULL,
    result        TEXT NOT NULL,
    PRIMARY KEY (submission_id, kind)
) STRICT;

-- Fresh tests that a user failed, which join their submissions from submission_id on.
CREATE TABLE failed_fresh_tests (
    user_id       INTEGER NOT NULL REFERENCES users,
    problem       TEXT NOT NULL REFERENCES problems,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    input_hash    TEXT NOT NULL,
    input         TEXT NOT NULL,
    expected      TEXT NOT NULL,
    PRIMARY KEY (user_id, problem, input_hash)
) STRICT;

-- Decided proposals stay, so that no input is proposed twice.
CREATE TABLE proposals (
    id            INTEGER PRIMARY KEY,
    problem       TEXT NOT NULL REFERENCES problems,
    source        TEXT NOT NULL,
    state         TEXT NOT NULL,
    user_id       INTEGER NOT NULL REFERENCES users,
    -- Zero for a learner's offer.
    submission_id INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    input_hash    TEXT NOT NULL,
    input         TEXT NOT NULL,
    expected      TEXT NOT NULL,
    UNIQUE (problem, input_hash)
) STRICT;
CREATE INDEX proposals_by_state ON proposals (state, problem);

-- How accepted submissions fared on an open proposal.
CREATE TABLE trials (
    proposal_id   INTEGER NOT NULL REFERENCES proposals,
    submission_id INTEGER NOT NULL REFERENCES submissions,
    verdict       TEXT NOT NULL,
    PRIMARY KEY (proposal_id, submission_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE health_reports (
    problem    TEXT PRIMARY KEY REFERENCES problems,
    revision   INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    failure    TEXT NOT NULL,
    report     TEXT
) STRICT;
