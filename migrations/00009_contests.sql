-- +goose Up
CREATE TABLE contests (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    owner_id        INTEGER NOT NULL REFERENCES users,
    title           TEXT NOT NULL,
    description     TEXT NOT NULL,
    rules           TEXT NOT NULL,
    penalty_minutes INTEGER NOT NULL,
    by_invitation   INTEGER NOT NULL,
    -- Where its times were entered, such as Asia/Shanghai.
    zone            TEXT NOT NULL,
    starts_at       INTEGER NOT NULL,
    ends_at         INTEGER NOT NULL,
    freezes_at      INTEGER NOT NULL,
    thawed_at       INTEGER NOT NULL,
    -- It has ended and thawed, and its judgements are no longer withheld.
    released        INTEGER NOT NULL DEFAULT 0,
    -- Grows with all that may change the scoreboard.
    version         INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE INDEX contests_by_end ON contests (ends_at);
CREATE INDEX contests_by_owner ON contests (owner_id);
CREATE INDEX contests_to_release ON contests (ends_at) WHERE NOT released AND freezes_at = 0;

CREATE TABLE contest_problems (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    problem    TEXT NOT NULL REFERENCES problems,
    position   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, problem)
) STRICT, WITHOUT ROWID;
CREATE INDEX contest_problems_by_problem ON contest_problems (problem);

-- A contest follows its problems until it starts, so it pins what they were at that moment, even if no server ran then.
-- +goose StatementBegin
CREATE TRIGGER contests_follow_revisions AFTER UPDATE OF revision ON problems
BEGIN
    UPDATE contest_problems SET revision = NEW.revision WHERE problem = NEW.slug
        AND (SELECT starts_at FROM contests WHERE id = contest_id) > unixepoch('subsec') * 1000;
END;
-- +goose StatementEnd

CREATE TABLE contest_invitations (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users,
    PRIMARY KEY (contest_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE contestants (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id    INTEGER NOT NULL REFERENCES users,
    -- A virtual contestant's own start and end. Zero for the others.
    virtual_starts_at INTEGER NOT NULL,
    virtual_ends_at   INTEGER NOT NULL,
    PRIMARY KEY (contest_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX contestants_by_user ON contestants (user_id, virtual_ends_at);

-- +goose StatementBegin
CREATE TRIGGER scoreboards_follow_users AFTER UPDATE OF name, disabled ON users
BEGIN
    UPDATE contests SET version = version + 1 WHERE id IN (SELECT contest_id FROM contestants WHERE user_id = NEW.id);
END;
-- +goose StatementEnd

-- A submission as its contest counts it. The result is that on the contest's revision, which later tests leave alone.
CREATE TABLE contest_submissions (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions,
    contest_id    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    problem       TEXT NOT NULL,
    is_virtual    INTEGER NOT NULL,
    created_at    INTEGER NOT NULL,
    verdict       TEXT NOT NULL DEFAULT '',
    -- The points of each subtask, as JSON.
    subtasks      TEXT NOT NULL DEFAULT 'null',
    max_score     REAL NOT NULL DEFAULT 0,
    judged_at     INTEGER NOT NULL DEFAULT 0,
    -- The contest's version at its last change, so that a scoreboard reads only what is new.
    changed_in    INTEGER NOT NULL
) STRICT;
CREATE INDEX contest_submissions_in_order ON contest_submissions (contest_id);
CREATE INDEX contest_submissions_by_change ON contest_submissions (contest_id, changed_in);
CREATE INDEX contest_submissions_by_user ON contest_submissions (contest_id, user_id);

-- An announcement is a public answer that nobody asked for.
CREATE TABLE clarifications (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    contest_id  INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    asker_id    INTEGER NOT NULL,
    problem     TEXT NOT NULL,
    question    TEXT NOT NULL,
    answer      TEXT NOT NULL,
    public      INTEGER NOT NULL,
    created_at  INTEGER NOT NULL,
    answered_at INTEGER NOT NULL
) STRICT;
CREATE INDEX clarifications_by_contest ON clarifications (contest_id, public, asker_id);
