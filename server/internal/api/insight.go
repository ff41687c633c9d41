package api

import (
	"math"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/misconception"
	"github.com/duipai-oj/duipai/server/internal/classroom/similarity"
)

func (h handlers) insightRoutes() []route {
	const problem = "/classes/{class}/assignments/{id}/problems/{slug}"
	return []route{
		get(problem+"/misconceptions", user, "Students grouped by the small cases that they fail, for the staff", h.misconceptions).waiting(),
		get(problem+"/similarity", user, "Pairs of solutions that are alike, for the staff: a hint, and not proof", h.similarPairs),
		get(problem+"/similarity/{submission}/{other}", user, "Two submissions with what they share marked", h.similarCode),
	}
}

type studentWorkReply struct {
	Submission int64          `json:"submission"`
	User       string         `json:"user"`
	Name       string         `json:"name" doc:"As on the roster, or else the user's."`
	Number     string         `json:"number"`
	Language   string         `json:"language"`
	Verdict    *judge.Verdict `json:"verdict"`
}

func showStudentWork(sent classroom.Submission) studentWorkReply {
	return studentWorkReply{
		Submission: sent.ID, User: sent.Student.User, Name: sent.Student.Name(), Number: sent.Student.Number, Language: sent.Language, Verdict: unlessZero(sent.Verdict),
	}
}

type failingStudentReply struct {
	studentWorkReply
	Standing misconception.Standing `json:"standing" doc:"unsolved, solved_since or solved_before."`
}

func showFailingStudent(student misconception.Failure) failingStudentReply {
	return failingStudentReply{showStudentWork(student.Submission), student.Standing}
}

type wrongAnswerReply struct {
	Actual      string  `json:"actual"`
	Message     string  `json:"message"`
	Submissions []int64 `json:"submissions" doc:"Those that give it."`
}

type tellingCaseReply struct {
	Input    string             `json:"input"`
	Expected string             `json:"expected"`
	Verdict  judge.Verdict      `json:"verdict"`
	Answers  []wrongAnswerReply `json:"answers" doc:"The commonest first."`
}

type exampleCodeReply struct {
	failingStudentReply
	Source        string `json:"source"`
	CompileOutput string `json:"compile_output"`
}

type namedMistakeReply struct {
	Kind  finding.Kind `json:"kind" doc:"As a finding's."`
	Cause string       `json:"cause" doc:"As a finding's. For the known_mistake of a filed solution, its name."`
	Label string       `json:"label" doc:"In a few words, in the language asked for."`
}

func (c *call) showNamedMistake(named finding.Finding) namedMistakeReply {
	return namedMistakeReply{Kind: named.Kind, Cause: named.Cause, Label: c.say(named.Label())}
}

type misconceptionReply struct {
	Kind      misconception.Kind    `json:"kind" doc:"mistake, no_small_case, too_slow, too_large, compile_error or not_run."`
	Named     *namedMistakeReply    `json:"named" doc:"What their mistake is, or null if the judge cannot tell."`
	Cases     []tellingCaseReply    `json:"cases" doc:"Those that name a mistake."`
	Outsiders int                   `json:"outsiders" doc:"Students of other groups who fail all these cases too."`
	Students  []failingStudentReply `json:"students" doc:"Each with their latest failing submission."`
	Example   exampleCodeReply      `json:"example"`
}

type mapProgressReply struct {
	Searching bool `json:"searching" doc:"Counterexamples are being looked for, which comes before the runs."`
	Done      int  `json:"done"`
	Total     int  `json:"total"`
}

type misconceptionMapReply struct {
	Progress  *mapProgressReply    `json:"progress" doc:"null once the map is complete. Until then, groups leaves out those who have not been run."`
	Attempted int                  `json:"attempted" doc:"Students who have a verdict."`
	Failed    int                  `json:"failed" doc:"Students who have had a failing one."`
	Outdated  int                  `json:"outdated" doc:"Failing submissions that were judged before the problem last changed."`
	Groups    []misconceptionReply `json:"groups" doc:"The mistakes first, the largest first."`
}

func (h handlers) misconceptions(c *call) (misconceptionMapReply, error) {
	found, err := h.Misconceptions.Map(c.ctx(), c.viewer, c.idOf("class"), c.id, c.slug, c.wait)
	return misconceptionMapReply{
		Progress: (*mapProgressReply)(found.Progress), Attempted: found.Attempted, Failed: found.Failed, Outdated: found.Outdated,
		Groups: convertAll(found.Groups, c.showMisconception),
	}, err
}

func (c *call) showMisconception(group misconception.Group) misconceptionReply {
	showAnswer := func(a misconception.Answer) wrongAnswerReply {
		ids := convertAll(a.Students, func(student misconception.Failure) int64 { return student.ID })
		return wrongAnswerReply{Actual: a.Actual, Message: c.say(a.Message), Submissions: ids}
	}
	return misconceptionReply{
		Kind: group.Kind, Outsiders: group.Outsiders, Students: convertAll(group.Students, showFailingStudent),
		Named: convertIfAny(group.Named, c.showNamedMistake),
		Cases: convertAll(group.Cases, func(one misconception.Case) tellingCaseReply {
			return tellingCaseReply{Input: one.Input, Expected: one.Expected, Verdict: one.Verdict, Answers: convertAll(one.Answers, showAnswer)}
		}),
		Example: exampleCodeReply{
			showFailingStudent(group.Example.Failure), group.Example.Source, c.say(group.Example.CompileLog),
		},
	}
}

type comparedSolutionReply struct {
	studentWorkReply
	Doubt *similarity.Doubt `json:"doubt" doc:"too_short or too_common, if a likeness to it would say nothing."`
	Cut   bool              `json:"cut" doc:"Only its start was compared."`
}

func showComparedSolution(s similarity.Solution) comparedSolutionReply {
	return comparedSolutionReply{showStudentWork(s.Submission), unlessZero(s.Doubt), s.Cut}
}

type similarPairReply struct {
	Score float64               `json:"score" doc:"From 0 to 1: the share of the lesser one's fingerprints that both have, with the common ones discounted."`
	Left  comparedSolutionReply `json:"left"`
	Right comparedSolutionReply `json:"right"`
}

func showSimilarPair(pair similarity.Pair) similarPairReply {
	return similarPairReply{Score: math.Round(pair.Score*1000) / 1000, Left: showComparedSolution(pair.Left), Right: showComparedSolution(pair.Right)}
}

type similarityReply struct {
	Compared int                     `json:"compared" doc:"One submission for each student: that which gives their grade."`
	Pairs    []similarPairReply      `json:"pairs" doc:"The most alike first."`
	Doubtful []comparedSolutionReply `json:"doubtful" doc:"Those of which nothing can be told."`
}

func (h handlers) similarPairs(c *call) (similarityReply, error) {
	report, err := h.Similarity.Report(c.ctx(), c.viewer, c.idOf("class"), c.id, c.slug)
	return similarityReply{
		Compared: report.Compared, Pairs: convertAll(report.Pairs, showSimilarPair), Doubtful: convertAll(report.Doubtful, showComparedSolution),
	}, err
}

type codePieceReply struct {
	Text    string `json:"text"`
	Passage *int   `json:"passage" doc:"The number of the passage that both have, or null."`
}

type similarCodeReply struct {
	similarPairReply
	LeftLines  [][]codePieceReply `json:"left_lines"`
	RightLines [][]codePieceReply `json:"right_lines"`
}

func showMarkedLine(line similarity.Line) []codePieceReply {
	return convertAll(line.Pieces, func(p similarity.Piece) codePieceReply { return codePieceReply{p.Text, unlessZero(p.Passage)} })
}

func (h handlers) similarCode(c *call) (similarCodeReply, error) {
	both, err := h.Similarity.Compare(c.ctx(), c.viewer, c.idOf("class"), c.id, c.slug, c.idOf("submission"), c.idOf("other"))
	return similarCodeReply{showSimilarPair(both.Pair), convertAll(both.LeftLines, showMarkedLine), convertAll(both.RightLines, showMarkedLine)}, err
}
