package classroom

import (
	"cmp"
	"context"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// About is what a teacher says of a class. An empty Zone is the site's, or for a class that exists its present one.
type About struct {
	Name     string `json:"name" form:"name"`
	Term     string `json:"term,omitempty" form:"term"`
	Zone     string `json:"time_zone,omitempty" form:"time_zone" doc:"Where its times are entered and shown, such as Asia/Shanghai. The site's by default."`
	Archived bool   `json:"archived,omitempty" form:"archived" doc:"Archiving closes its open assignments at once, and work sent while it is archived never counts."`
}

// applyTo has refusals with Field "name", "term" or "time_zone".
func (a About) applyTo(row *store.Class) error {
	name, nameErr := cleanLine("name", a.Name)
	term, termErr := cleanLine("term", a.Term)
	zone, zoneErr := setting.ParseZone(cmp.Or(a.Zone, row.Zone))
	if name == "" {
		nameErr = invalid("name", "give the class a name", "请填写班级名称")
	}
	if err := cmp.Or(nameErr, termErr, zoneErr); err != nil {
		return err
	}
	row.Name, row.Term, row.Zone, row.Archived = name, term, zone.String(), a.Archived
	if row.Archived {
		row.Code = ""
	}
	return nil
}

// Class returns a class to whoever has at least the needed role in it.
func (s *Service) Class(ctx context.Context, viewer access.Viewer, id int64, needed access.Role) (Class, error) {
	return findClass(s.store.Read(ctx), viewer, id, needed)
}

// Create makes a class that the viewer teaches. Nobody can join it until SetJoining.
func (s *Service) Create(ctx context.Context, viewer access.Viewer, about About) (class Class, err error) {
	zone, err := s.settings.Zone(ctx)
	if err != nil {
		return Class{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		class, err = createIn(tx, viewer, store.Class{TeacherID: viewer.ID, Zone: zone.String()}, about)
		return err
	})
	return class, err
}

func createIn(tx store.Tx, viewer access.Viewer, row store.Class, about About) (Class, error) {
	row.CreatedAt = tx.Now()
	if err := cmp.Or(viewer.RequireAuthor(), about.applyTo(&row)); err != nil {
		return Class{}, err
	}
	if err := tx.AddClass(&row); err != nil {
		return Class{}, err
	}
	return findClass(tx.Queries, viewer, row.ID, access.Teacher)
}

// Update changes a class, for its teacher. A new zone moves no deadline.
func (s *Service) Update(ctx context.Context, viewer access.Viewer, id int64, about About) (Class, error) {
	return s.edit(ctx, viewer, id, about.applyTo)
}

// SetJoining gives a class a new code, with which the old one lapses, or takes its code away.
func (s *Service) SetJoining(ctx context.Context, viewer access.Viewer, id int64, open bool) (Class, error) {
	return s.edit(ctx, viewer, id, func(row *store.Class) error {
		if row.Code = ""; !open {
			return nil
		}
		if row.Archived {
			return refusal.New(refusal.Conflict, "an archived class cannot be joined; restore it first", "已归档的班级不能加入；请先取消归档")
		}
		row.Code = strings.ToUpper(account.ReadableSecret(2))
		return nil
	})
}

func (s *Service) edit(ctx context.Context, viewer access.Viewer, id int64, apply func(*store.Class) error) (edited Class, err error) {
	err = s.change(ctx, viewer, id, access.Teacher, func(tx store.Tx, _ Class) error {
		row, _, err := tx.Class(viewer.ID, id)
		if err := cmp.Or(err, apply(&row)); err != nil {
			return err
		}
		edited = classOf(viewer, row)
		return tx.SaveClass(row)
	})
	return edited, err
}

// Delete removes a class that has no students, and so no grades.
func (s *Service) Delete(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.change(ctx, viewer, id, access.Teacher, func(tx store.Tx, class Class) error {
		if class.Students > 0 {
			return refusal.New(refusal.Conflict, "a class that has students cannot be deleted; archive it instead", "有学生的班级不能删除；可以将其归档")
		}
		return tx.RemoveClass(id)
	})
}
