-- +goose Up
-- The teacher who made a problem, or 0 for the site's own. A teacher's starts hidden, until an admin lists it.
ALTER TABLE problems ADD COLUMN owner_id INTEGER NOT NULL DEFAULT 0;

CREATE TABLE classes (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher_id INTEGER NOT NULL REFERENCES users,
    name       TEXT NOT NULL,
    term       TEXT NOT NULL,
    -- Where its times are entered and shown, such as Asia/Shanghai.
    zone       TEXT NOT NULL,
    -- Empty while nobody may join.
    code       TEXT NOT NULL,
    archived   INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX classes_by_teacher ON classes (teacher_id);
CREATE UNIQUE INDEX classes_by_code ON classes (code) WHERE code != '';

CREATE TABLE class_members (
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users,
    role      TEXT NOT NULL CHECK (role IN ('student', 'assistant')),
    -- What the school calls them. Any of the three may be empty.
    number    TEXT NOT NULL,
    full_name TEXT NOT NULL,
    section   TEXT NOT NULL,
    PRIMARY KEY (class_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX class_members_by_user ON class_members (user_id);
CREATE UNIQUE INDEX class_members_by_number ON class_members (class_id, number) WHERE number != '';

-- Accounts that a roster made, with whose roster it was and whom it named.
CREATE TABLE roster_accounts (
    user_id   INTEGER PRIMARY KEY REFERENCES users,
    made_by   INTEGER NOT NULL REFERENCES users,
    full_name TEXT NOT NULL
) STRICT;

CREATE TABLE assignments (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    class_id     INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title        TEXT NOT NULL,
    instructions TEXT NOT NULL,
    opens_at     INTEGER NOT NULL,
    due_at       INTEGER NOT NULL,
    -- Late work counts until then, less late_percent for each day begun.
    closes_at    INTEGER NOT NULL,
    late_percent INTEGER NOT NULL
) STRICT;
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE assignment_problems (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem       TEXT NOT NULL REFERENCES problems,
    position      INTEGER NOT NULL,
    points        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, problem)
) STRICT, WITHOUT ROWID;
CREATE INDEX assignment_problems_by_problem ON assignment_problems (problem);

-- One student's own deadline. Their time for late work moves with it.
CREATE TABLE extensions (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL REFERENCES users,
    due_at        INTEGER NOT NULL,
    PRIMARY KEY (assignment_id, user_id)
) STRICT, WITHOUT ROWID;
