package store

// Contest is a contest, with one user's part in it.
type Contest struct {
	ID             int64
	OwnerID        int64
	Title          string
	Description    string
	Rules          string
	PenaltyMinutes int
	ByInvitation   bool
	Zone           string
	// FreezesAt and ThawedAt may be zero.
	StartsAt, EndsAt, FreezesAt, ThawedAt Instant
	// The rest is only read.
	Released                       bool    `gorm:"->"`
	Version                        int64   `gorm:"->"`
	Owner                          string  `gorm:"->"`
	Invited, Joined                bool    `gorm:"->"`
	VirtualStartsAt, VirtualEndsAt Instant `gorm:"->"`
}

const selectContests = `SELECT c.*, name AS owner, i.user_id IS NOT NULL AS invited, m.user_id IS NOT NULL AS joined, virtual_starts_at, virtual_ends_at
	FROM contests c CROSS JOIN users ON users.id = owner_id
	LEFT JOIN contest_invitations i ON i.contest_id = c.id AND i.user_id = ?
	LEFT JOIN contestants m ON m.contest_id = c.id AND m.user_id = ? WHERE `

// Contest finds a contest, with a user's part in it.
func (q Queries) Contest(userID, id int64) (Contest, bool, error) {
	return one[Contest](q, selectContests+`c.id = ?`, userID, userID, id)
}

// Contests lists those that are open or that a user has a part in or, with everything, all.
// Those that have not ended come first, by their start, and then the others from the latest back.
func (q Queries) Contests(userID int64, everything bool, offset int64, limit int) ([]Contest, error) {
	return all[Contest](q, selectContests+`? OR NOT by_invitation OR invited OR joined OR (owner_id = ? AND teacher)
		ORDER BY CASE WHEN ends_at > ? THEN starts_at END NULLS LAST, ends_at DESC, c.id LIMIT ? OFFSET ?`,
		userID, userID, everything, userID, q.Now(), limit, offset)
}

// AddContest sets the contest's ID.
func (tx Tx) AddContest(c *Contest) error { return tx.insert("contests", c) }

// SetContest records all of a contest that can be edited.
func (tx Tx) SetContest(c Contest) error {
	err := tx.exec(`UPDATE contests SET title = ?, description = ?, rules = ?, penalty_minutes = ?, by_invitation = ?, zone = ?,
		starts_at = ?, ends_at = ?, freezes_at = ?, thawed_at = ?, version = version + 1 WHERE id = ?`,
		c.Title, c.Description, c.Rules, c.PenaltyMinutes, c.ByInvitation, c.Zone, c.StartsAt, c.EndsAt, c.FreezesAt, c.ThawedAt, c.ID)
	if err != nil {
		return err
	}
	// It may have been reopened.
	return tx.rankEnabledContestants(condition{`contest_id = ?`, c.ID})
}

// SetContestOwner gives a contest to another user.
func (tx Tx) SetContestOwner(id, ownerID int64) error {
	return tx.exec(`UPDATE contests SET owner_id = ?, version = version + 1 WHERE id = ?`, ownerID, id)
}

func (tx Tx) nextContestVersion(id int64) (int64, error) {
	return single[int64](tx.Queries, `UPDATE contests SET version = version + 1 WHERE id = ? RETURNING version`, id)
}

// SetReleased lets a contest's judgements count outside it or, when it is extended, withholds them again. The rankings follow.
func (tx Tx) SetReleased(id int64, released bool) error {
	if err := tx.exec(`UPDATE contests SET released = ? WHERE id = ?`, released, id); err != nil {
		return err
	}
	// Only current judgements have an index, and only their withheld is read.
	err := tx.exec(`UPDATE judgements SET withheld = ? WHERE is_current AND submission_id IN
		(SELECT submission_id FROM contest_submissions WHERE contest_id = ?)`, !released, id)
	if err != nil {
		return err
	}
	slugs, err := all[string](tx.Queries, `SELECT DISTINCT problem FROM contest_submissions WHERE contest_id = ?`, id)
	for i := 0; err == nil && i < len(slugs); i++ {
		err = tx.rerankProblem(slugs[i])
	}
	return err
}

// NextToRelease finds, of the contests that need no thaw, the one that ends first.
func (q Queries) NextToRelease() (Contest, bool, error) {
	return one[Contest](q, `SELECT * FROM contests WHERE NOT released AND freezes_at = 0 ORDER BY ends_at LIMIT 1`)
}

// RemoveContest removes a released contest. Its submissions stay, as practice.
func (tx Tx) RemoveContest(id int64) error { return tx.exec(`DELETE FROM contests WHERE id = ?`, id) }
