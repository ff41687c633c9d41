package account

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// keptBrowsers bounds the allowances that one account has.
const keptBrowsers = 20

func guessRate() access.Rate {
	what := phrase.New("wrong passwords for this account", "该账号输错密码")
	return access.Rate{Burst: 10, Every: 30 * time.Second, What: what}
}

// guesser is who shares one allowance of wrong passwords.
type guesser struct {
	// passwordHash stands for the account. A new password, set by any process, therefore starts with whole allowances.
	passwordHash string
	// proof is the hash of a secret which shows that they have signed in before. It is empty for all others.
	proof string
}

// RememberBrowser gives a browser in which the viewer has signed in its own allowance of wrong passwords, so that
// nobody else's can keep them out. It takes the browser's secret, which may be empty, and returns the one to keep.
func (s *Service) RememberBrowser(ctx context.Context, viewer access.Viewer, secret string) (string, error) {
	if fresh := rand.Text(); len(secret) != len(fresh) {
		secret = fresh
	}
	return secret, s.store.WriteRelaxed(ctx, func(tx store.Tx) error {
		return tx.AddBrowser(viewer.ID, store.Hash(secret), keptBrowsers)
	})
}

// authenticate treats an unknown name, or an account with no password, as it does a wrong password.
func (s *Service) authenticate(ctx context.Context, name, password, browser string) (store.User, bool, error) {
	q, key := s.store.Read(ctx), keyOf(name)
	user, _, err := q.UserNamed(key)
	if err != nil {
		return store.User{}, false, err
	}
	if user.PasswordHash == "" {
		if err := s.vainGuesses.Take(store.Hash(key)); err != nil {
			return store.User{}, false, err
		}
		return store.User{}, false, s.hasher.pretend(ctx)
	}
	proof := store.Hash(browser)
	known, err := q.KnowsBrowser(user.ID, proof)
	if err != nil {
		return store.User{}, false, err
	}
	if !known {
		proof = ""
	}
	right, err := s.guess(ctx, user, password, proof)
	return user, right, err
}

// guess checks a password, and counts a wrong one against the allowance of whoever has the proof.
func (s *Service) guess(ctx context.Context, user store.User, password, proof string) (bool, error) {
	stored, err := parseHash(user.PasswordHash)
	if err != nil {
		return false, err
	}
	// Nobody can guess a random password, so a lock would only keep its owner out.
	if stored.cost == randomCost() {
		return s.hasher.matchesRandom(ctx, password, stored)
	}
	who := guesser{passwordHash: user.PasswordHash, proof: proof}
	if err := s.guesses.Take(who); err != nil {
		return false, err
	}
	from := asker{crowd: strangers, userID: user.ID}
	if proof != "" {
		from.crowd = regulars
	}
	right, err := s.hasher.matches(ctx, from, password, stored)
	if right {
		s.guesses.Reset(who)
	}
	return right, err
}
