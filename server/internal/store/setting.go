package store

// Setting finds what an admin chose.
func (q Queries) Setting(name string) (value string, found bool, err error) {
	return one[string](q, `SELECT value FROM settings WHERE name = ?`, name)
}

// SetSetting stores an admin's choice.
func (tx Tx) SetSetting(name, value string) error {
	return tx.exec(`INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)`, name, value)
}
