package api

import (
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
)

func (h handlers) workspaceRoutes() []route {
	return []route{
		get("/problems/{slug}/editorial", anyone, "A problem's hints and approaches, with their code", h.editorial),
		get("/problems/{slug}/solutions", user, "The shared solutions of a problem that you have solved, newest first", h.sharedSolutions).paged().
			withText("language", "A language's id."),
		get("/submissions/{id}/comparison", user, "An accepted submission's time and memory beside other people's", h.comparison),
		get("/submissions/{id}/share", user, "Whether your submission is shared", h.sharing),
		send(put, "/submissions/{id}/share", user, "Share your accepted submission, or change its note", http.StatusOK, h.shareSolution),
		act(remove, "/submissions/{id}/share", user, "Withdraw your shared solution or, as an admin, remove another's",
			http.StatusNoContent, onID(h.Peers.Unshare)),
	}
}

type editorialReply struct {
	Opening    string          `json:"opening" doc:"Markdown."`
	Hints      []string        `json:"hints" doc:"Markdown, to be shown one at a time."`
	Approaches []approachReply `json:"approaches"`
}

type approachReply struct {
	Title string              `json:"title"`
	Text  string              `json:"text" doc:"Markdown: the idea and its complexity."`
	Code  []approachCodeReply `json:"code"`
}

type approachCodeReply struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

func (h handlers) editorial(c *call) (editorialReply, error) {
	entry, err := h.Catalog.Problem(c.ctx(), c.viewer, c.slug)
	if err != nil {
		return editorialReply{}, err
	}
	editorial, err := entry.Editorial(c.locale)
	code := func(s problem.Solution) approachCodeReply {
		return approachCodeReply{Language: s.Language, Source: s.Source}
	}
	return editorialReply{
		Opening: editorial.Opening, Hints: append([]string{}, editorial.Hints...),
		Approaches: convertAll(editorial.Approaches, func(a problem.Approach) approachReply {
			return approachReply{Title: a.Title, Text: a.Text, Code: convertAll(a.Code, code)}
		}),
	}, err
}

type sharedSolutionReply struct {
	Submission int64     `json:"submission"`
	User       string    `json:"user"`
	Language   string    `json:"language"`
	Note       string    `json:"note" doc:"Plain text."`
	Source     string    `json:"source"`
	TimeMS     int64     `json:"time_ms"`
	MemoryKB   int64     `json:"memory_kb"`
	SharedAt   time.Time `json:"shared_at"`
}

func (h handlers) sharedSolutions(c *call) (list[sharedSolutionReply], error) {
	page, err := h.Peers.Shared(c.ctx(), c.viewer, c.slug, c.Query("language"), c.page)
	return listOf(page, func(s peers.Solution) sharedSolutionReply {
		return sharedSolutionReply{
			Submission: s.ID, User: s.User, Language: s.Language, Note: s.Note, Source: s.Source,
			TimeMS: millisecondsUp(s.Time), MemoryKB: s.MemoryKB, SharedAt: s.SharedAt,
		}
	}), err
}

type shareRequest struct {
	Note string `json:"note,omitempty" doc:"Plain text."`
}

type sharingReply struct {
	Shared  bool   `json:"shared" doc:"Others see it only while it is accepted."`
	Removed bool   `json:"removed" doc:"An admin took it down."`
	Note    string `json:"note"`
}

func (h handlers) sharing(c *call) (sharingReply, error) {
	sharing, err := h.Peers.SharingOf(c.ctx(), c.viewer, c.id)
	return sharingReply{Shared: sharing.Shared, Removed: sharing.Removed, Note: sharing.Note}, err
}

func (h handlers) shareSolution(c *call, body shareRequest) (sharingReply, error) {
	if err := h.Peers.Share(c.ctx(), c.viewer, c.id, body.Note); err != nil {
		return sharingReply{}, err
	}
	return h.sharing(c)
}

type comparisonReply struct {
	Others   int          `json:"others" doc:"How many other people have solved the problem in this language. Each counts once, with their best."`
	TimeMS   *spreadReply `json:"time_ms" doc:"null while there are too few others."`
	MemoryKB *spreadReply `json:"memory_kb"`
}

type spreadReply struct {
	BeatsPercent int            `json:"beats_percent"`
	Beaten       int            `json:"beaten" doc:"The others who are worse by more than the noise of measuring."`
	Tied         int            `json:"tied"`
	Ahead        int            `json:"ahead"`
	Histogram    []peerBarReply `json:"histogram"`
}

type peerBarReply struct {
	Least  float64 `json:"least"`
	Most   float64 `json:"most"`
	People int     `json:"people"`
	Own    bool    `json:"own" doc:"This submission is counted here."`
}

func (h handlers) comparison(c *call) (comparisonReply, error) {
	found, err := h.Peers.Compare(c.ctx(), c.viewer, c.id)
	return comparisonReply{Others: found.Others, TimeMS: spreadIn(found.Time, float64(time.Millisecond)), MemoryKB: spreadIn(found.Memory, 1)}, err
}

func spreadIn(s *peers.Spread, unit float64) *spreadReply {
	if s == nil {
		return nil
	}
	return &spreadReply{
		BeatsPercent: s.Percent(s.Beaten), Beaten: s.Beaten, Tied: s.Tied, Ahead: s.Ahead,
		Histogram: convertAll(s.Bars, func(b peers.Bar) peerBarReply {
			return peerBarReply{Least: float64(b.Least) / unit, Most: float64(b.Most) / unit, People: b.People, Own: b.Own}
		}),
	}
}
