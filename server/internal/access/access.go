// Package access decides who may do what, and how often. Package sight decides what they see of problems and submissions.
package access

import "github.com/duipai-oj/duipai/server/internal/refusal"

// Viewer is whoever asks. The zero Viewer is a visitor who has not signed in.
type Viewer struct {
	ID    int64
	Name  string
	Admin bool
	// Teacher lets the viewer make classes, contests and problems, and manage those alone.
	Teacher bool
}

// Operator is whoever can write to the data folder, and so has an admin's rights without an account. No user can have its name.
func Operator() Viewer { return Viewer{ID: -1, Name: "(command line)", Admin: true} }

// SignedIn reports whether the viewer has an account.
func (v Viewer) SignedIn() bool { return v.ID != 0 }

// RequireUser refuses a visitor.
func (v Viewer) RequireUser() error {
	if !v.SignedIn() {
		return refusal.New(refusal.Unauthenticated, "sign in to do this", "请先登录")
	}
	return nil
}

// RequireAdmin refuses all but admins.
func (v Viewer) RequireAdmin() error {
	return v.require(v.Admin, "only an admin may do this", "只有管理员可以执行此操作")
}

// RequireSolver refuses a learner who has not solved the problem at hand.
func (v Viewer) RequireSolver(solved bool) error {
	return v.require(solved || v.Admin, "solve this problem before you offer an input", "请先通过本题，再提供输入")
}

func (v Viewer) require(allowed bool, en, zh string) error {
	if !v.SignedIn() || allowed {
		return v.RequireUser()
	}
	return refusal.New(refusal.Forbidden, en, zh)
}
