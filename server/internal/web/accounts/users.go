package accounts

import (
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

type userListView struct {
	Users       []account.User
	Words, Only string
	Pager       kit.Pager
}

func (p *Pages) listUsers(r *kit.Request) error {
	view := userListView{Words: r.Query("q"), Only: r.Query("only")}
	found, err := p.Accounts.Find(r.Ctx(), r.Viewer, view.Words, view.Only, r.Paging())
	if err != nil {
		return err
	}
	view.Users, view.Pager = found.Items, r.Pager(found.Next)
	return r.ShowOrSend("admin-users", "user-table", view)
}

const newUserPath = "/admin/users/new"

type newUserView struct {
	account.Request
	Roles   []account.Role
	MaxName int
	Refused *refusal.Error
}

func newUserPage(r *kit.Request, typed account.Request, refused *refusal.Error) (kit.Page, error) {
	view := newUserView{Request: typed, Roles: account.Roles(), MaxName: account.MaxNameLength, Refused: refused}
	return kit.Page{Template: "admin-new-user", View: view, Address: newUserPath}, r.Viewer.RequireAdmin()
}

func (p *Pages) showNewUser(r *kit.Request) error {
	return r.ShowPage(newUserPage(r, account.Request{Role: account.Learner}, nil))
}

// createUser answers with the user's page itself: a redirect would have to carry the password.
func (p *Pages) createUser(r *kit.Request, typed account.Request) error {
	user, password, err := p.Accounts.Create(r.Ctx(), r.Viewer, typed)
	if err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return newUserPage(r, typed, refused)
		})
	}
	return r.ShowPage(p.managedUserPage(r, user.ID, managedUserView{NewPassword: password}))
}

type managedUserView struct {
	account.User
	account.Ways
	Roles []account.Role
	Own   bool
	// NewPassword is that of an account or a reset just made.
	NewPassword string
	Refused     *refusal.Error
}

func managedUserPath(id int64) string { return "/admin/users/" + strconv.FormatInt(id, 10) }

func (p *Pages) managedUserPage(r *kit.Request, id int64, view managedUserView) (_ kit.Page, err error) {
	view.Roles, view.Own = account.Roles(), id == r.Viewer.ID
	view.User, view.Ways, err = p.Accounts.User(r.Ctx(), r.Viewer, id)
	return kit.Page{Template: "admin-user", View: view, Address: managedUserPath(id)}, err
}

func (p *Pages) showManagedUser(r *kit.Request, id int64) error {
	return r.ShowPage(p.managedUserPage(r, id, managedUserView{}))
}

func (p *Pages) refuseUserChange(r *kit.Request, id int64, err error) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		return p.managedUserPage(r, id, managedUserView{Refused: refused})
	})
}

func (p *Pages) changeUser(r *kit.Request, id int64) error {
	var change account.Change
	if err := r.Bind(&change); err != nil {
		return err
	}
	user, err := p.Accounts.Change(r.Ctx(), r.Viewer, id, change)
	switch {
	case err != nil:
		return p.refuseUserChange(r, id, err)
	case id == r.Viewer.ID && user.Role != account.Admin:
		return r.Done("/", "done.saved", 0)
	}
	return r.Done(managedUserPath(id), "done.saved", 0)
}

// resetUserPassword answers with the page itself: a redirect would have to carry the password.
func (p *Pages) resetUserPassword(r *kit.Request, id int64) error {
	var reset account.Reset
	if err := r.Bind(&reset); err != nil {
		return err
	}
	password, err := p.Accounts.Reset(r.Ctx(), r.Viewer, id, reset)
	if err != nil {
		return p.refuseUserChange(r, id, err)
	}
	return r.ShowPage(p.managedUserPage(r, id, managedUserView{NewPassword: password}))
}
