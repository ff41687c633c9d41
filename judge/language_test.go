package judge

import (
	"errors"
	"testing"
)

func TestALanguageIsWithdrawnWhileItFailsItsSelfTest(t *testing.T) {
	j := &Judge{located: func() []Language { return []Language{{ID: "c", Offered: true}, {ID: "python", Offered: true}} }}
	j.failedSelfTests.Store("python", errors.New("it printed nothing"))
	if got := j.Languages(t.Context()); !got[0].Offered || got[1].Offered || got[1].Fault != "it printed nothing" || got[1].Remedy.IsZero() {
		t.Errorf("got %+v", got)
	}
}

func TestCallersCannotChangeTheLanguages(t *testing.T) {
	located := []Language{{ID: "c", Offered: true}}
	j := &Judge{located: func() []Language { return located }}
	if j.Languages(t.Context())[0].Offered = false; !j.Languages(t.Context())[0].Offered {
		t.Error("one caller's change reached the next")
	}
}
