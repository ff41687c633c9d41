// Package account holds the rules for users, their roles, sessions, API tokens and linked sign-in.
package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account/openid"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error, with Field "name", "password", "current_password" or "label".
type Service struct {
	store      *store.Store
	hasher     *hasher
	setupToken string
	party      openid.Party
	sealer     sealer
	guesses    *access.Limiter[guesser]
	// vainGuesses counts those for names that have no password, apart, so that they push no account out of guesses.
	vainGuesses   *access.Limiter[string]
	registrations *access.Limiter[struct{}]
}

// New makes the service, with a new setup link.
func New(db *store.Store, rateLimit bool) *Service {
	return &Service{
		store: db, hasher: newHasher(), setupToken: rand.Text(), sealer: newSealer(),
		guesses:     access.NewLimiter[guesser](rateLimit, guessRate()),
		vainGuesses: access.NewLimiter[string](rateLimit, guessRate()),
		// One allowance for the whole site, which a lecture hall does not exhaust.
		registrations: access.NewLimiter[struct{}](rateLimit, access.Rate{
			Burst: 1000, Every: time.Second, What: phrase.New("new accounts", "注册"),
		}),
	}
}

// Register makes a learner's account and signs it in. A name that is taken is a Conflict.
func (s *Service) Register(ctx context.Context, name, password string) (Session, error) {
	if err := requireOpenRegistration(s.store.Read(ctx)); err != nil {
		return Session{}, err
	}
	// A try that could make no account must not use up everyone's allowance.
	if err := checkNewcomer(s.store.Read(ctx), name, password); err != nil {
		return Session{}, err
	}
	if err := s.registrations.Take(struct{}{}); err != nil {
		return Session{}, err
	}
	return s.create(ctx, name, password, false, requireOpenRegistration)
}

func checkNewcomer(q store.Queries, name, password string) error {
	_, key, err := CheckName(name)
	if err != nil {
		return err
	}
	if err := checkPassword(password); err != nil {
		return err
	}
	return requireFreeName(q, key)
}

func requireOpenRegistration(q store.Queries) error {
	site, err := setting.SiteIn(q)
	if err == nil && !site.RegistrationOpen {
		return refusal.New(refusal.Forbidden, "registration is closed; ask your teacher or an admin for an account", "本站已关闭注册；请向老师或管理员索取账号")
	}
	return err
}

// Named finds a user, disabled or not, however the name is typed.
func (s *Service) Named(ctx context.Context, name string) (access.Viewer, error) {
	user, found, err := s.store.Read(ctx).UserNamed(keyOf(name))
	if err == nil && !found {
		err = NoSuchUser(name)
	}
	return viewerOf(user), err
}

// NoSuchUser refuses a name.
func NoSuchUser(name string) error {
	return refusal.New(refusal.NotFound, "there is no user named %q", "没有名为 %q 的用户", value.Abbreviate(name)).At("name")
}

// SetupToken returns the secret of the one-time link, or "" once an admin exists. Never show it on a page.
func (s *Service) SetupToken(ctx context.Context) (string, error) {
	if done, err := s.store.Read(ctx).HasAdmin(); done || err != nil {
		return "", err
	}
	return s.setupToken, nil
}

// CheckSetup refuses a link that is wrong (Forbidden) or has been used (NotFound).
func (s *Service) CheckSetup(ctx context.Context, token string) error {
	if err := requireNoAdmin(s.store.Read(ctx)); err != nil {
		return err
	}
	if subtle.ConstantTimeCompare([]byte(token), []byte(s.setupToken)) != 1 {
		return refusal.New(refusal.Forbidden, "this link is not valid; use the one that `duipai serve` printed when it last started",
			"链接无效；请使用 `duipai serve` 最近一次启动时输出的链接")
	}
	return nil
}

// Setup makes the first admin and signs it in.
func (s *Service) Setup(ctx context.Context, token, name, password string) (Session, error) {
	if err := s.CheckSetup(ctx, token); err != nil {
		return Session{}, err
	}
	return s.create(ctx, name, password, true, requireNoAdmin)
}

func requireNoAdmin(q store.Queries) error {
	done, err := q.HasAdmin()
	if done {
		return refusal.New(refusal.NotFound, "this site has an admin already, so the link no longer works; sign in instead",
			"本站已有管理员，此链接已失效；请直接登录")
	}
	return err
}

// newUser checks a name, and stores nothing.
func (s *Service) newUser(name string) (store.User, error) {
	name, key, err := CheckName(name)
	return store.User{Name: name, NameKey: key, CreatedAt: s.store.Now()}, err
}

// create checks precondition in the transaction that adds the user, and signs them in.
func (s *Service) create(
	ctx context.Context, name, password string, admin bool, precondition func(store.Queries) error,
) (Session, error) {
	user, err := s.newUser(name)
	if err != nil {
		return Session{}, err
	}
	user.PasswordHash, err = s.hasher.hashNew(ctx, asker{crowd: newcomers}, password)
	if err != nil {
		return Session{}, err
	}
	user.Admin = admin
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if err := precondition(tx.Queries); err != nil {
			return err
		}
		return addUser(tx, &user)
	})
	if err != nil {
		return Session{}, err
	}
	return s.startSession(ctx, user)
}

func requireFreeName(q store.Queries, key string) error {
	holder, taken, err := q.UserNamed(key)
	if err != nil {
		return err
	}
	if taken {
		return refusal.New(refusal.Conflict, "the name %s is taken; choose another", "用户名 %s 已被使用，请换一个", holder.Name).At("name")
	}
	return nil
}

func addUser(tx store.Tx, user *store.User) error {
	if err := requireFreeName(tx.Queries, user.NameKey); err != nil {
		return err
	}
	return tx.AddUser(user)
}

func viewerOf(user store.User) access.Viewer {
	return access.Viewer{ID: user.ID, Name: user.Name, Admin: user.Admin, Teacher: user.Teacher}
}
