package store

// AuditEntriesOf lists a problem's changes of one sort, newest first.
func (q Queries) AuditEntriesOf(slug, action string, limit int) ([]AuditEntry, error) {
	return all[AuditEntry](q, `SELECT * FROM audit_log WHERE problem = ? AND action = ? ORDER BY id DESC LIMIT ?`, slug, action, limit)
}
