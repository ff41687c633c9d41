package server

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Users manages accounts with the rights of whoever can write to the data folder. It works beside a running server.
type Users struct {
	store    *store.Store
	accounts *account.Service
}

// OpenUsers creates the data folder if need be.
func OpenUsers(ctx context.Context, dataDir string) (*Users, error) {
	db, err := store.Open(ctx, dataDir)
	if err != nil {
		return nil, err
	}
	return &Users{store: db, accounts: account.New(db, false)}, nil
}

// Close closes the database.
func (u *Users) Close() error { return u.store.Close() }

// Add makes an account.
func (u *Users) Add(ctx context.Context, name, password string, admin bool) error {
	_, err := u.accounts.Add(ctx, name, password, admin)
	return err
}

// SetPassword also signs the user out everywhere.
func (u *Users) SetPassword(ctx context.Context, name, password string) error {
	user, err := u.accounts.Named(ctx, name)
	if err != nil {
		return err
	}
	return u.accounts.ResetPassword(ctx, user, password)
}

// MakeToken returns a new API token.
func (u *Users) MakeToken(ctx context.Context, name, label string) (string, error) {
	user, err := u.accounts.Named(ctx, name)
	if err != nil {
		return "", err
	}
	_, secret, err := u.accounts.MakeToken(ctx, user, label)
	return secret, err
}
