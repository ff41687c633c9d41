package store

// Setting finds what an admin chose.
func (q Queries) Setting(name string) (value string, found bool, err error) {
	return one[string](q, `SELECT value FROM settings WHERE name = ?`, name)
}

// SetSetting stores an admin's choice.
func (tx Tx) SetSetting(name, value string) error {
	return tx.exec(`INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)`, name, value)
}

// Settings returns those of the named settings that have been chosen.
func (q Queries) Settings(names ...string) (map[string]string, error) {
	return mapOf[string, string](q, `SELECT json_group_object(name, value) FROM settings WHERE name IN ?`, names)
}
