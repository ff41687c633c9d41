-- +goose Up
-- The puzzles that were generated for users. No other puzzle can count for the leaderboard.
CREATE TABLE sudoku_deals (
    id        INTEGER PRIMARY KEY,
    user_id   INTEGER NOT NULL REFERENCES users,
    grade     INTEGER NOT NULL,
    clues     TEXT NOT NULL UNIQUE,
    -- A hint is traced by this, so that pasting the puzzle with one more digit does not hide it.
    solution  TEXT NOT NULL,
    hinted    INTEGER NOT NULL DEFAULT 0,
    solved_at INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX sudoku_deals_open ON sudoku_deals (user_id, id) WHERE solved_at = 0;
CREATE INDEX sudoku_deals_solution ON sudoku_deals (solution) WHERE solved_at = 0;

-- The deals that were solved without a hint, counted in the transaction that solves one.
CREATE TABLE sudoku_scores (
    grade      INTEGER NOT NULL,
    user_id    INTEGER NOT NULL REFERENCES users,
    solved     INTEGER NOT NULL,
    reached_at INTEGER NOT NULL,
    PRIMARY KEY (grade, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX sudoku_scores_order ON sudoku_scores (grade, solved DESC, reached_at, user_id);
