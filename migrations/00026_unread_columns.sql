-- +goose Up
-- A claim's lease is a timer in the server, and the next start frees all claims.
ALTER TABLE jobs DROP COLUMN claim_expires_at;
-- The judgement's report holds the same digest.
ALTER TABLE judgements DROP COLUMN tests_digest;
