package store

// Identity is who a user is to an OpenID Connect provider.
type Identity struct {
	Issuer, Subject string
	UserID          int64
	Label           string
}

// UserOfIdentity finds the account that an identity is linked to.
func (q Queries) UserOfIdentity(issuer, subject string) (User, bool, error) {
	return one[User](q, `SELECT users.* FROM identities JOIN users ON users.id = user_id WHERE issuer = ? AND subject = ?`, issuer, subject)
}

// IdentityOf finds a user's identity at a provider.
func (q Queries) IdentityOf(userID int64, issuer string) (Identity, bool, error) {
	return one[Identity](q, `SELECT * FROM identities WHERE user_id = ? AND issuer = ?`, userID, issuer)
}

// AddIdentity links an identity.
func (tx Tx) AddIdentity(identity Identity) error { return tx.insert("identities", &identity) }

// RemoveIdentities unlinks a user from every provider there has been.
func (tx Tx) RemoveIdentities(userID int64) error {
	return tx.exec(`DELETE FROM identities WHERE user_id = ?`, userID)
}
