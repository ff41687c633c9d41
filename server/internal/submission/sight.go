package submission

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// seen is a stored submission with what one viewer may see of it.
type seen struct {
	store.Summary
	sight sight.Submission
}

// find refuses a submission that the viewer may not know of as it does one that does not exist.
func (s *Service) find(q store.Queries, viewer access.Viewer, id int64) (seen, error) {
	if err := viewer.RequireUser(); err != nil {
		return seen{}, err
	}
	row, exists, err := q.Summary(id)
	if err != nil {
		return seen{}, err
	}
	if !exists {
		return seen{}, noSuchSubmission(id)
	}
	facts, err := s.factsOf(q, viewer, row)
	if err != nil {
		return seen{}, err
	}
	allowed := sight.OfSubmission(facts)
	if !allowed.Known {
		return seen{}, noSuchSubmission(id)
	}
	return seen{Summary: row, sight: allowed}, nil
}

func noSuchSubmission(id int64) error {
	return refusal.New(refusal.NotFound, "there is no submission %d", "没有编号为 %d 的提交", id)
}

func (s *Service) factsOf(q store.Queries, viewer access.Viewer, row store.Summary) (sight.SubmissionFacts, error) {
	facts := sight.SubmissionFacts{
		Own: viewer.ID == row.UserID, Admin: viewer.Admin, Withheld: row.Withheld,
		ManagesContest: row.ContestID != 0 && viewer.Manages(row.ContestOwnerID),
	}
	// Authors look again at each step of the judging, when there is only the code to show.
	if facts.Own && row.Pending {
		return facts, nil
	}
	var err error
	facts.Problem, err = s.catalog.FactsOf(q, viewer, row.Problem)
	if err != nil || facts.Own {
		return facts, err
	}
	facts.Supervises, err = q.Supervises(viewer.ID, row.ID)
	return facts, err
}

// RequireReadable refuses a submission whose code the viewer may not read.
func (s Submission) RequireReadable() error { return requireCode(s.Sight) }

// CodeHidden says why the viewer may not read the code, and is zero if they may.
func (s Submission) CodeHidden() phrase.Text { return s.Sight.Code.Why(theCode, theCodeZh) }

const theCode, theCodeZh = "this submission's code", "这份提交的代码"

func requireCode(allowed sight.Submission) error { return allowed.Code.Require(theCode, theCodeZh) }

// shownFailure is the test that a submission failed or, if the viewer may not see that, nil and the reason.
func (s *Service) shownFailure(q store.Queries, viewer access.Viewer, row seen,
	failure judge.Case,
) (*judge.Case, phrase.Text, error) {
	failure = withoutFindings(failure, row.sight.Diagnosis)
	if row.sight.Tests.IsOpen() && row.sight.JuryNotes.IsOpen() {
		return &failure, phrase.Text{}, nil
	}
	hiddenBecause := row.sight.Tests.Why("the test that failed", "未通过的测试")
	entry, err := s.catalog.FindIn(q, viewer, row.Problem)
	if refusal.Is(err, refusal.NotFound) {
		return nil, hiddenBecause, nil
	}
	if err != nil {
		return nil, phrase.Text{}, err
	}
	if !gateOf(failure, row.sight, entry.Examples).IsOpen() {
		return nil, hiddenBecause, nil
	}
	return new(withoutJuryNotes(failure, entry)), phrase.Text{}, nil
}

// gateOf takes any test for a hidden one, unless it is known to be no secret.
func gateOf(failure judge.Case, allowed sight.Submission, examples []problem.Example) sight.Gate {
	switch {
	case failure.Origin == judge.FromExample, failure.Origin == judge.FromAdmin && isExample(failure.Input, examples):
		return sight.Open
	case failure.Origin == judge.FromFreshSeed:
		return allowed.Help
	}
	return allowed.Tests
}

// withoutJuryNotes takes a checker's message out of a case, unless the viewer may see it or it was written for
// learners. A built-in problem's older reports are all for learners, though they do not say so.
func withoutJuryNotes(c judge.Case, entry catalog.Entry) judge.Case {
	forLearners := c.ForLearners || entry.BuiltIn && !c.ForJudges
	if c.Verdict == judge.WrongAnswer && !forLearners && !entry.Sight.JuryNotes.IsOpen() {
		c.Message = entry.Sight.JuryNotes.Why("the checker's notes", "检查器的说明")
	}
	return c
}

// shownRun is what the viewer of an entry may see of a run on some typed inputs or, given none, on the examples.
func shownRun(report judge.RunReport, entry catalog.Entry, typed []string) judge.RunReport {
	if !entry.Sight.Diagnosis.IsOpen() {
		report.Findings = nil
	}
	if len(report.Cases) == 0 {
		return report
	}
	answers := entry.Answers()
	report.Verdict = judge.Accepted
	for i, c := range report.Cases {
		c = withoutFindings(withoutJuryNotes(c, entry), entry.Sight.Diagnosis)
		if !answers.IsOpen() && !c.Unchecked && len(typed) > 0 && !isExample(typed[i], entry.Examples) {
			c = withoutAnswer(c, answers)
			// Which notes there are, and of what kind, depends on whether the answer was right.
			report.Findings = nil
		}
		report.Cases[i] = c
		if report.Verdict == judge.Accepted {
			report.Verdict = c.Verdict
		}
	}
	return report
}

// withoutAnswer takes out all that tells the right answer.
func withoutAnswer(c judge.Case, why sight.Gate) judge.Case {
	c.Expected, c.Unchecked, c.Statistical = "", true, false
	c.UncheckedBecause = why.Why("the answer to this input", "这组输入的答案")
	if c.Verdict == judge.Accepted || c.Verdict == judge.WrongAnswer {
		c.Verdict, c.Message, c.Findings = judge.Accepted, phrase.Text{}, nil
	}
	return c
}

// isExample overlooks only line ends, since any other space may be a part of the input.
func isExample(input string, examples []problem.Example) bool {
	plain := func(text string) string { return strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n") }
	input = plain(input)
	return slices.ContainsFunc(examples, func(example problem.Example) bool { return plain(example.Input) == input })
}
