UPDATE sessions SET expires_at = (unixepoch() + 3600) * 1000;
UPDATE test_batches SET created_at = unixepoch() * 1000;
