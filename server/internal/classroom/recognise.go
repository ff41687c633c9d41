package classroom

import (
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// acquaintances finds the students, present or former, whom a row names with no number that the class has now.
// Their user names may have a prefix that this import lacks.
type acquaintances struct {
	byNumber map[string]store.Member
	// byName has the present students who have no number, and all former ones.
	byName map[string][]store.Member
}

// acquaintancesOf takes former students in the order of their removal.
func acquaintancesOf(present, former []store.Member) acquaintances {
	a := acquaintances{byNumber: map[string]store.Member{}, byName: map[string][]store.Member{}}
	addName := func(member store.Member) {
		if name := nameKey(member.FullName); name != "" {
			a.byName[name] = append(a.byName[name], member)
		}
	}
	for _, member := range present {
		if member.Number == "" {
			addName(member)
		}
	}
	for _, member := range former {
		addName(member)
		number := member.Number
		if number == "" {
			number = member.User[len(strings.TrimRightFunc(member.User, unicode.IsDigit)):]
		}
		a.byNumber[numberKey(number)] = member
	}
	delete(a.byNumber, "")
	return a
}

// find gives the zero Member unless it is sure: a number may have passed to another student, and two may share a name.
func (a acquaintances) find(row roster.Row) store.Member {
	if member, known := a.byNumber[numberKey(row.Number)]; known && samePerson(row.FullName, member.FullName) {
		return member
	}
	namesakes := a.byName[nameKey(row.FullName)]
	if len(namesakes) != 1 {
		return store.Member{}
	}
	member := namesakes[0]
	if row.Number == "" || member.Number == "" && strings.HasSuffix(member.User, row.Number) {
		return member
	}
	return store.Member{}
}

// nameKey drops the spaces with which 张 三 is padded to the width of three characters.
func nameKey(fullName string) string { return strings.ToLower(strings.ReplaceAll(fullName, " ", "")) }

// samePerson allows a missing name.
func samePerson(a, b string) bool { return a == "" || b == "" || nameKey(a) == nameKey(b) }
