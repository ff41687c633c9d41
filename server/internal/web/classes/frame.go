package classes

import (
	"fmt"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const classesPath = "/classes"

func classPath(id int64, rest string) string { return fmt.Sprint(classesPath, "/", id, rest) }

// Param reads an id in the address. One that is no number becomes one that nothing has, and one that the route lacks is
// 0.
func Param(r *kit.Request, name string) int64 {
	if r.Param(name) == "" {
		return 0
	}
	if id, err := kit.ParseID(r.Param(name)); err == nil && id > 0 {
		return id
	}
	return -1
}

// Frame heads each of a class's pages.
type Frame struct {
	classroom.Class
	Tab string
}

// Path is the class's address.
func (f Frame) Path() string { return classPath(f.ID, "") }

func (f Frame) clock() kit.WallClock { return kit.WallClock{Zone: f.Zone} }

func (p *Pages) frame(r *kit.Request, tab string, needed access.Role) (Frame, error) {
	class, err := p.Courses.Class(r.Ctx(), r.Viewer, Param(r, "class"), needed)
	return Frame{Class: class, Tab: tab}, err
}

// pageBuilder makes a page that holds forms. The one named is shown as it was typed, with the reason for which it was
// refused.
type pageBuilder func(r *kit.Request, refused formRefusal) (kit.Page, error)

// formRefusal is zero unless a form is shown again.
type formRefusal struct {
	form    string
	refused *refusal.Error
}

// Of gives the refusal to the form that it concerns.
func (c formRefusal) Of(form string) *refusal.Error {
	if c.form != form {
		return nil
	}
	return c.refused
}

func refuseForm(r *kit.Request, err error, form string, build pageBuilder) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		return build(r, formRefusal{form, refused})
	})
}

// teaching gives a handler the class that the address names, and refuses all but its teacher.
func (p *Pages) teaching(tab string, handle func(*kit.Request, Frame) error) kit.Handler {
	return func(r *kit.Request) error {
		class, err := p.frame(r, tab, access.Teacher)
		if err != nil {
			return err
		}
		return handle(r, class)
	}
}
