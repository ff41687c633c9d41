package account

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// lockOut guesses from a browser until it is refused, and checks that the right password is then refused there too.
func lockOut(t *testing.T, s *Service, name, browser string) {
	t.Helper()
	for range guessRate().Burst {
		_, _ = s.SignIn(t.Context(), name, "wrong", browser)
	}
	_, err := s.SignIn(t.Context(), name, password, browser)
	wantRefusal(t, err, refusal.Throttled, "")
}

func signIn(t *testing.T, s *Service, name, password, browser string) {
	t.Helper()
	// The deadline only ends a wait that would otherwise have no end.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	_, err := s.SignIn(ctx, name, password, browser)
	must(t, err)
}

func remember(t *testing.T, s *Service, user access.Viewer, browser string) string {
	t.Helper()
	secret, err := s.RememberBrowser(t.Context(), user, browser)
	must(t, err)
	return secret
}

func TestAKnownBrowserHasItsOwnAllowance(t *testing.T) {
	dir := t.TempDir()
	before := newService(t, dir, true)
	mei, rival := register(t, before, "mei"), register(t, before, "rival")
	laptop, phone := remember(t, before, mei.User, ""), remember(t, before, mei.User, "")
	rivals := remember(t, before, rival.User, "")

	s := newService(t, dir, true)
	lockOut(t, s, "MEI", rivals)
	signIn(t, s, "mei", password, laptop)
	_, err := s.SignIn(t.Context(), "mei", password, "")
	wantRefusal(t, err, refusal.Throttled, "")
	lockOut(t, s, "mei", phone)
	signIn(t, s, "mei", password, laptop)
	must(t, s.ChangePassword(t.Context(), mei.User, password, "new password", mei.Secret))
}

func TestOnlyTheLatestBrowsersAreKnown(t *testing.T) {
	s := newService(t, t.TempDir(), true)
	mei := register(t, s, "mei").User
	oldest, usual := remember(t, s, mei, ""), remember(t, s, mei, "")
	for range keptBrowsers {
		s.store.Clock().Advance(time.Hour)
		remember(t, s, mei, "")
		remember(t, s, mei, usual)
	}
	lockOut(t, s, "mei", "")
	_, err := s.SignIn(t.Context(), "mei", password, oldest)
	wantRefusal(t, err, refusal.Throttled, "")
	signIn(t, s, "mei", password, usual)
}

func TestAResetByAnotherProcessLiftsTheLock(t *testing.T) {
	dir := t.TempDir()
	s, commandLine := newService(t, dir, true), newService(t, dir, false)
	mei := register(t, s, "mei").User
	lockOut(t, s, "mei", "")
	_, err := commandLine.Reset(t.Context(), access.Operator(), mei.ID, Reset{Password: password})
	must(t, err)
	signIn(t, s, "mei", password, "")
}

func TestARandomPasswordIsNeverLocked(t *testing.T) {
	s := newService(t, t.TempDir(), true)
	_, first, err := s.Create(t.Context(), access.Operator(), Request{Name: "made", Role: Admin})
	must(t, err)
	reset, err := s.Reset(t.Context(), access.Operator(), register(t, s, "reset").User.ID, Reset{})
	must(t, err)
	for name, random := range map[string]string{"made": first, "reset": reset} {
		for range 2 * guessRate().Burst {
			_, err := s.SignIn(t.Context(), name, "wrong", "")
			wantRefusal(t, err, refusal.Invalid, "password")
		}
		signIn(t, s, name, random, "")
	}
}

// occupy stands for a flood that never ends.
func occupy(g gate) {
	for len(g) < cap(g) {
		g <- struct{}{}
	}
}

func TestAFloodOfHashesHoldsUpOnlyItsOwnKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newService(t, t.TempDir(), true)
		mei, rival := register(t, s, "mei").User, register(t, s, "rival").User
		laptop := remember(t, s, mei, "")
		_, random, err := s.Create(t.Context(), access.Operator(), Request{Name: "pupil"})
		must(t, err)

		occupy(s.hasher.crowds[newcomers])
		occupy(s.hasher.gatesOf(asker{crowd: strangers, userID: rival.ID})[0])
		occupy(s.hasher.gatesOf(asker{crowd: regulars, userID: rival.ID})[0])
		signIn(t, s, "mei", password, "")

		occupy(s.hasher.crowds[strangers])
		signIn(t, s, "mei", password, laptop)
		impatient, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		if _, err := s.SignIn(impatient, "mei", password, ""); err == nil {
			t.Error("a stranger passed the strangers' gate while it was full")
		}

		occupy(s.hasher.slots)
		signIn(t, s, "pupil", random, "")
		_, err = s.SignIn(t.Context(), "nobody", password, "")
		wantRefusal(t, err, refusal.Invalid, "password")
	})
}

func TestVainRegistrationsUseUpNoAllowance(t *testing.T) {
	s := newService(t, t.TempDir(), true)
	register(t, s, "mei")
	for i := range 1100 {
		_, err := s.Register(t.Context(), fmt.Sprint("short", i), "short")
		wantRefusal(t, err, refusal.Invalid, "password")
		_, err = s.Register(t.Context(), "mei", password)
		wantRefusal(t, err, refusal.Conflict, "name")
	}
	register(t, s, "arun")
}

func TestASessionLastsThirtyDays(t *testing.T) {
	s := newService(t, t.TempDir(), false)
	s.store.Clock().Set(time.Date(2031, 4, 5, 12, 0, 0, 0, time.UTC))
	session := register(t, s, "mei")
	s.store.Clock().Advance(30*24*time.Hour - time.Millisecond)
	wantSignedIn(t, s, session.Secret, true)
	s.store.Clock().Advance(time.Millisecond)
	wantSignedIn(t, s, session.Secret, false)
}
