package store

import (
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/verify"
)

// Health is a problem's latest health report, with whether another is on its way.
type Health struct {
	Checking  bool
	Outdated  bool
	CreatedAt Instant
	Failure   string
	FailureZh string
	Report    *verify.Report `gorm:"serializer:json"`
}

// Health returns what is known of an enrolled problem.
func (q Queries) Health(slug string) (Health, error) {
	return single[Health](q, `SELECT created_at, failure, failure_zh, report,
			h.draft_version < d.version OR h.revision < (
				SELECT max(coalesce(removed_in, added_in)) FROM added_tests t WHERE t.problem = slug) AS outdated,
			EXISTS (SELECT 1 FROM jobs WHERE submission_id = 0 AND kind = 'health' AND jobs.problem = slug) AS checking
		FROM problems p LEFT JOIN health_reports h ON h.problem = slug LEFT JOIN drafts d ON d.problem = slug WHERE slug = ?`, slug)
}

// SetHealth replaces a problem's report. That is nil when there is a failure.
func (tx Tx) SetHealth(slug string, revision, draftVersion int64, report *verify.Report, failure phrase.Text) error {
	return tx.exec(`INSERT OR REPLACE INTO health_reports
		(problem, revision, draft_version, created_at, failure, failure_zh, report)
		VALUES (?, ?, ?, ?, ?, ?, ?)`,
		slug, revision, draftVersion, tx.Now(), failure.En, failure.Zh, asJSON{report})
}
