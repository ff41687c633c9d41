-- +goose Up
-- A built-in problem has definitions and a draft like any other. Each names the built-in, with a JSON merge patch
-- of its package if anything is changed. What was an override becomes such a patch.
DROP TRIGGER definitions_are_immutable;

INSERT INTO definitions (problem, revision, content)
SELECT slug, 1, '{}' FROM problems WHERE NOT stored
ON CONFLICT DO NOTHING;

-- json_patch leaves out the nulls, which in a patch would delete the original's values.
UPDATE definitions SET content = json_patch('{}', json_object(
    'built_in', coalesce((SELECT build_slug FROM displaced_built_ins d WHERE d.problem = definitions.problem), problem),
    'changes', iif(content -> '$.override' IS NULL, NULL, json_object(
        'limits', json_object(
            'time_ms', content ->> '$.override.time_ms',
            'memory_mib', content ->> '$.override.memory_mib'),
        'statement', content -> '$.override.statement'))))
WHERE problem IN (SELECT slug FROM problems WHERE NOT stored);

-- +goose StatementBegin
CREATE TRIGGER definitions_are_immutable BEFORE UPDATE ON definitions
BEGIN SELECT RAISE(ABORT, 'a revision never changes'); END;
-- +goose StatementEnd

INSERT INTO drafts (problem, version, published_version, changed_by, changed_at, content)
SELECT slug, 1, 1, '', unixepoch() * 1000,
    (SELECT content FROM definitions WHERE problem = slug ORDER BY revision DESC LIMIT 1)
FROM problems WHERE NOT stored
ON CONFLICT DO NOTHING;

-- A health report is now always of a draft.
UPDATE health_reports SET draft_version = 1
WHERE (problem, revision) IN (SELECT slug, revision FROM problems WHERE NOT stored);
