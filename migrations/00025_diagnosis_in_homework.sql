-- +goose Up
-- Homework has always given help with a mistake, and never a solution.
ALTER TABLE assignments ADD COLUMN hides_diagnosis INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN shows_repairs INTEGER NOT NULL DEFAULT 0;
