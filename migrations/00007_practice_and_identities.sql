-- +goose Up
-- Scores count the first solves that were submitted within a period. The week and the month are moved on as time passes.
CREATE TABLE periods (
    period    TEXT PRIMARY KEY,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO periods VALUES ('all', 0, 1 << 62);

ALTER TABLE scores RENAME TO former_scores;
CREATE TABLE scores (
    user_id    INTEGER NOT NULL REFERENCES users,
    period     TEXT NOT NULL,
    points     INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    -- The latest of the user's solved_by. No two users share one, so the order is total.
    reached_by INTEGER NOT NULL,
    -- Points, then problems solved, as one number of which less is better.
    merit      INTEGER NOT NULL,
    PRIMARY KEY (user_id, period)
) STRICT, WITHOUT ROWID;
INSERT INTO scores SELECT user_id, 'all', points, solved, reached_by, -(points << 24) - solved FROM former_scores;
DROP TABLE former_scores;
CREATE INDEX scores_in_order ON scores (period, merit, reached_by);

-- A user's least time and least memory among fully accepted judgements that are current and not withheld, each with the
-- earliest submission that has it. A disabled user has no rows.
CREATE TABLE bests (
    user_id   INTEGER NOT NULL REFERENCES users,
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    language  TEXT NOT NULL,
    time_ns   INTEGER NOT NULL,
    time_by   INTEGER NOT NULL,
    memory_kb INTEGER NOT NULL,
    memory_by INTEGER NOT NULL,
    PRIMARY KEY (user_id, problem, language)
) STRICT, WITHOUT ROWID;
INSERT INTO bests SELECT DISTINCT j.user_id, j.problem, language,
        first_value(time_ns) OVER fast, first_value(s.id) OVER fast, first_value(memory_kb) OVER lean, first_value(s.id) OVER lean
    FROM judgements j JOIN submissions s ON s.id = submission_id WHERE is_current AND verdict = 'AC' AND score >= max_score
    WINDOW own AS (PARTITION BY j.user_id, j.problem, language), fast AS (own ORDER BY time_ns, s.id), lean AS (own ORDER BY memory_kb, s.id);
CREATE INDEX bests_by_time ON bests (problem, language, time_ns, time_by);
CREATE INDEX bests_by_memory ON bests (problem, language, memory_kb, memory_by);

-- An index cannot tell how many rows lie before one, so each board is cut into stretches of known size. A stretch
-- runs from its measure and tie to those of the next.
CREATE TABLE stretches (
    -- Empty for scores, whose section is a period. Otherwise the section is a language.
    problem TEXT NOT NULL,
    -- The column that orders the board.
    ladder  TEXT NOT NULL,
    section TEXT NOT NULL,
    measure INTEGER NOT NULL,
    tie     INTEGER NOT NULL,
    size    INTEGER NOT NULL,
    PRIMARY KEY (problem, ladder, section, measure, tie)
) STRICT, WITHOUT ROWID;
INSERT INTO stretches SELECT '', 'merit', period, -1 << 62, 0, count(*) FROM scores GROUP BY period;
INSERT INTO stretches SELECT problem, column1, language, -1 << 62, 0, count(*) FROM bests, (VALUES ('time_ns'), ('memory_kb')) GROUP BY 1, 2, 3;

-- +goose StatementBegin
CREATE TRIGGER stretches_go_with_their_problem AFTER DELETE ON problems
BEGIN DELETE FROM stretches WHERE problem = old.slug; END;
-- +goose StatementEnd

-- Judged submissions by the quarter of an hour in which they were sent. Every zone's days are made of whole quarters.
CREATE TABLE activity (
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users,
    starts_at INTEGER NOT NULL,
    judged    INTEGER NOT NULL,
    accepted  INTEGER NOT NULL,
    PRIMARY KEY (problem, user_id, starts_at)
) STRICT, WITHOUT ROWID;
INSERT INTO activity SELECT j.problem, j.user_id, s.created_at / 900000 * 900000, count(*), sum(verdict = 'AC' AND score >= max_score)
    FROM judgements j JOIN submissions s ON s.id = submission_id WHERE is_current AND verdict != 'JE' GROUP BY 1, 2, 3;
CREATE INDEX activity_by_user ON activity (user_id, starts_at, judged);

-- A day has a second row only if its first problem was hidden on that very day.
CREATE TABLE dailies (
    id        INTEGER PRIMARY KEY,
    -- Counted from 1970-01-01. It ran from starts_at to ends_at in the site's zone as that was then.
    day       INTEGER NOT NULL,
    problem   TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    starts_at INTEGER NOT NULL,
    ends_at   INTEGER NOT NULL
) STRICT;

-- The lists that admins made, as JSON.
CREATE TABLE study_lists (
    position INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    content  TEXT NOT NULL
) STRICT;

-- Who a user is to an OpenID Connect provider. An account that was made through one has an empty password_hash.
CREATE TABLE identities (
    issuer  TEXT NOT NULL,
    subject TEXT NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users,
    -- What the provider called them, to be shown to themselves and to admins. It never finds an account.
    label   TEXT NOT NULL,
    PRIMARY KEY (issuer, subject),
    UNIQUE (user_id, issuer)
) STRICT, WITHOUT ROWID;
