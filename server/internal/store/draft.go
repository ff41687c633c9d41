package store

import (
	"github.com/duipai-oj/duipai/judge/pack"
)

// Draft is the working copy of a problem.
type Draft struct {
	Problem string
	// Version grows with each change, and PublishedVersion is the one that was published last.
	Version          int64
	PublishedVersion int64
	ChangedBy        string
	ChangedAt        Instant
	Content          DraftContent `gorm:"-"`
}

// storedDraft is how a DraftContent is kept.
type storedDraft struct {
	storedPackage
	DraftContent
}

// DraftContent is a stored format.
type DraftContent struct {
	Package pack.Package `json:"-"`
	// Derived holds the input's hash of each test whose answer came from the reference, and so lapses with it.
	Derived map[string]bool `json:"derived,omitempty"`
	// Parts maps each part that is edited on its own to its last change.
	Parts map[string]PartChange `json:"parts,omitempty"`
}

// PartChange is a change of one part of a draft.
type PartChange struct {
	Version int64  `json:"version"`
	By      string `json:"by"`
}

// Draft finds a problem's draft.
func (q Queries) Draft(slug string) (Draft, bool, error) {
	type draftRow struct {
		Draft
		Stored storedDraft `gorm:"serializer:json"`
	}
	row, found, err := one[draftRow](q, `SELECT problem, version, published_version, changed_by, changed_at,
		content AS stored FROM drafts WHERE problem = ?`, slug)
	if !found {
		return Draft{}, false, err
	}
	p, err := q.fromStored(slug, row.Stored.storedPackage)
	if err != nil {
		return Draft{}, false, err
	}
	row.Content = row.Stored.DraftContent
	row.Content.Package = *p.Clone()
	return row.Draft, true, nil
}

// AddStoredProblem records a problem that is yet to be published, unless its slug is taken. One that has an owner starts hidden.
func (tx Tx) AddStoredProblem(slug string, ownerID int64) (added bool, err error) {
	rows, err := tx.affect(`INSERT INTO problems (slug, points, revision, stored, owner_id, hidden) VALUES (?, 0, 0, TRUE, ?, ?)
		ON CONFLICT DO NOTHING`, slug, ownerID, ownerID != 0)
	return rows > 0, err
}

// SaveDraft stores a draft as it is given.
func (tx Tx) SaveDraft(d Draft) error {
	stored, err := tx.toStored(&d.Content.Package)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO drafts (problem, version, published_version, changed_by, changed_at, content) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (problem) DO UPDATE SET version = excluded.version, published_version = excluded.published_version,
			changed_by = excluded.changed_by, changed_at = excluded.changed_at, content = excluded.content`,
		d.Problem, d.Version, d.PublishedVersion, d.ChangedBy, d.ChangedAt, asJSON{storedDraft{stored, d.Content}})
}

// MarkPublished records that the newest revision is what the draft holds.
func (tx Tx) MarkPublished(slug string) error {
	return tx.exec(`UPDATE drafts SET published_version = version WHERE problem = ?`, slug)
}

// RemoveUnpublished removes a problem that was never published, with what admins submitted to it.
func (tx Tx) RemoveUnpublished(slug string) error {
	const submissions = `(SELECT id FROM submissions WHERE problem = ?)`
	return tx.execAll([]any{slug},
		`DELETE FROM jobs WHERE problem = ?`,
		`DELETE FROM rejudges WHERE problem = ?`,
		`DELETE FROM findings WHERE submission_id IN `+submissions,
		`DELETE FROM failed_fresh_tests WHERE problem = ?`,
		`DELETE FROM standings WHERE problem = ?`,
		`DELETE FROM reports WHERE judgement_id IN (SELECT id FROM judgements WHERE problem = ?)`,
		`DELETE FROM judgements WHERE problem = ?`,
		`DELETE FROM sources WHERE submission_id IN `+submissions,
		`DELETE FROM submissions WHERE problem = ?`,
		`DELETE FROM faults WHERE problem = ?`,
		`DELETE FROM health_reports WHERE problem = ?`,
		`DELETE FROM test_batches WHERE problem = ?`,
		`DELETE FROM drafts WHERE problem = ?`,
		`DELETE FROM problems WHERE slug = ?`)
}
