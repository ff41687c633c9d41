package misconception

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// groups leaves each example's code to fillExample.
func (l look) groups() (groups []Group) {
	found, unexplained := clusters(l.subjects, l.pool)
	for _, c := range found {
		group := Group{Kind: Mistake, Students: l.studentsOf(c.members), Outsiders: c.outsiders, Named: c.mistake}
		for _, test := range c.cases {
			group.Cases = append(group.Cases, l.describeCase(c.members, test))
		}
		group.Example.Failure = group.Cases[0].Answers[0].Students[0]
		groups = append(groups, group)
	}
	byKind := map[Kind][]subject{}
	for _, s := range unexplained {
		kind := NoSmallCase
		for _, r := range s.Survey.Results {
			if r.Verdict == judge.JudgeError {
				kind = NotRun
			}
		}
		byKind[kind] = append(byKind[kind], s)
	}
	kindOf := map[judge.Verdict]Kind{
		judge.TimeLimitExceeded: TooSlow, judge.MemoryLimitExceeded: TooLarge, judge.OutputLimitExceeded: TooLarge, judge.CompileError: CompileError,
	}
	for _, s := range l.judged {
		if kind, plain := kindOf[s.Verdict]; plain {
			byKind[kind] = append(byKind[kind], s)
		}
	}
	for _, kind := range []Kind{NoSmallCase, TooSlow, TooLarge, CompileError, NotRun} {
		for _, alike := range byMistake(byKind[kind], l.pool) {
			students := l.studentsOf(alike)
			groups = append(groups, Group{
				Kind: kind, Named: alike[0].mistake(l.pool), Students: students, Example: Example{Failure: students[0]},
			})
		}
	}
	return groups
}

func (l look) studentsOf(subjects []subject) []Failure {
	return slices.DeleteFunc(slices.Clone(l.students), func(student Failure) bool {
		return !slices.ContainsFunc(subjects, func(s subject) bool { return s.SubmissionID == student.ID })
	})
}

func (l look) describeCase(members []subject, test judge.Test) (shown Case) {
	byAnswer := partition(members, func(s subject) string { return s.Survey.Results[test.Input].Actual })
	slices.SortStableFunc(byAnswer, func(a, b []subject) int { return len(b) - len(a) })
	shown.Input = test.Input
	for _, alike := range byAnswer {
		r, _ := alike[0].result(test)
		shown.Expected, shown.Verdict = r.Expected, r.Verdict
		shown.Answers = append(shown.Answers, Answer{Actual: r.Actual, Message: r.Message, Students: l.studentsOf(alike)})
	}
	return shown
}

func (l look) fillExample(q store.Queries, example *Example) error {
	sent, err := q.Submission(example.ID)
	if example.Source = sent.Source; err != nil || example.Verdict != judge.CompileError {
		return err
	}
	at := slices.IndexFunc(l.judged, func(s subject) bool { return s.SubmissionID == example.ID })
	report, err := q.Report(l.judged[at].JudgementID)
	log := report.CompileLog()
	example.CompileLog = phrase.Text{En: cut(log.En), Zh: cut(log.Zh)}
	return err
}
