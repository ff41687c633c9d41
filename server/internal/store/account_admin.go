package store

// UserFilter narrows a list of users. Zero fields match all.
type UserFilter struct {
	// Key is a part of a name's key.
	Key                        string
	Admins, Teachers, Disabled bool
}

// FindUsers lists users, an exact name first and then the newest.
func (q Queries) FindUsers(filter UserFilter, offset int64, limit int) ([]User, error) {
	where, args := conditions(when(`instr(name_key, ?)`, filter.Key), when(`admin = ?`, filter.Admins),
		when(`NOT admin AND teacher = ?`, filter.Teachers), when(`disabled = ?`, filter.Disabled))
	order := `id DESC`
	if filter.Key != "" {
		order, args = `name_key != ?, id DESC`, append(args, filter.Key)
	}
	return all[User](q, `SELECT * FROM users WHERE `+where+` ORDER BY `+order+` LIMIT ? OFFSET ?`, append(args, limit, offset)...)
}

// HasOtherAdmin reports whether anyone but a user is an admin and not disabled.
func (q Queries) HasOtherAdmin(userID int64) (bool, error) {
	return single[bool](q, `SELECT EXISTS (SELECT 1 FROM users WHERE admin AND NOT disabled AND id != ?)`, userID)
}

// SetAdmin gives a user an admin's rights, or takes them away.
func (tx Tx) SetAdmin(userID int64, admin bool) error {
	return tx.exec(`UPDATE users SET admin = ? WHERE id = ?`, admin, userID)
}

// EndSessions signs a user out everywhere.
func (tx Tx) EndSessions(userID int64) error {
	return tx.exec(`DELETE FROM sessions WHERE user_id = ?`, userID)
}

// SetTeacher gives a user a teacher's rights, or takes them away.
func (tx Tx) SetTeacher(userID int64, teacher bool) error {
	return tx.exec(`UPDATE users SET teacher = ? WHERE id = ?`, teacher, userID)
}

// SetDisabled disables a user or enables them again, and their score follows.
func (tx Tx) SetDisabled(userID int64, disabled bool) error {
	if err := tx.exec(`UPDATE users SET disabled = ? WHERE id = ?`, disabled, userID); err != nil {
		return err
	}
	if err := tx.rankEnabledContestants(condition{`user_id = ?`, userID}); err != nil {
		return err
	}
	return tx.rescoreUser(userID)
}
