package classroom_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func TestCopyingAgainAddsOnlyWhatIsNew(t *testing.T) {
	s := newSchool(t)
	spring, _ := s.class(s.teacher)
	autumn, _ := s.class(s.teacher)
	copyInto := func(from, into int64, startsOn string) error {
		return failure(s.Copy(t.Context(), s.teacher, from, classroom.NextTerm{Into: into, StartsOn: startsOn}))
	}
	s.assign(spring, week())
	check(copyInto(spring, autumn, "2031-09-01"))
	s.refuses(refusal.Invalid, "a copy into itself", copyInto(spring, spring, "2031-09-01"))
	s.refuses(refusal.Conflict, "a second copy", copyInto(spring, autumn, "2031-09-01"))
	s.refuses(refusal.Conflict, "a second copy on other days", copyInto(spring, autumn, "2031-09-08"))
	s.refuses(refusal.Conflict, "a copy back", copyInto(autumn, spring, "2031-09-01"))

	s.assign(spring, week())
	check(copyInto(spring, autumn, "2031-09-01"))
	_, assignments, err := s.Assignments(t.Context(), s.teacher, autumn)
	if err != nil || len(assignments) != 2 {
		t.Errorf("the class has %d assignments (%v), want 2", len(assignments), err)
	}
}
