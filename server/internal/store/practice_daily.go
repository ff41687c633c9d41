package store

// Daily is a problem that was set for a day.
type Daily struct {
	ID      int64
	Day     int
	Problem string
	Span
	// Done says that the user sent an accepted submission to it within the span.
	Done bool
}

// Dailies lists every daily problem there has been, in the order in which they were set.
func (q Queries) Dailies(userID int64) ([]Daily, error) {
	return all[Daily](q, `SELECT d.*, EXISTS (SELECT 1 FROM activity a
			WHERE a.problem = d.problem AND user_id = ? AND a.starts_at >= d.starts_at AND a.starts_at < d.ends_at AND accepted > 0) AS done
		FROM dailies d ORDER BY id`, userID)
}

// AddDailies does nothing if a daily problem has been set since the one with the id latest, so that two requests cannot both choose.
func (tx Tx) AddDailies(latest int64, dailies []Daily) error {
	overtaken, err := single[bool](tx.Queries, `SELECT EXISTS (SELECT 1 FROM dailies WHERE id > ?)`, latest)
	for i := 0; err == nil && !overtaken && i < len(dailies); i++ {
		d := dailies[i]
		err = tx.exec(`INSERT INTO dailies (day, problem, starts_at, ends_at) VALUES (?, ?, ?, ?)`, d.Day, d.Problem, d.StartsAt, d.EndsAt)
	}
	return err
}

// WidenDaily makes a daily problem's span cover another too.
func (tx Tx) WidenDaily(id int64, span Span) error {
	return tx.exec(`UPDATE dailies SET starts_at = min(starts_at, ?), ends_at = max(ends_at, ?) WHERE id = ?`, span.StartsAt, span.EndsAt, id)
}
