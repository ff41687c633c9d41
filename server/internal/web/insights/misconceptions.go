package insights

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/classroom/misconception"
	"github.com/duipai-oj/duipai/server/internal/web/classes"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

const (
	// openMisconceptions is how many groups start unfolded.
	openMisconceptions = 1
	// listedAnswers bounds the wrong answers that are shown for one case.
	listedAnswers = 4
	// headlineRunes is where an input in a headline is cut.
	headlineRunes = 48
)

type misconceptionsView struct {
	misconception.Map
	Heading heading
	Groups  []misconceptionView
}

type misconceptionView struct {
	misconception.Group
	Cases []tellingCaseView
	Open  bool
}

// Unsolved is the part of the group that still needs help.
func (v misconceptionView) Unsolved() int { return len(v.Students) - v.Solved() }

type tellingCaseView struct {
	parts.CaseView
	// Headline is the input on one line.
	Headline string
	Answers  []wrongAnswerView
	// Unlisted counts the students whose answers are left out.
	Unlisted int
}

type wrongAnswerView struct {
	parts.CaseView
	Students []misconception.Failure
}

func viewTellingCase(p *problem.Problem, c misconception.Case) tellingCaseView {
	plain := judge.Case{Input: c.Input, Expected: c.Expected, Verdict: c.Verdict}
	view := tellingCaseView{
		CaseView: parts.ViewCase(p, plain, parts.ShapesOnly),
		Headline: strings.ReplaceAll(strings.TrimSpace(c.Input), "\n", " ↵ "),
	}
	if len(view.Arguments) > 1 {
		var named []string
		for _, argument := range view.Arguments {
			named = append(named, argument.Name+" = "+argument.Text)
		}
		view.Headline = strings.Join(named, ", ")
	}
	if runes := []rune(view.Headline); len(runes) > headlineRunes {
		view.Headline = string(runes[:headlineRunes]) + "…"
	}
	for i, answer := range c.Answers {
		if i >= listedAnswers {
			view.Unlisted += len(answer.Students)
			continue
		}
		plain.Actual, plain.Message = answer.Actual, answer.Message
		shown := parts.ViewCase(p, plain, parts.ShapesOnly)
		view.Answers = append(view.Answers, wrongAnswerView{shown, answer.Students})
	}
	return view
}

// showMisconceptions gives a script the progress at once, and the groups only when they are
// complete or a while has passed, so that they do not keep changing under the reader.
func (p *Pages) showMisconceptions(r *kit.Request) error {
	var wait time.Duration
	onlyProgress := r.Query("part") == "progress"
	if r.WantsFragment() && !onlyProgress {
		wait = kit.FollowWait
	}
	classID, id := classes.Param(r, "class"), classes.Param(r, "id")
	found, err := p.Misconceptions.Map(r.Ctx(), r.Viewer, classID, id, r.Param("slug"), wait)
	if err != nil {
		return err
	}
	view := misconceptionsView{Map: found, Heading: heading{found.Work, "misconceptions"}}
	if r.WantsFragment() && onlyProgress {
		return r.Fragment("insight-progress", view)
	}
	for i, group := range found.Groups {
		shown := misconceptionView{Group: group, Open: i < openMisconceptions}
		for _, c := range group.Cases {
			shown.Cases = append(shown.Cases, viewTellingCase(found.Definition, c))
		}
		view.Groups = append(view.Groups, shown)
	}
	return r.ShowOrSend("insight-misconceptions", "insight-map", view)
}
