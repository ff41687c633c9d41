package catalog

import (
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// TestsForDraft is NewestTests for a task on a draft. If the draft has a reference, the answers
// that an earlier one supplied are left blank, for a worker to fill in.
func TestsForDraft(q store.Queries, draft *pack.Package) (revision int64, tests []judge.Test, err error) {
	revision, tests, err = NewestTests(q, draft.Slug)
	if err != nil || !draft.HasReference() {
		return revision, tests, err
	}
	numbers, err := q.AnsweredByReference(draft.Slug)
	derived := make(map[string]bool, len(numbers))
	for _, number := range numbers {
		derived[addedName(number)] = true
	}
	for i, test := range tests {
		if derived[test.Name] {
			tests[i].Expected = ""
		}
	}
	return revision, tests, err
}

// RenewAnswers gives added tests other answers from a revision on. That revision must be the newest.
func RenewAnswers(tx store.Tx, slug string, revision int64, tests []judge.Test) error {
	for _, test := range tests {
		if err := tx.RenewAnswer(slug, addedNumber(test.Name), revision, test.Expected); err != nil {
			return err
		}
	}
	return nil
}

// RequireTestsSeen refuses to act on an added test that has been edited since the revision that the viewer saw.
// Revision 0 stands for the newest.
func RequireTestsSeen(q store.Queries, slug string, seen int64, names ...string) error {
	if seen == 0 {
		return nil
	}
	changed, err := q.AddedTestsChangedAfter(slug, seen)
	for _, test := range changed {
		name := addedName(test.Number)
		if slices.Contains(names, name) {
			return refusal.New(refusal.Conflict,
				"the test %s was changed after you opened the tests; open them again to see the change, then repeat yours",
				"在你打开测试列表之后，测试 %s 被修改了；请重新打开以查看改动，再重做你的修改", name).At("version")
		}
	}
	return err
}

// AddedTestNamed returns a present added test whole.
func AddedTestNamed(q store.Queries, slug, name string) (AddedTest, error) {
	return readAddedTest(q, slug, addedNumber(name))
}

// addedNumber is the inverse of addedName. It gives 0, which no test has, for any other name.
func addedNumber(name string) int64 {
	number, _ := strconv.ParseInt(strings.TrimPrefix(name, "added-"), 10, 64)
	return number
}

// RequireSameDefinition refuses an answer that was worked out for an entry whose problem has been published since.
func RequireSameDefinition(q store.Queries, entry Entry) error {
	row, err := q.Problem(0, entry.Slug)
	if err != nil || row.DefinedIn <= entry.Revision {
		return err
	}
	return refusal.New(refusal.Conflict, "the problem was published again while this input was checked; try again",
		"检查此输入期间，题目被重新发布了；请重试")
}

// DifferentAnswers says that the named test has an input already, with another answer than the one that is given.
func DifferentAnswers(test, answer, given string) phrase.Text {
	brief := func(text string) string { return value.Abbreviate(strings.TrimSpace(text)) }
	return phrase.New("the test %s has this input with the answer %s, not %s; correct one of them",
		"测试 %s 的输入与此相同，但答案是 %s 而不是 %s；请更正其中之一", test, brief(answer), brief(given))
}
