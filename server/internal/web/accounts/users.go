package web

import (
	"net/http"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

type userListView struct {
	Users       []account.User
	Words, Only string
	Pager       pager
}

func (p *pages) listUsers(r *request) error {
	view := userListView{Words: r.Query("q"), Only: r.Query("only")}
	found, err := p.Accounts.Find(r.ctx(), r.viewer, view.Words, view.Only, r.paging())
	if err != nil {
		return err
	}
	if view.Users, view.Pager = found.Items, r.pager(found.Next); r.wantsFragment() {
		return r.fragment("user-table", view)
	}
	return r.show("admin-users", view)
}

const newUserPath = "/admin/users/new"

type newUserView struct {
	Name    string
	Role    account.Role
	Roles   []account.Role
	MaxName int
	Refused *refusal.Error
}

func (r *request) newUserPage(refused *refusal.Error) (page, error) {
	view := newUserView{
		Name: r.PostForm("name"), Role: account.Role(r.DefaultPostForm("role", string(account.Learner))),
		Roles: account.Roles(), MaxName: account.MaxNameLength, Refused: refused,
	}
	return page{template: "admin-new-user", view: view, address: newUserPath}, r.viewer.RequireAdmin()
}

func (p *pages) showNewUser(r *request) error {
	form, err := r.newUserPage(nil)
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, form)
}

// createUser answers with the user's page itself: a redirect would have to carry the password.
func (p *pages) createUser(r *request) error {
	user, password, err := p.Accounts.Create(r.ctx(), r.viewer, r.PostForm("name"), r.PostForm("password"), account.Role(r.PostForm("role")))
	if err != nil {
		return r.refuseForm(err, r.newUserPage)
	}
	return p.sendManagedUser(r, user.ID, password)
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

func (p *pages) managedUserPage(r *request, id int64, view managedUserView) (_ page, err error) {
	view.Roles, view.Own = account.Roles(), id == r.viewer.ID
	view.User, view.Ways, err = p.Accounts.User(r.ctx(), r.viewer, id)
	return page{template: "admin-user", view: view, address: managedUserPath(id)}, err
}

func (p *pages) sendManagedUser(r *request, id int64, newPassword string) error {
	shown, err := p.managedUserPage(r, id, managedUserView{NewPassword: newPassword})
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, shown)
}

func (p *pages) showManagedUser(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	return p.sendManagedUser(r, id, "")
}

func (p *pages) refuseUserChange(r *request, id int64, err error) error {
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
		return p.managedUserPage(r, id, managedUserView{Refused: refused})
	})
}

func (p *pages) changeUser(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	var change account.Change
	if role, given := r.GetPostForm("role"); given {
		change.Role = new(account.Role(role))
	}
	if disabled, given := r.GetPostForm("disabled"); given {
		change.Disabled = new(disabled == "true")
	}
	user, err := p.Accounts.Change(r.ctx(), r.viewer, id, change)
	switch {
	case err != nil:
		return p.refuseUserChange(r, id, err)
	case id == r.viewer.ID && user.Role != account.Admin:
		return r.done("/", "done.saved", 0)
	}
	return r.done(managedUserPath(id), "done.saved", 0)
}

// resetUserPassword answers with the page itself: a redirect would have to carry the password.
func (p *pages) resetUserPassword(r *request) error {
	id, err := r.id()
	if err != nil {
		return err
	}
	password, err := p.Accounts.Reset(r.ctx(), r.viewer, id, account.Reset{Password: r.PostForm("password"), Revoke: r.PostForm("revoke") != ""})
	if err != nil {
		return p.refuseUserChange(r, id, err)
	}
	return p.sendManagedUser(r, id, password)
}
