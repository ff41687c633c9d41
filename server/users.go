package server

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// errNoPassword keeps the accounts from making up a password that nobody would be told.
var errNoPassword = errors.New("the password is empty")

// Role is what a user is to the whole site.
type Role = account.Role

// The roles. A teacher may make classes, contests and problems.
const (
	Learner = account.Learner
	Teacher = account.Teacher
	Admin   = account.Admin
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
func (u *Users) Add(ctx context.Context, name, password string, role Role) error {
	if password == "" {
		return errNoPassword
	}
	asked := account.Request{Name: name, Role: role, Password: password}
	_, _, err := u.accounts.Create(ctx, access.Operator(), asked)
	return err
}

// SetPassword also signs the user out everywhere.
func (u *Users) SetPassword(ctx context.Context, name, password string) error {
	user, err := u.accounts.Named(ctx, name)
	if err != nil {
		return err
	}
	if password == "" {
		return errNoPassword
	}
	_, err = u.accounts.Reset(ctx, access.Operator(), user.ID, account.Reset{Password: password})
	return err
}

// SetRole changes a user's role. The last admin stays one.
func (u *Users) SetRole(ctx context.Context, name string, role Role) error {
	return u.change(ctx, name, account.Change{Role: &role})
}

// SetDisabled disables a user, or enables them again.
func (u *Users) SetDisabled(ctx context.Context, name string, disabled bool) error {
	return u.change(ctx, name, account.Change{Disabled: &disabled})
}

func (u *Users) change(ctx context.Context, name string, change account.Change) error {
	user, err := u.accounts.Named(ctx, name)
	if err == nil {
		_, err = u.accounts.Change(ctx, access.Operator(), user.ID, change)
	}
	return err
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
