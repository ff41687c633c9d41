package sitetest

import (
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/store"
)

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
