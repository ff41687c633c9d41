package store

import (
	"context"
	"path/filepath"
)

// BuiltInSlugs maps the slug that a build gives each recorded built-in problem to its slug on this site.
func (q Queries) BuiltInSlugs() (map[string]string, error) {
	return mapOf[string, string](q, `SELECT json_group_object(coalesce(build_slug, slug), slug)
		FROM problems LEFT JOIN displaced_built_ins ON problem = slug WHERE NOT stored`)
}

// AddBuiltIn publishes a built-in problem under a slug, unless that is taken.
func (tx Tx) AddBuiltIn(buildSlug, slug string, points int) (added bool, err error) {
	rows, err := tx.affect(`INSERT INTO problems (slug, points, revision) VALUES (?, ?, 0) ON CONFLICT DO NOTHING`,
		slug, points)
	if rows == 0 {
		return false, err
	}
	first := Draft{Problem: slug, Version: 1, PublishedVersion: 1, ChangedAt: tx.Now()}
	first.Content.Package = *tx.original(buildSlug)
	first.Content.Package.Slug = slug
	if _, err := tx.Define(&first.Content.Package); err != nil {
		return false, err
	}
	if err := tx.SaveDraft(first); err != nil || slug == buildSlug {
		return true, err
	}
	return true, tx.exec(`INSERT INTO displaced_built_ins (build_slug, problem) VALUES (?, ?)`, buildSlug, slug)
}

// Follower is a published problem whose difficulty is that of a built-in.
type Follower struct {
	Slug, BuiltIn string
	Points        int
}

// FollowersOfDifficulty lists the built-ins and their copies, but for those that were given another difficulty.
func (q Queries) FollowersOfDifficulty() ([]Follower, error) {
	return all[Follower](q, `SELECT slug, points, content ->> '$.built_in' AS built_in
		FROM problems JOIN definitions d ON d.problem = slug
			AND d.revision = (SELECT max(revision) FROM definitions WHERE problem = slug)
		WHERE content ->> '$.built_in' IS NOT NULL AND content ->> '$.changes.difficulty' IS NULL`)
}

// HoldsStoredProblem reports whether a data folder has an authored or imported problem. It neither writes nor migrates.
func HoldsStoredProblem(ctx context.Context, dir, slug string) (bool, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return false, err
	}
	db, err := openPool(path, "mode=ro", 1)
	if err != nil {
		return false, err
	}
	defer func() { _ = db.sql.Close() }()
	var held bool
	err = db.sql.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM problems WHERE slug = ? AND stored)`, slug).Scan(&held)
	return held, err
}
