package store

// Problem is what the site has recorded of a problem, with one user's standing on it.
type Problem struct {
	Slug      string
	Points    int
	Revision  int64
	Judged    int64
	Accepted  int64
	Solvers   int64
	Attempted bool
	Solved    bool
	// Stored is false for a built-in. Listed says that it is published and not Hidden.
	Stored, Hidden, Listed bool
	HasAddedSamples        bool
	// OwnerID is the teacher who made it, and Owner their name. They are zero for the site's own.
	OwnerID int64
	Owner   string
	// DefinedIn is the revision of its newest definition, or 0.
	DefinedIn                               int64
	DraftID, DraftVersion, PublishedVersion int64
}

const selectProblems = `SELECT problems.*, user_id IS NOT NULL AS attempted, solved_by IS NOT NULL AS solved,
		(SELECT max(d.revision) FROM definitions d WHERE d.problem = slug) AS defined_in,
		EXISTS (SELECT 1 FROM added_tests t WHERE t.problem = slug AND sample AND removed_in IS NULL) AS has_added_samples,
		(SELECT name FROM users WHERE users.id = owner_id) AS owner,
		drafts.id AS draft_id, version AS draft_version, published_version
	FROM problems LEFT JOIN standings ON user_id = ? AND standings.problem = slug LEFT JOIN drafts ON drafts.problem = slug`

// Problems lists the problems with a user's standings.
func (q Queries) Problems(userID int64) ([]Problem, error) {
	return all[Problem](q, selectProblems, userID)
}

// CatalogueVersion grows whenever Problems would change in anything but counts and standings.
func (q Queries) CatalogueVersion() (int64, error) {
	return single[int64](q, `SELECT version FROM catalogue`)
}

// ProblemCounts maps each problem that has a verdict to its Judged, Accepted and Solvers.
// Thousands of rows cost less as one document.
func (q Queries) ProblemCounts() (map[string][3]int64, error) {
	return mapOf[string, [3]int64](q,
		`SELECT json_group_object(slug, json_array(judged, accepted, solvers)) FROM problems WHERE judged > 0`)
}

// SolvedOrNot maps each problem that a user has attempted to whether they have solved it.
func (q Queries) SolvedOrNot(userID int64) (map[string]bool, error) {
	return mapOf[string, bool](q,
		`SELECT json_group_object(problem, json(iif(solved_by IS NULL, 'false', 'true'))) FROM standings WHERE user_id = ?`, userID)
}

// Problem returns a problem with a user's standing, or the zero one.
func (q Queries) Problem(userID int64, slug string) (Problem, error) {
	row, _, err := byKey[Problem](q, selectProblems+` WHERE slug = ?`, userID, slug)
	return row, err
}

// SetPoints changes what a problem is worth, and the scores follow.
func (tx Tx) SetPoints(slug string, points int) error {
	if err := tx.exec(`UPDATE problems SET points = ? WHERE slug = ?`, points, slug); err != nil {
		return err
	}
	return tx.rescoreSolvers(slug)
}

// SetHidden hides or shows a problem, and the scores follow.
func (tx Tx) SetHidden(slug string, hidden bool) error {
	if err := tx.exec(`UPDATE problems SET hidden = ? WHERE slug = ?`, hidden, slug); err != nil {
		return err
	}
	return tx.rescoreSolvers(slug)
}

func (tx Tx) nextRevision(slug string) (int64, error) {
	revision, err := single[int64](tx.Queries, `UPDATE problems SET revision = revision + 1 WHERE slug = ? RETURNING revision`, slug)
	if err != nil {
		return 0, err
	}
	// A contest follows its problems until it starts, so it pins what they were then, even if no server ran.
	return revision, tx.exec(`UPDATE contest_problems SET revision = ?
		WHERE problem = ? AND (SELECT starts_at FROM contests WHERE id = contest_id) > ?`, revision, slug, tx.Now())
}

// Backlog counts a problem's submissions that were not judged on its newest revision, and those that are in the queue.
type Backlog struct{ Revision, Outdated, Waiting int64 }

// Backlog takes a JE for outdated too, since a rejudge is its remedy.
func (q Queries) Backlog(slug string) (Backlog, error) {
	return single[Backlog](q, `SELECT revision,
		(SELECT count(*) FROM judgements j WHERE is_current AND problem = slug AND (j.revision < p.revision OR verdict = 'JE')
			AND NOT EXISTS (SELECT 1 FROM jobs WHERE jobs.submission_id = j.submission_id AND kind = 'judge')) AS outdated,
		(SELECT count(*) FROM jobs WHERE problem = slug AND kind = 'judge') AS waiting
		FROM problems p WHERE slug = ?`, slug)
}
