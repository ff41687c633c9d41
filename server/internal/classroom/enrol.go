package classroom

import (
	"context"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Enrolment is students to add.
type Enrolment struct {
	Rows   []roster.Row `json:"rows" form:"-" doc:"A row's account is its user, or else prefix with its number, or else with its full_name."`
	Prefix string       `json:"prefix,omitempty" form:"prefix"`
	Digest string       `json:"digest,omitempty" form:"digest" doc:"A preview's. If the import would now do anything else, the answer is 409."`
}

// Preview says what Enrol would do, for the class's teacher, and changes nothing.
func (s *Service) Preview(ctx context.Context, viewer access.Viewer, classID int64, e Enrolment) (Plan, error) {
	q := s.store.Read(ctx)
	class, err := findClass(q, viewer, classID, access.Teacher)
	if err != nil {
		return Plan{}, err
	}
	return planIn(q, class, e)
}

// Enrol takes all of the rows or none, and returns the passwords of the accounts that it made.
// Given a preview's Digest, it refuses as a Conflict to do anything else than that preview showed.
func (s *Service) Enrol(ctx context.Context, viewer access.Viewer, classID int64, e Enrolment) (Plan, []Slip, error) {
	previewed, err := s.Preview(ctx, viewer, classID, e)
	if err != nil {
		return Plan{}, nil, err
	}
	if e.Digest != "" && e.Digest != previewed.Digest {
		return Plan{}, nil, outdatedPreview()
	}
	if err := previewed.requireSound(); err != nil {
		return Plan{}, nil, err
	}
	passwords := firstPasswords(previewed.Count(Create))
	var slips []Slip
	err = s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		plan, err := planIn(tx.Queries, class, e)
		if err != nil {
			return err
		}
		if plan.Digest != previewed.Digest {
			return outdatedPreview()
		}
		slips, err = plan.apply(tx, class, passwords)
		return err
	})
	if err != nil {
		return Plan{}, nil, err
	}
	return previewed, slips, nil
}

func outdatedPreview() error {
	return refusal.New(refusal.Conflict,
		"the class or one of the accounts has changed since this preview, or it has been imported already; nothing was done, so look at the roster and preview it again",
		"生成预览之后，班级或其中的账号已有变化，或该名单已经导入；本次未作任何改动，请查看名单后重新预览")
}

// requireSound names the first bad rows.
func (p Plan) requireSound() error {
	const named = 20
	text := phrase.New("nothing was imported (bad rows: %d)", "未导入任何内容（有问题的行：%d）", p.Count(Refuse))
	for _, step := range p.Steps {
		if step.Action == Refuse && strings.Count(text.En, "\n") < named {
			text = phrase.New("%s\nrow %d: %s", "%s\n第 %d 行：%s", text, step.Line, step.Fault)
		}
	}
	if p.Count(Refuse) > 0 {
		return &refusal.Error{Kind: refusal.Invalid, Field: "rows", Text: text}
	}
	return nil
}

func (p Plan) apply(tx store.Tx, class Class, passwords []firstPassword) (slips []Slip, err error) {
	for _, step := range p.Steps {
		member := store.Member{
			ClassID: class.ID, UserID: step.userID, User: step.Account, Role: access.Student, Number: step.Number, FullName: step.FullName, Section: step.Section,
		}
		if step.Action == Create {
			first := passwords[len(slips)]
			user := store.User{Name: step.Account, NameKey: step.key, PasswordHash: first.hash, CreatedAt: tx.Now()}
			if err := tx.AddUser(&user); err != nil {
				return nil, err
			}
			if err := tx.AddRosterAccount(store.RosterAccount{UserID: user.ID, MadeBy: class.teacherID, FullName: step.FullName}); err != nil {
				return nil, err
			}
			member.UserID = user.ID
			slip := Slip{Member: memberOf(access.Viewer{}, member), Password: first.password}
			slip.Resettable = true
			slips = append(slips, slip)
		}
		if err := tx.PutMember(member); err != nil {
			return nil, err
		}
		if step.Action != Create && step.Action != Add {
			continue
		}
		if err := tx.BeginStay(class.ID, member.UserID, tx.Now()); err != nil {
			return nil, err
		}
		if err := tx.SetUnaware(class.ID, member.UserID, step.Action == Add); err != nil {
			return nil, err
		}
	}
	return slips, nil
}
