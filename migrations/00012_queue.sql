-- +goose Up
ALTER TABLE jobs ADD COLUMN queued_at INTEGER NOT NULL DEFAULT 0;
UPDATE jobs SET queued_at = CAST(unixepoch('subsec') * 1000 AS INTEGER);

-- An added column cannot have the present as its default.
-- +goose StatementBegin
CREATE TRIGGER jobs_are_dated AFTER INSERT ON jobs WHEN NEW.queued_at = 0
BEGIN
    UPDATE jobs SET queued_at = CAST(unixepoch('subsec') * 1000 AS INTEGER) WHERE id = NEW.id;
END;
-- +goose StatementEnd

CREATE INDEX jobs_in_hand ON jobs (priority, turn) WHERE claim_token != '';
