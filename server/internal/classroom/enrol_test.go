package classroom_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestTwoHundredStudentsGetPasswordsThatWork(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	class, slips := s.class(s.teacher, numbered(200)...)
	distinct := map[string]bool{}
	for _, slip := range slips {
		distinct[slip.Password] = true
	}
	if len(distinct) != 200 || slips[6].User != "00007" {
		t.Fatalf("there are %d passwords, and the seventh account is %s", len(distinct), slips[6].User)
	}
	student := must(s.accounts.SignIn(ctx, "00007", slips[6].Password, "")).User
	s.refuses(refusal.Invalid, "a neighbour's password", failure(s.accounts.SignIn(ctx, "00007", slips[7].Password, "")))
	if got := must(s.Class(ctx, student, class, access.Student)); got.Students != 200 || got.Role != access.Student {
		t.Errorf("the student sees %+v", got)
	}
	s.refuses(refusal.Forbidden, "leaving with the teacher's account", s.Leave(ctx, student, class))
}

func TestAPreviewTellsStudentsApart(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	s.class(s.teacher, roster.Row{Number: "01", FullName: "张三"})
	s.user(store.User{Name: "mei"})
	class, _ := s.class(s.teacher, roster.Row{Number: "007", FullName: "李四"})
	for _, c := range []struct {
		prefix string
		rows   []roster.Row
		want   string
	}{
		{"", []roster.Row{{Number: "01", FullName: "张 三"}}, "add 01 01"},
		{"", []roster.Row{{Number: "01", FullName: "王五"}}, "refuse 01 01 the account 01 was made for a student of another name"},
		{"b-", []roster.Row{{Number: "01", FullName: "王五"}}, "create b-01 01"},
		{"b-", []roster.Row{{Number: "7", FullName: "李四"}}, "keep 007 007"},
		{"", []roster.Row{{Number: "007", Section: "A"}}, "update 007 007"},
		{"", []roster.Row{{Number: "007", FullName: "王五"}}, "refuse 007 007 this class has the account 007 under the name 李四"},
		{"", []roster.Row{{Number: "007", User: "mei"}}, "refuse mei 007 in this class the student number 007 belongs to the account 007"},
		{"", []roster.Row{{Number: "8", User: "MEI"}}, "add mei 8"},
		{"", []roster.Row{{User: "teacher"}}, "refuse teacher  teacher teaches"},
		{"", []roster.Row{{Number: "a/b"}}, "refuse  a/b a/b cannot be a user name"},
		{"", []roster.Row{{Number: "9"}, {Number: "09"}}, "refuse  09 the student number 09 is in row 1 too"},
		{"", []roster.Row{{FullName: "Ann"}, {FullName: "ann"}}, "refuse ann  the user name ann is in row 1 too"},
	} {
		step := must(s.Preview(ctx, s.teacher, class, classroom.Enrolment{Rows: c.rows, Prefix: c.prefix})).Steps[len(c.rows)-1]
		if got := fmt.Sprintf("%s %s %s %s", step.Action, step.Account, step.Number, step.Fault.En); !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v gives %q, want %q", c.rows, got, c.want)
		}
	}
}

func TestNothingIsHalfImported(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	class, _ := s.class(s.teacher)
	good := classroom.Enrolment{Rows: numbered(3)}
	_, _, err := s.Enrol(ctx, s.teacher, class, classroom.Enrolment{Rows: append(numbered(3), roster.Row{Line: 9, Number: "1.1E+17"})})
	if !refusal.Is(err, refusal.Invalid) || !strings.Contains(err.Error(), "row 9: ") {
		t.Errorf("a bad row gives %v", err)
	}
	digest := must(s.Preview(ctx, s.teacher, class, good)).Digest
	s.user(store.User{Name: "00003"})
	good.Digest = digest
	_, _, err = s.Enrol(ctx, s.teacher, class, good)
	s.refuses(refusal.Conflict, "a name that was registered after the preview", err)
	s.refuses(refusal.NotFound, "the first row's account", failure(s.accounts.Named(ctx, "00001")))
	good.Digest = must(s.Preview(ctx, s.teacher, class, good)).Digest
	if _, slips, err := s.Enrol(ctx, s.teacher, class, good); len(slips) != 2 {
		t.Errorf("a new preview imports with %d passwords (%v)", len(slips), err)
	}
}

func TestATeacherResetsOnlyWhatTheirOwnRosterMade(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	other, joiner := s.user(store.User{Name: "other", Teacher: true}), s.user(store.User{Name: "joiner"})
	s.user(store.User{Name: "root", Admin: true})
	s.user(store.User{Name: "registered"})
	othersClass, _ := s.class(other, roster.Row{User: "others"})
	var rows []roster.Row
	for name := range strings.FieldsSeq("own promoted assists registered others other root") {
		rows = append(rows, roster.Row{User: name})
	}
	class, slips := s.class(s.teacher, rows...)
	own := slips[0]
	s.write(func(tx store.Tx) error { return tx.SetTeacher(slips[1].UserID, true) })
	check(s.AddAssistant(ctx, other, othersClass, "assists"))
	must(s.Join(ctx, joiner, classroom.Application{Code: must(s.SetJoining(ctx, s.teacher, class, true)).Code}))
	students := must(s.Members(ctx, s.teacher, class, access.Student))
	for _, m := range students {
		if m.User != "own" {
			s.refuses(refusal.Forbidden, "resetting "+m.User, failure(s.ResetPasswords(ctx, s.teacher, class, []int64{own.UserID, m.UserID})))
		}
	}
	if len(students) != 8 {
		t.Fatalf("the class has %d students", len(students))
	}
	helper := s.user(store.User{Name: "helper", Teacher: true})
	check(s.AddAssistant(ctx, s.teacher, class, "helper"))
	s.refuses(refusal.Forbidden, "an assistant's reset", failure(s.ResetPasswords(ctx, helper, class, []int64{own.UserID})))
	s.refuses(refusal.NotFound, "a reset through another class", failure(s.ResetPasswords(ctx, other, othersClass, []int64{own.UserID})))

	session := must(s.accounts.SignIn(ctx, "own", own.Password, ""))
	_, token, err := s.accounts.MakeToken(ctx, session.User, "")
	check(err)
	must(s.accounts.SignIn(ctx, "own", must(s.ResetPasswords(ctx, s.teacher, class, []int64{own.UserID}))[0].Password, ""))
	s.refuses(refusal.Invalid, "the old password", failure(s.accounts.SignIn(ctx, "own", own.Password, "")))
	s.refuses(refusal.Unauthenticated, "the old token", failure(s.accounts.ViewerOfToken(ctx, token)))
	if must(s.accounts.ViewerOfSession(ctx, session.Secret)).SignedIn() {
		t.Error("the old session lasts")
	}
}

func TestJoiningByCodeAndBeingRemoved(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	class, _ := s.class(s.teacher, roster.Row{Number: "007"})
	mei := s.user(store.User{Name: "mei"})
	join := func(code, number string) error {
		return failure(s.Join(ctx, mei, classroom.Application{Code: code, Details: classroom.Details{Number: number}}))
	}
	s.refuses(refusal.Invalid, "no code", join("", ""))
	old, code := must(s.SetJoining(ctx, s.teacher, class, true)).Code, must(s.SetJoining(ctx, s.teacher, class, true)).Code
	s.refuses(refusal.Invalid, "a code that has lapsed", join(old, ""))
	s.refuses(refusal.Conflict, "another's number", join(code, "7"))
	check(join(" "+strings.ToLower(strings.ReplaceAll(code, "-", " ")), "008"))
	if seen := must(s.Class(ctx, mei, class, access.Student)); seen.Code != "" {
		t.Error("a student sees the code")
	}
	s.assign(class, classroom.Window{DueAt: time.Now().Add(day)})
	submission := s.submit(mei.ID, "sum", s.db.Clock().Now(), accepted())
	s.refuses(refusal.Conflict, "deleting a class that has students", s.Delete(ctx, s.teacher, class))
	check(s.Remove(ctx, s.teacher, class, mei.ID))
	s.refuses(refusal.NotFound, "the class, once removed", failure(s.Class(ctx, mei, class, access.Student)))
	if must(s.db.Read(ctx).Supervises(s.teacher.ID, submission)) {
		t.Error("the teacher still reads the code of one who was removed")
	}
	check(join(code, "008"))
	if points := must(s.Gradebook(ctx, mei, class, classroom.Selection{})).Records[0].Points; points != 100 {
		t.Errorf("one who comes back has %v points", points)
	}
	must(s.Update(ctx, s.teacher, class, classroom.About{Name: "Over", Archived: true}))
	s.refuses(refusal.Invalid, "an archived class", join(code, ""))
	var err error
	for range 10 {
		err = join("AAAA-AAAA", "")
	}
	s.refuses(refusal.Throttled, "guessing", err)
}

func TestStaffGetOnlyWhatWasSentAsTheirStudent(t *testing.T) {
	s, ctx := newSchool(t), t.Context()
	mei, other := s.user(store.User{Name: "mei"}), s.user(store.User{Name: "other", Teacher: true})
	var sent []int64
	send := func() {
		s.db.Clock().Advance(time.Second)
		sent = append(sent, s.submit(mei.ID, "sum", s.db.Clock().Now(), accepted()))
		s.db.Clock().Advance(time.Second)
	}
	s.class(other, roster.Row{User: "mei"})
	send()
	first, _ := s.class(s.teacher, roster.Row{User: "mei"})
	send()
	check(s.Leave(ctx, mei, first))
	send()
	second, _ := s.class(s.teacher, roster.Row{User: "mei"})
	send()
	id := s.assign(second, classroom.Window{OpensAt: week().OpensAt, DueAt: time.Now().Add(day)})
	for i, want := range []bool{false, true, false, true} {
		supervised, err := must(s.db.Read(ctx).Supervises(s.teacher.ID, sent[i])), failure(s.Source(ctx, s.teacher, second, id, sent[i]))
		if supervised != want || (err == nil) != want {
			t.Errorf("submission %d: the teacher supervises it: %t, and reads it with %v", i, supervised, err)
		}
	}
	if work := must(s.Work(ctx, s.teacher, second, id, "sum")).Submissions; len(work) != 2 {
		t.Errorf("the work is %+v", work)
	}
}

// BenchmarkAccounts compares a whole roster with one registration.
func BenchmarkAccounts(b *testing.B) {
	s, made := newSchool(b), 0
	b.Run("roster of 200", func(b *testing.B) {
		for b.Loop() {
			made++
			class, _ := s.class(s.teacher)
			_, _, err := s.Enrol(b.Context(), s.teacher, class, classroom.Enrolment{Rows: numbered(200), Prefix: fmt.Sprint(made, "-")})
			check(err)
		}
	})
	b.Run("one registration", func(b *testing.B) {
		for b.Loop() {
			made++
			must(s.accounts.Register(b.Context(), fmt.Sprint("user", made), "correct horse"))
		}
	})
}
