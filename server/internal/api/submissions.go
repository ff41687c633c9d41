package api

import (
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

type caseReply struct {
	Name             string        `json:"name"`
	Title            string        `json:"title" doc:"The name as the pages show it, in the language asked for."`
	Origin           judge.Origin  `json:"origin" doc:"example, edge, generated, stored, added, fresh, typed or shrunk."`
	Verdict          judge.Verdict `json:"verdict"`
	Input            string        `json:"input"`
	InputCut         bool          `json:"input_cut" doc:"input is only the start of the input."`
	Expected         string        `json:"expected"`
	Actual           string        `json:"actual"`
	Stdout           string        `json:"stdout" doc:"The solution's own prints, standard error included."`
	Message          string        `json:"message" doc:"The checker's reason, a traceback, or the limit that was hit."`
	Statistical      bool          `json:"statistical" doc:"The wrong answer rests on frequencies."`
	Unchecked        bool          `json:"unchecked" doc:"There is no expected answer to show, as during a contest. AC then means only that the solution ran."`
	UncheckedBecause string        `json:"unchecked_because,omitempty" doc:"Why the expected answer is withheld. Absent where the problem has no reference."`
	TimeMS           int64         `json:"time_ms"`

	Findings []diagnose.FindingReply `json:"findings" doc:"The failure in plain words, the surest first."`
}

func (c *call) showCase(one judge.Case) caseReply {
	return caseReply{
		Name: one.Name, Origin: one.Origin, Verdict: one.Verdict, Input: one.Input, InputCut: one.InputCut, Expected: one.Expected,
		Actual: one.Actual, Stdout: one.Stdout, Message: c.say(one.Message), Statistical: one.Statistical, Unchecked: one.Unchecked,
		UncheckedBecause: c.say(one.UncheckedBecause), TimeMS: millisecondsUp(one.Time), Title: c.say(one.Title()),
		Findings: diagnose.FindingReplies(one.Findings, c.locale),
	}
}

// millisecondsUp keeps zero for what was not measured.
func millisecondsUp(d time.Duration) int64 { return (d + time.Millisecond - 1).Milliseconds() }

type contestChoice struct {
	Contest int64 `json:"contest,omitempty" doc:"The id of a contest that you have joined, or none for practice."`
}

type submissionRequest struct {
	submission.Code
	contestChoice
}

// inBody makes a refusal of an unknown problem 422: the route exists, and it is the content that is wrong.
func inBody(err error) error {
	if refused, ok := refusal.As(err); ok && refused.Kind == refusal.NotFound {
		refused.Kind = refusal.Invalid
	}
	return err
}

type runRequest struct {
	submission.RunRequest
	contestChoice
}

type runReply struct {
	Verdict       judge.Verdict `json:"verdict" doc:"That of the first case that failed."`
	CompileOutput string        `json:"compile_output"`
	Cases         []caseReply   `json:"cases"`

	Findings []diagnose.FindingReply `json:"findings" doc:"Notes that belong to no one case, such as warnings."`
}

func (h handlers) run(c *call, body runRequest) (runReply, error) {
	if body.Contest == 0 {
		report, err := h.Submissions.Run(c.ctx(), c.viewer, body.Problem, body.Solution(), body.Inputs)
		return c.showRun(report), inBody(err)
	}
	found, err := h.Contests.Get(c.ctx(), c.viewer, body.Contest)
	if err != nil {
		return runReply{}, inBody(err)
	}
	report, err := h.Contests.Run(c.ctx(), found, body.Problem, body.Solution(), body.Inputs)
	return c.showRun(report), inBody(err)
}

func (c *call) showRun(report judge.RunReport) runReply {
	return runReply{
		Verdict: report.Verdict, CompileOutput: c.say(report.CompileLog()), Cases: convertAll(report.Cases, c.showCase),
		Findings: diagnose.FindingReplies(report.Findings, c.locale),
	}
}

type submissionSummary struct {
	ID          int64             `json:"id"`
	Status      submission.Status `json:"status" doc:"queued, judging or done."`
	User        string            `json:"user"`
	Problem     string            `json:"problem"`
	Contest     *int64            `json:"contest" doc:"Its id, or null in practice."`
	Language    string            `json:"language"`
	CreatedAt   time.Time         `json:"created_at"`
	Verdict     *judge.Verdict    `json:"verdict" doc:"AC, WA, TLE, MLE, OLE, RE, CE, or JE for a failure of the judge. null until it is done."`
	TestsPassed int               `json:"tests_passed"`
	TestsTotal  int               `json:"tests_total"`
	TimeMS      int64             `json:"time_ms" doc:"CPU time of the slowest case, rounded up."`
	MemoryKB    int64             `json:"memory_kb"`
	Revision    int64             `json:"revision" doc:"The revision of the tests on which it was judged."`
	Score       *float64          `json:"score" doc:"What it earned on a problem with subtasks, or null."`
	MaxScore    *float64          `json:"max_score" doc:"0 if the score has no maximum."`
	Solved      bool              `json:"solved" doc:"AC with the full score."`
}

func summariseSubmission(s submission.Summary) submissionSummary {
	summary := submissionSummary{
		ID: s.ID, Status: s.Status, User: s.User, Problem: s.Problem, Contest: unlessZero(s.ContestID), Language: s.Language, CreatedAt: s.CreatedAt,
		Verdict: unlessZero(s.Verdict), TestsPassed: s.TestsPassed, TestsTotal: s.TestsTotal,
		TimeMS: millisecondsUp(s.Time), MemoryKB: s.MemoryKB, Revision: s.Revision, Solved: s.Solves(),
	}
	if s.MaxScore > 0 || s.Score > 0 {
		summary.Score, summary.MaxScore = &s.Score, &s.MaxScore
	}
	return summary
}

func (h handlers) place(c *call, body submissionRequest) (submission.Summary, error) {
	if body.Contest == 0 {
		return h.Submissions.Submit(c.ctx(), c.viewer, body.Problem, body.Solution())
	}
	found, err := h.Contests.Get(c.ctx(), c.viewer, body.Contest)
	if err != nil {
		return submission.Summary{}, err
	}
	return h.Contests.Submit(c.ctx(), found, body.Problem, body.Solution())
}

func (h handlers) submit(c *call, body submissionRequest) (submissionSummary, error) {
	summary, err := h.place(c, body)
	if err != nil {
		return submissionSummary{}, inBody(err)
	}
	c.Header("Location", fmt.Sprintf("%s/submissions/%d", prefix, summary.ID))
	return summariseSubmission(summary), nil
}

func (h handlers) submissions(c *call) (list[submissionSummary], error) {
	everyone, err := c.flag("everyone")
	if err != nil {
		return list[submissionSummary]{}, err
	}
	page, err := h.Submissions.List(c.ctx(), c.viewer, submission.Filter{Problem: c.Query("problem"), Everyone: everyone}, c.page)
	return listOf(page, summariseSubmission), err
}

type groupReply struct {
	Name        string         `json:"name"`
	Verdict     *judge.Verdict `json:"verdict" doc:"null when a subtask that it needs has failed."`
	Score       float64        `json:"score"`
	MaxScore    float64        `json:"max_score"`
	TestsPassed int            `json:"tests_passed"`
	TestsTotal  int            `json:"tests_total"`
}

func showGroup(g judge.GroupScore) groupReply {
	return groupReply{Name: g.Name, Verdict: unlessZero(g.Verdict), Score: g.Points, MaxScore: g.MaxPoints, TestsPassed: g.TestsPassed, TestsTotal: g.TestsTotal}
}

type submissionReply struct {
	submissionSummary
	Source        string       `json:"source,omitempty" doc:"Only for its author and admins."`
	CompileOutput string       `json:"compile_output" doc:"Empty but for its author and admins."`
	Failure       *caseReply   `json:"failure" doc:"The first case that failed. null but for its author and the staff, and where failure_hidden is set."`
	FailureHidden string       `json:"failure_hidden,omitempty" doc:"Why you may not see the case that failed."`
	Groups        []groupReply `json:"groups" doc:"The outcome of each subtask. Empty but for its author and admins."`

	Findings []diagnose.FindingReply `json:"findings" doc:"Notes that belong to no one case, such as warnings."`
}

func (h handlers) submission(c *call) (submissionReply, error) {
	found, err := h.Submissions.Get(c.ctx(), c.viewer, c.id, c.wait)
	reply := submissionReply{submissionSummary: summariseSubmission(found.Summary), Source: found.Source}
	reply.CompileOutput = c.say(found.CompileLog)
	reply.Findings = diagnose.FindingReplies(found.Findings, c.locale)
	reply.Groups = convertAll(found.Groups, showGroup)
	reply.FailureHidden = c.say(found.FailureHidden)
	reply.Failure = convertIfAny(found.Failure, c.showCase)
	return reply, err
}

type rejudgeReply struct {
	Queued int64 `json:"queued" doc:"How many submissions are queued again."`
}

func (h handlers) rejudge(c *call) (rejudgeReply, error) {
	queued, err := h.Submissions.Rejudge(c.ctx(), c.viewer, c.slug)
	return rejudgeReply{Queued: queued}, err
}

func (h handlers) rejudgeOne(c *call) (rejudgeReply, error) {
	return rejudgeReply{Queued: 1}, h.Submissions.RejudgeOne(c.ctx(), c.viewer, c.id)
}

type faultReply struct {
	ID         int64     `json:"id"`
	Kind       string    `json:"kind" doc:"The kind of job, such as judge, run or health."`
	Problem    string    `json:"problem"`
	Submission *int64    `json:"submission"`
	Message    string    `json:"message"`
	CreatedAt  time.Time `json:"created_at"`
}

func (h handlers) faults(c *call) (list[faultReply], error) {
	page, err := h.Submissions.Faults(c.ctx(), c.viewer, c.page)
	return listOf(page, func(f submission.Fault) faultReply {
		return faultReply{
			ID: f.ID, Kind: f.Kind, Problem: f.Problem, Submission: unlessZero(f.SubmissionID),
			Message: c.say(f.Message), CreatedAt: f.At,
		}
	}), err
}
