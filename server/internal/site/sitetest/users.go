package sitetest

import (
	"encoding/base64"
	"fmt"

	"golang.org/x/crypto/argon2"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Password is that of every account which a Site makes.
const Password = "correct horse"

// cheapHash is that of Password at the least cost. A hash states its own cost, and the site's takes 30 ms each time.
func cheapHash() string {
	salt := []byte("sixteen of bytes")
	key := argon2.IDKey([]byte(Password), salt, 1, 8, 1, 32)
	text := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$m=8,t=1,p=1$%s$%s", argon2.Version, text(salt), text(key))
}

// Learner makes an account, and returns a client with its token.
func (s *Site) Learner(name string) Client { return s.account(name, account.Learner) }

// Admin is Learner for an admin.
func (s *Site) Admin(name string) Client { return s.account(name, account.Admin) }

func (s *Site) account(name string, role account.Role) Client {
	s.t.Helper()
	ctx := s.t.Context()
	db, err := store.Open(ctx, s.Config.DataDir)
	must(s.t, err)
	defer func() { must(s.t, db.Close()) }()
	accounts := account.New(db, false)
	made, _, err := accounts.Create(ctx, access.Operator(), account.Request{Name: name, Role: role})
	must(s.t, err)
	must(s.t, db.Write(ctx, func(tx store.Tx) error { return tx.SetPassword(made.ID, cheapHash(), "") }))
	user, err := accounts.Named(ctx, name)
	must(s.t, err)
	client := s.Visitor()
	_, client.Token, err = accounts.MakeToken(ctx, user, "")
	must(s.t, err)
	return client
}

// Teacher is Learner for a teacher.
func (s *Site) Teacher(name string) Client {
	s.t.Helper()
	client := s.Learner(name)
	s.SetTeacher(name, true)
	return client
}

// SetTeacher gives an account a teacher's rights, or takes them away.
func (s *Site) SetTeacher(name string, teacher bool) {
	s.t.Helper()
	s.changeUser(name, func(tx store.Tx, id int64) error { return tx.SetTeacher(id, teacher) })
}

// Disable disables an account.
func (s *Site) Disable(name string) {
	s.t.Helper()
	s.changeUser(name, func(tx store.Tx, id int64) error { return tx.SetDisabled(id, true) })
}

func (s *Site) changeUser(name string, change func(tx store.Tx, id int64) error) {
	s.t.Helper()
	db, err := store.Open(s.t.Context(), s.Config.DataDir)
	must(s.t, err)
	defer func() { must(s.t, db.Close()) }()
	user, err := account.New(db, false).Named(s.t.Context(), name)
	must(s.t, err)
	must(s.t, db.Write(s.t.Context(), func(tx store.Tx) error { return change(tx, user.ID) }))
}
