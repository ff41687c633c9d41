package submission

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
)

// The report decides, since the problem may have lost the checker that wrote it.
func TestJuryNotesStayClosedWhateverTheProblemHasBecome(t *testing.T) {
	graded := sight.OfProblem(sight.ProblemFacts{Listed: true, Assigned: true})
	note := phrase.Verbatim("the answer is 7")
	for _, c := range []struct{ builtIn, forLearners, forJudges, shown bool }{
		{builtIn: true, forJudges: true},
		{builtIn: true, shown: true},
		{forLearners: true, shown: true},
		{},
	} {
		failure := judge.Case{Verdict: judge.WrongAnswer, Message: note, ForLearners: c.forLearners, ForJudges: c.forJudges}
		got := withoutJuryNotes(failure, catalog.Entry{BuiltIn: c.builtIn, Sight: graded})
		if (got.Message == note) != c.shown {
			t.Errorf("%+v shows %q", c, got.Message.En)
		}
	}
}
