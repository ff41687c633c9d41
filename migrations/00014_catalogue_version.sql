-- +goose Up
-- The version grows with each change of the catalogue, counts of submissions aside, so that a
-- server can keep it in memory while other processes write. Its one row is all that it holds.
CREATE TABLE catalogue (version INTEGER NOT NULL) STRICT;
INSERT INTO catalogue VALUES (1);

-- +goose StatementBegin
CREATE TRIGGER catalogue_follows_new_problems AFTER INSERT ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER catalogue_follows_changed_problems AFTER UPDATE OF points, revision, hidden, owner_id ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER catalogue_follows_deleted_problems AFTER DELETE ON problems
BEGIN UPDATE catalogue SET version = version + 1; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER catalogue_follows_new_drafts AFTER INSERT ON drafts
BEGIN UPDATE catalogue SET version = version + 1; END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER catalogue_follows_changed_drafts AFTER UPDATE ON drafts
BEGIN UPDATE catalogue SET version = version + 1; END;
-- +goose StatementEnd
