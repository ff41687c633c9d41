package classroom

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Action is what an import does with a row.
type Action string

// The actions.
const (
	Create Action = "create" // makes an account, and adds it
	Add    Action = "add"    // adds an account that exists, which keeps its password
	Update Action = "update" // changes the details of a student of the class
	Keep   Action = "keep"
	Refuse Action = "refuse" // the row has a Fault, so nothing can be imported
)

// Step is a row as it would be stored, with what would be done.
type Step struct {
	roster.Row
	Action Action
	// Account is the user name.
	Account string

	userID int64
	key    string
}

// Plan is what importing a roster would do. It never removes anyone.
type Plan struct {
	Steps []Step
	// Digest stands for the steps, so that an import can do exactly what its preview showed.
	Digest string
}

// Count counts the steps of one sort.
func (p Plan) Count(action Action) (count int) {
	for _, step := range p.Steps {
		if step.Action == action {
			count++
		}
	}
	return count
}

// planner matches rows with the class as it is, and with the rows before them.
type planner struct {
	q        store.Queries
	class    Class
	prefix   string
	byNumber map[string]store.Member
	byUser   map[int64]store.Member
	others   acquaintances
	// lines maps the key of each number and account to the row that has it.
	lines map[string]int
}

func planIn(q store.Queries, class Class, e Enrolment) (plan Plan, err error) {
	if len(e.Rows) > roster.MaxRows {
		return plan, roster.TooLong()
	}
	if len(e.Rows) == 0 {
		return plan, invalid("rows", "the roster has no students", "名单中没有学生")
	}
	p := planner{q: q, class: class, prefix: roster.Tidy(e.Prefix), byNumber: map[string]store.Member{}, byUser: map[int64]store.Member{}, lines: map[string]int{}}
	members, err := q.Members(class.ID)
	if err != nil {
		return plan, err
	}
	for _, member := range members {
		p.byNumber[numberKey(member.Number)], p.byUser[member.UserID] = member, member
	}
	delete(p.byNumber, "")
	former, err := q.FormerStudents(class.ID)
	if err != nil {
		return plan, err
	}
	p.others = acquaintancesOf(members, former)
	var digest strings.Builder
	for i, row := range e.Rows {
		row.Line = cmp.Or(row.Line, i+1)
		step, err := p.step(row)
		if refused, ok := refusal.As(err); ok {
			step.Action, step.Fault = Refuse, refused.Text
		} else if err != nil {
			return Plan{}, err
		}
		plan.Steps = append(plan.Steps, step)
		fmt.Fprintf(&digest, "%s %d %q\n", step.Action, step.userID, []string{step.Account, step.Number, step.FullName, step.Section})
	}
	plan.Digest = store.Hash(digest.String())
	return plan, requireRoom(class, plan.Count(Create)+plan.Count(Add))
}

func (p planner) step(row roster.Row) (step Step, err error) {
	step.Row, err = row.Clean()
	switch {
	case !row.Fault.IsZero():
		return step, &refusal.Error{Kind: refusal.Invalid, Text: row.Fault}
	case err != nil:
		return step, err
	case step.Number+step.FullName+step.User == "":
		return step, invalid("", "give a student number, a name or a user name", "请填写学号、姓名或用户名")
	}
	known := p.recognise(&step)
	if err := p.claim(numberKey(step.Number), step.Line, phrase.New("the student number %s", "学号 %s", step.Number)); err != nil {
		return step, err
	}
	name := cmp.Or(step.User, known.User, p.prefix+cmp.Or(step.Number, step.FullName))
	if step.Account, step.key, err = account.CheckName(name); err != nil {
		return step, invalid("", "%s cannot be a user name: %s", "%s 不能用作用户名：%s", name, textOf(err))
	}
	if err := p.claim("@"+step.key, step.Line, phrase.New("the user name %s", "用户名 %s", step.Account)); err != nil {
		return step, err
	}
	user, found, err := p.q.UserNamed(step.key)
	if holder, taken := p.byNumber[numberKey(step.Number)]; err == nil && taken && holder.UserID != user.ID {
		err = invalid("", "in this class the student number %s belongs to the account %s", "在本班，学号 %s 属于账号 %s", step.Number, holder.User)
	}
	if step.Action = Create; err != nil || !found {
		return step, err
	}
	step.userID, step.Account = user.ID, user.Name
	return p.existing(step, known)
}

// recognise finds the student, present or former, whom a row with no user name stands for, and
// fills in what the row lacks of a former one. It returns the zero Member for anyone else.
func (p planner) recognise(step *Step) store.Member {
	if member, taken := p.byNumber[numberKey(step.Number)]; taken || step.User != "" {
		return member
	}
	member := p.others.find(step.Row)
	if _, passedOn := p.byNumber[numberKey(member.Number)]; passedOn {
		member.Number = ""
	}
	step.fillFrom(member)
	return member
}

// fillFrom keeps what the file lacks, a number's leading zeros included.
func (s *Step) fillFrom(member store.Member) {
	if s.Number == "" || (numberKey(s.Number) == numberKey(member.Number) && len(s.Number) < len(member.Number)) {
		s.Number = member.Number
	}
	s.FullName, s.Section = cmp.Or(s.FullName, member.FullName), cmp.Or(s.Section, member.Section)
}

func textOf(err error) phrase.Text {
	refused, _ := refusal.As(err)
	return refused.Text
}

func (p planner) claim(key string, line int, what phrase.Text) error {
	if first, taken := p.lines[key]; taken && key != "" {
		return invalid("", "%s is in row %d too", "%s 与第 %d 行重复", what, first)
	}
	p.lines[key] = line
	return nil
}

// existing guards against taking one student for another: many schools number each class from 01.
func (p planner) existing(step Step, known store.Member) (Step, error) {
	member, enrolled := p.byUser[step.userID]
	made, _, err := p.q.RosterAccount(step.userID)
	switch named := step.User != ""; {
	case err != nil:
		return step, err
	case step.userID == p.class.teacherID || member.Role == access.Assistant:
		return step, invalid("", "%s teaches or assists this class", "%s 是本班的教师或助教", step.Account)
	case !named && !samePerson(step.FullName, member.FullName):
		return step, invalid("", "this class has the account %s under the name %s; correct the name in the file, or on the roster",
			"本班账号 %s 的姓名是 %s；请更正文件或名单中的姓名", step.Account, member.FullName)
	case !named && !enrolled && known.UserID == 0 && !samePerson(step.FullName, made.FullName):
		return step, invalid("", "the account %s was made for a student of another name; give a prefix for user names, or a `User name` column",
			"账号 %s 是为另一名学生创建的；请填写用户名前缀，或增加 `用户名` 一列", step.Account)
	case !enrolled:
		step.Action = Add
		return step, nil
	}
	step.fillFrom(member)
	step.Action = Update
	if step.Number == member.Number && step.FullName == member.FullName && step.Section == member.Section {
		step.Action = Keep
	}
	return step, nil
}
