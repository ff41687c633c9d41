package api

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
)

func (c *call) role() authoring.Role { return authoring.Role(c.Param("role")) }

func (h handlers) starter(c *call) (authoring.Program, error) {
	language := c.Query("language")
	source, err := h.Authoring.DraftStarter(c.ctx(), c.viewer, c.slug, c.role(), language)
	return authoring.Program{Language: language, Source: source}, err
}

func (h handlers) program(c *call) (authoring.Program, error) {
	return h.Authoring.Program(c.ctx(), c.viewer, c.slug, c.role())
}

func (h handlers) setProgram(c *call, body authoring.Program) (authoring.Draft, error) {
	return h.Authoring.SetProgram(c.ctx(), c.viewer, c.at, c.role(), body)
}

func (h handlers) solution(c *call) (authoring.Solution, error) {
	return h.Authoring.Solution(c.ctx(), c.viewer, c.slug, c.Query("name"))
}

func (h handlers) removeSolution(c *call) (authoring.Draft, error) {
	return h.Authoring.RemoveSolution(c.ctx(), c.viewer, c.at, c.Query("name"))
}

type tryRequest struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

func (r tryRequest) solution() judge.Solution {
	return judge.Solution{Language: r.Language, Source: r.Source}
}

type draftRunRequest struct {
	tryRequest
	Inputs []string `json:"inputs,omitempty" doc:"With none, the samples are run."`
}

func (h handlers) runDraft(c *call, body draftRunRequest) (runReply, error) {
	report, err := h.Submissions.RunDraft(c.ctx(), c.viewer, c.slug, body.solution(), body.Inputs)
	return c.showRun(report), err
}

type tryReply struct {
	Verdict       judge.Verdict `json:"verdict"`
	TestsPassed   int           `json:"tests_passed"`
	TestsTotal    int           `json:"tests_total"`
	TimeMS        int64         `json:"time_ms"`
	MemoryKB      int64         `json:"memory_kb"`
	Score         *float64      `json:"score"`
	MaxScore      *float64      `json:"max_score"`
	Groups        []groupReply  `json:"groups"`
	CompileOutput string        `json:"compile_output"`
	Failure       *caseReply    `json:"failure"`
}

func (h handlers) tryDraft(c *call, body tryRequest) (tryReply, error) {
	report, err := h.Submissions.TryDraft(c.ctx(), c.viewer, c.slug, body.solution())
	reply := tryReply{
		Verdict: report.Verdict, TestsPassed: report.TestsPassed, TestsTotal: report.TestsTotal, TimeMS: millisecondsUp(report.Time),
		MemoryKB: report.MemoryKB, CompileOutput: c.say(report.CompileLog()), Groups: []groupReply{},
	}
	if score := report.Score; score != nil {
		reply.Score, reply.MaxScore, reply.Groups = &score.Points, &score.MaxPoints, convertAll(score.Groups, showGroup)
	}
	reply.Failure = convertIfAny(report.Failure, c.showCase)
	return reply, err
}
