package store

import "testing"

func TestRestClosesReadersAndTheStoreGoesOn(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, errorOf(s.Read(t.Context()).HasAdmin()))
	s.Rest(t.Context())
	if held := s.readers.sql.Stats().OpenConnections; held != 0 {
		t.Errorf("%d readers are open", held)
	}
	must(t, s.Write(t.Context(), func(tx Tx) error { return tx.AddUser(&User{Name: "a", Admin: true}) }))
	if has, err := s.Read(t.Context()).HasAdmin(); !has || s.readers.sql.Stats().Idle != 1 {
		t.Errorf("afterwards got %t, %v, and %+v", has, err, s.readers.sql.Stats())
	}
}
