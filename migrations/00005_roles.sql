-- +goose Up
ALTER TABLE users ADD COLUMN teacher INTEGER NOT NULL DEFAULT 0;
-- A disabled user cannot sign in, and is in no ranking.
ALTER TABLE users ADD COLUMN disabled INTEGER NOT NULL DEFAULT 0;

-- A contest's judgement counts for nothing outside it until the contest's results are public.
ALTER TABLE judgements ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0;
