// Package account holds the rules for users, sessions and API tokens.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package account

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
)

var errPending = errors.New("not written yet")

// Limits, in characters.
const (
	MinNameLength     = 1
	MaxNameLength     = 32
	MinPasswordLength = 8
	MaxPasswordLength = 256
	MaxLabelLength    = 64
)

// Service applies the rules. Refusals are *refusal.Error, with Field "name", "password", "current_password" or "label".
type Service struct{}

// Session is a sign-in. Secret goes into the cookie; only its hash is stored.
type Session struct {
	Secret    string
	User      access.Viewer
	ExpiresAt time.Time
}

// Token describes an API token without giving it away.
type Token struct {
	ID    int64
	Label string
	// Hint is the token's first few characters.
	Hint      string
	CreatedAt time.Time
	// LastUsedAt is zero until it is used, and is good to a minute.
	LastUsedAt time.Time
}

// Register makes a learner's account and signs it in. A name that is taken is a Conflict.
func (s *Service) Register(ctx context.Context, name, password string) (Session, error) {
	return Session{}, errPending
}

// SetupToken returns the secret of the one-time link, or "" once an admin exists. Never show it on a page.
func (s *Service) SetupToken(ctx context.Context) (string, error) { return "", errPending }

// CheckSetup refuses a link that is wrong (Forbidden) or has been used (NotFound).
func (s *Service) CheckSetup(ctx context.Context, token string) error { return errPending }

// Setup makes the first admin and signs it in.
func (s *Service) Setup(ctx context.Context, token, name, password string) (Session, error) {
	return Session{}, errPending
}

// SignIn refuses a wrong name or password as Invalid, and too many of them as Throttled.
func (s *Service) SignIn(ctx context.Context, name, password string) (Session, error) {
	return Session{}, errPending
}

// ViewerOfSession returns the zero Viewer, and no error, for a secret that is empty, unknown or expired.
func (s *Service) ViewerOfSession(ctx context.Context, secret string) (access.Viewer, error) {
	return access.Viewer{}, nil
}

// SignOut ends a session, if it exists.
func (s *Service) SignOut(ctx context.Context, secret string) error { return errPending }

// ChangePassword ends all of the viewer's sessions but the one whose secret is keepSession.
func (s *Service) ChangePassword(ctx context.Context, viewer access.Viewer, current, next, keepSession string) error {
	return errPending
}

// Tokens lists the viewer's API tokens, newest first.
func (s *Service) Tokens(ctx context.Context, viewer access.Viewer) ([]Token, error) {
	return nil, errPending
}

// MakeToken returns a new token with its secret, which cannot be shown again. The label may be empty.
func (s *Service) MakeToken(ctx context.Context, viewer access.Viewer, label string) (token Token, secret string, err error) {
	return Token{}, "", errPending
}

// RevokeToken ends one of the viewer's tokens.
func (s *Service) RevokeToken(ctx context.Context, viewer access.Viewer, id int64) error {
	return errPending
}
