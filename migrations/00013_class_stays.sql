-- +goose Up
-- When a user was a student of a class. Staff get nothing that was sent outside such a stay.
CREATE TABLE class_stays (
    user_id   INTEGER NOT NULL REFERENCES users,
    class_id  INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    began_at  INTEGER NOT NULL,
    -- 0 while it lasts.
    ended_at  INTEGER NOT NULL DEFAULT 0,
    -- The student ended it, and not the teacher.
    left_it   INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX class_stays_by_user ON class_stays (user_id);
CREATE INDEX class_stays_by_class ON class_stays (class_id);
INSERT INTO class_stays (user_id, class_id, began_at)
    SELECT user_id, class_id, created_at FROM class_members JOIN classes ON id = class_id WHERE role = 'student';

-- The teacher added an account that existed, and its user has yet to answer the notice.
ALTER TABLE class_members ADD COLUMN unaware INTEGER NOT NULL DEFAULT FALSE;
