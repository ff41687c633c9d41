package blob

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestSweepKeepsWhatIsWantedOrYoung(t *testing.T) {
	s, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	put := func(content string) Ref {
		ref, err := s.Put(strings.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		return ref
	}
	wanted, unwanted, again, young := put("wanted"), put("unwanted"), put("again"), put("young")
	abandoned := filepath.Join(s.dir, incomingPrefix+"1")
	err = os.WriteFile(abandoned, nil, 0o600)
	for _, name := range []string{s.Path(wanted), s.Path(unwanted), s.Path(again), abandoned} {
		err = errors.Join(err, os.Chtimes(name, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	put("again")
	removed, sweepErr := s.Sweep(func(hash string) bool { return hash == wanted.Hash }, time.Hour)
	if err := errors.Join(err, sweepErr, s.Sync()); err != nil || removed != 2 {
		t.Fatalf("removed %d, %v", removed, err)
	}
	for ref, want := range map[Ref]string{wanted: "wanted", unwanted: "", again: "again", young: "young", {Hash: "../x"}: ""} {
		if got, _ := s.Read(ref); got != want {
			t.Errorf("%s holds %q, not %q", ref.Hash, got, want)
		}
	}
}

func TestPutMendsAFileThatACrashCutShort(t *testing.T) {
	s, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	ref, first := s.Put(strings.NewReader("whole"))
	cut := os.Truncate(s.Path(ref), 0)
	_, second := s.Put(strings.NewReader("whole"))
	if got, err := s.Read(ref); got != "whole" || errors.Join(first, cut, second, err) != nil {
		t.Errorf("got %q", got)
	}
}
