-- +goose Up

-- The small inputs on which an assignment's failing submissions to one problem are run, as of one revision.
CREATE TABLE misconception_pools (
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    problem       TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
    revision      INTEGER NOT NULL,
    cases         TEXT NOT NULL,
    PRIMARY KEY (assignment_id, problem)
) STRICT;

-- What a judged submission did on such inputs. It lapses with a new judgement or a new revision.
CREATE TABLE misconception_surveys (
    judgement_id INTEGER PRIMARY KEY REFERENCES judgements ON DELETE CASCADE,
    revision     INTEGER NOT NULL,
    survey       TEXT NOT NULL
) STRICT;
