package store

// OpenedByContests lists the unlisted problems that a user may see as a contestant from the start on, or as a contest's owner.
func (q Queries) OpenedByContests(userID int64) ([]string, error) {
	if userID <= 0 {
		return nil, nil
	}
	return all[string](q, `SELECT DISTINCT problem FROM contest_problems CROSS JOIN problems ON slug = problem
		WHERE NOT listed AND contest_id IN (
			SELECT id FROM contestants CROSS JOIN contests ON id = contest_id WHERE user_id = ? AND starts_at <= ?
			UNION ALL SELECT id FROM contests WHERE owner_id = ?)`, userID, Now(), userID)
}

// SealedFrom lists the problems of the running contests that a viewer does not manage, and those of the viewer's own virtual one.
// A visitor's id is zero, and that of the command line negative.
func (q Queries) SealedFrom(viewerID int64) ([]string, error) {
	if viewerID < 0 {
		return nil, nil
	}
	now := Now()
	return all[string](q, `SELECT DISTINCT problem FROM contest_problems WHERE contest_id IN (
			SELECT id FROM contests WHERE ends_at > ? AND starts_at <= ? AND owner_id != ?
				AND NOT EXISTS (SELECT 1 FROM users WHERE users.id = ? AND admin)
			UNION ALL SELECT contest_id FROM contestants WHERE user_id = ? AND virtual_ends_at > ?)`,
		now, now, viewerID, viewerID, viewerID, now)
}
