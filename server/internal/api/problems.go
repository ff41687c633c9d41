package api

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

type languageReply struct {
	ID             string  `json:"id"`
	Name           string  `json:"name"`
	Version        string  `json:"version"`
	Extension      string  `json:"extension"`
	TimeFactor     float64 `json:"time_factor" doc:"Multiplies a problem's time limit."`
	ExtraMemoryMiB int     `json:"extra_memory_mib" doc:"Is added to a problem's memory limit."`
	WholeOnly      bool    `json:"whole_only" doc:"It is only for whole programs, and cannot solve a function or a class."`
}

func (h handlers) languages(c *call) (list[languageReply], error) {
	page, err := paging.Slice(h.Catalog.Languages(c.ctx()), c.page)
	return listOf(page, func(l judge.Language) languageReply {
		return languageReply{
			ID: l.ID, Name: l.Name, Version: l.Version, Extension: l.Extension,
			TimeFactor: l.TimeFactor, ExtraMemoryMiB: l.ExtraMemoryMiB, WholeOnly: l.WholeOnly,
		}
	}), err
}

type problemSummary struct {
	Slug       string             `json:"slug"`
	Title      string             `json:"title"`
	Difficulty problem.Difficulty `json:"difficulty" doc:"easy, medium or hard."`
	Tags       []string           `json:"tags"`
	Kind       string             `json:"kind" doc:"function, class, stdio or interactive."`
	KnownAs    []string           `json:"known_as" doc:"The numbers that the task has elsewhere."`
	Points     int                `json:"points"`
	Standing   catalog.Standing   `json:"standing" doc:"Yours: untried, attempted or solved."`
	Judged     int64              `json:"judged" doc:"Everyone's submissions, JE aside. On an unlisted problem the counts are 0 but for its owner and admins."`
	Accepted   int64              `json:"accepted"`
	Solvers    int64              `json:"solvers"`
	BuiltIn    bool               `json:"built_in"`
	Edited     bool               `json:"edited" doc:"It is built in, and this site has changed it."`
	Hidden     bool               `json:"hidden,omitempty" doc:"Only admins see it."`
	Draft      bool               `json:"draft,omitempty" doc:"It was never published, so only admins see it."`
}

func (c *call) summariseProblem(e catalog.Entry) problemSummary {
	return problemSummary{
		Slug: e.Slug, Title: c.say(e.Title), Difficulty: e.Difficulty, Kind: e.Kind(),
		Tags: append([]string{}, e.Tags...), KnownAs: append([]string{}, e.KnownAs...),
		Points: e.Points, Standing: e.Standing, Judged: e.Judged, Accepted: e.Accepted, Solvers: e.Solvers,
		BuiltIn: e.BuiltIn, Edited: e.Edited, Hidden: e.Hidden, Draft: e.Draft,
	}
}

func (c *call) say(text phrase.Text) string { return text.In(c.locale) }

type exampleReply struct {
	Input       string `json:"input"`
	Output      string `json:"output"`
	Note        string `json:"note"`
	Interaction string `json:"interaction,omitempty" doc:"An interactive example: < starts a line of the judge's, and > one of the solution's."`
}

type problemReply struct {
	problemSummary
	Statement      string            `json:"statement" doc:"Markdown."`
	Examples       []exampleReply    `json:"examples"`
	Constraints    []string          `json:"constraints" doc:"Markdown."`
	TimeLimitMS    int64             `json:"time_limit_ms" doc:"CPU time for each case, before the language's allowance."`
	MemoryLimitMiB int               `json:"memory_limit_mib"`
	Revision       int64             `json:"revision" doc:"Grows with each publication and each change of the added tests."`
	Editorial      string            `json:"editorial,omitempty" doc:"Markdown. The editorial's own route has it in parts, with its code."`
	Credits        string            `json:"credits,omitempty"`
	Attachments    []string          `json:"attachments" doc:"The names by which the Markdown links them."`
	Groups         []problem.Group   `json:"groups,omitempty" doc:"The subtasks."`
	Stubs          map[string]string `json:"stubs" doc:"The code to start from, in each language on offer that the problem allows."`
}

func (h handlers) problem(c *call) (problemReply, error) {
	entry, err := h.Catalog.Problem(c.ctx(), c.viewer, c.slug)
	if err != nil {
		return problemReply{}, err
	}
	return h.showProblem(c, entry)
}

func (h handlers) showProblem(c *call, entry catalog.Entry) (problemReply, error) {
	editorial := entry.EditorialText(c.locale)
	return problemReply{
		problemSummary: c.summariseProblem(entry), Statement: entry.Statement(c.locale),
		Constraints: convertAll(entry.Constraints(), c.say),
		Examples: convertAll(entry.Examples, func(e problem.Example) exampleReply {
			return exampleReply{Input: e.Input, Output: e.Output, Note: c.say(e.Note), Interaction: e.Interaction}
		}),
		TimeLimitMS: entry.Limits.Time.Milliseconds(), MemoryLimitMiB: entry.Limits.MemoryMiB,
		Editorial: editorial, Credits: entry.Credits, Groups: entry.Groups,
		Attachments: convertAll(entry.Attachments(), func(f pack.File) string { return f.Name }),
		Revision:    entry.Revision, Stubs: h.Catalog.StubsFor(c.ctx(), entry),
	}, nil
}
