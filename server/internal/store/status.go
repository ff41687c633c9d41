package store

// FaultsSince counts the faults that are still kept from an instant on.
func (q Queries) FaultsSince(since Instant) (int, error) {
	return single[int](q, `SELECT count(*) FROM faults WHERE created_at >= ?`, since)
}
