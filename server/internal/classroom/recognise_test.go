package classroom_test

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestARemovedStudentComesBackWithTheirAccountAndGrades(t *testing.T) {
	full := roster.Row{Number: "007", FullName: "张三", Section: "A"}
	for name, c := range map[string]struct {
		first, again roster.Row
		// unrecorded stands for a removal of which only the account's name tells the number.
		unrecorded bool
		want       classroom.Action
	}{
		"the same row":           {first: full, again: full, want: classroom.Add},
		"the number alone":       {first: full, again: roster.Row{Number: "7"}, want: classroom.Add},
		"the name alone":         {first: full, again: roster.Row{FullName: "张 三"}, want: classroom.Add},
		"a roster of names":      {first: roster.Row{FullName: "张三"}, again: roster.Row{FullName: "张三"}, want: classroom.Add},
		"a number not recorded":  {first: full, again: full, unrecorded: true, want: classroom.Add},
		"another of that number": {first: full, again: roster.Row{Number: "007", FullName: "李四"}, want: classroom.Create},
		"another of that name":   {first: full, again: roster.Row{Number: "008", FullName: "张三"}, want: classroom.Create},
	} {
		t.Run(name, func(t *testing.T) {
			s, ctx := newSchool(t), t.Context()
			s.db.Clock().Set(week().OpensAt)
			class, _ := s.class(s.teacher)
			s.assign(class, week())
			_, slips, err := s.Enrol(ctx, s.teacher, class, classroom.Enrolment{Rows: []roster.Row{c.first}, Prefix: "cs1-"})
			student := must(slips, err)[0].UserID
			s.submit(student, sitetest.Sum, week().OpensAt.Add(time.Hour), accepted())
			s.db.Clock().Advance(day)
			if c.unrecorded {
				member := store.Member{ClassID: class, UserID: student, Role: "student", FullName: c.first.FullName}
				s.write(func(tx store.Tx) error { return tx.PutMember(member) })
			}
			check(s.Remove(ctx, s.teacher, class, student))

			plan, _, err := s.Enrol(ctx, s.teacher, class, classroom.Enrolment{Rows: []roster.Row{c.again}})
			if action := must(plan, err).Steps[0].Action; action != c.want {
				t.Fatalf("the row is to %s, want to %s", action, c.want)
			}
			record := must(s.Gradebook(ctx, s.teacher, class, classroom.Selection{})).Records[0]
			back := record.UserID == student && record.Results[0].Points == 100 && record.Number == c.first.Number
			if back != (c.want == classroom.Add) {
				t.Errorf("the gradebook has %+v", record)
			}
		})
	}
}

func TestARosterOfNamesIsImportedAgainWithoutItsPrefix(t *testing.T) {
	s := newSchool(t)
	class, _ := s.class(s.teacher)
	rows := []roster.Row{{FullName: "张三"}}
	_, _, err := s.Enrol(t.Context(), s.teacher, class, classroom.Enrolment{Rows: rows, Prefix: "cs1-"})
	check(err)
	if plan := must(s.Preview(t.Context(), s.teacher, class, classroom.Enrolment{Rows: rows})); plan.Count(classroom.Keep) != 1 {
		t.Errorf("the plan is %+v, want to keep the student", plan.Steps)
	}
}
