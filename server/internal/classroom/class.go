package classroom

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Class is a class as one viewer sees it.
type Class struct {
	ID         int64
	Name, Term string
	// Zone is where its times are entered and shown.
	Zone *time.Location
	// Teacher is a user name.
	Teacher  string
	Students int
	// Role is the viewer's.
	Role access.Role
	// Code joins the class. It is empty for students, and while nobody may join.
	Code string
	// Archived says that its term is over. It can still be read, but not joined, and its assignments take no work.
	Archived bool
	// Leavable says that the viewer is a member, with an account that this teacher did not make.
	Leavable bool

	teacherID  int64
	archivedAt time.Time
}

// Title is the name with the term.
func (c Class) Title() string { return strings.TrimSuffix(c.Name+" · "+c.Term, " · ") }

func classOf(viewer access.Viewer, row store.Class) Class {
	class := Class{
		ID: row.ID, Name: row.Name, Term: row.Term, Teacher: row.Teacher, Students: row.Students, Archived: row.Archived,
		Role: viewer.RoleIn(row.TeacherID, row.Membership), teacherID: row.TeacherID, Zone: zoneNamed(row.Zone),
		Leavable: row.Membership != "" && row.AccountMadeBy != row.TeacherID,
	}
	class.archivedAt = row.ArchivedAt.Time().In(class.Zone)
	if class.Role.IsStaff() {
		class.Code = row.Code
	}
	return class
}

func zoneNamed(name string) *time.Location {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC // It was checked when it was stored, and times are always shown with their offset.
	}
	return zone
}

// findClass refuses an outsider as if there were no such class, and a member whose role is less than the one needed.
func findClass(q store.Queries, viewer access.Viewer, id int64, needed access.Role) (Class, error) {
	if err := viewer.RequireUser(); err != nil {
		return Class{}, err
	}
	row, found, err := q.Class(viewer.ID, id)
	if err != nil {
		return Class{}, err
	}
	class := classOf(viewer, row)
	if !found || class.Role == "" {
		return Class{}, refusal.New(refusal.NotFound, "you are in no class %d", "你不在编号为 %d 的班级中", id)
	}
	if err := viewer.RequireRole(class.Role, needed); err != nil {
		return Class{}, err
	}
	return class, nil
}

// Classes lists those in which the viewer has a role, newest first.
func (s *Service) Classes(ctx context.Context, viewer access.Viewer) (classes []Class, err error) {
	if err := viewer.RequireUser(); err != nil {
		return nil, err
	}
	q := s.store.Read(ctx)
	list := q.ClassesOf
	if viewer.Admin {
		list = q.AllClasses
	}
	rows, err := list(viewer.ID)
	for _, row := range rows {
		if class := classOf(viewer, row); class.Role != "" {
			classes = append(classes, class)
		}
	}
	return classes, err
}

// Taught lists the classes that the viewer teaches, newest first, less those that are archived. An admin teaches all.
func (s *Service) Taught(ctx context.Context, viewer access.Viewer) ([]Class, error) {
	classes, err := s.Classes(ctx, viewer)
	return slices.DeleteFunc(classes, func(c Class) bool { return c.Archived || !c.Role.Teaches() }), err
}
