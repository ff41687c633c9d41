package api

import (
	"context"
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
)

const draftPath = "/problems/{slug}/draft"

func (h handlers) draftRoutes() []route {
	return []route{
		send(post, "/problems", author, "Start a draft", http.StatusCreated, h.createDraft),
		get(draftPath, author, "A problem's draft", h.draft),
		act(remove, draftPath, author, "Delete a draft that was never published", http.StatusNoContent, h.deleteDraft),
		edit(put, "/about", "Replace the title, statement, editorial and the like", inDraft(h.Authoring.SetAbout)),
		edit(put, "/declaration", "Replace the kind, the signature and the constraints",
			inDraft(h.Authoring.SetDeclaration)),
		edit(put, "/limits", "Replace the limits", inDraft(h.Authoring.SetLimits)),
		edit(put, "/terms", "Replace the embargo and the allowed languages", inDraft(h.Authoring.SetTerms)),
		edit(put, "/comparison", "Choose a stock comparison", inDraft(h.Authoring.SetComparison)),
		edit(put, "/groups", "Replace the subtasks", h.setGroups),
		edit(put, "/default-group", "Choose the subtask of generated and added tests", h.setDefaultGroup),
		get(draftPath+"/programs/{role}", author, "One of the problem's programs", h.program),
		get(draftPath+"/programs/{role}/starter", author, "A template of that program, fitted to the draft", h.starter).
			withText("language", "A language's id."),
		edit(put, "/programs/{role}", "Replace a program, or with no source remove it", h.setProgram),
		edit(post, "/stand-alone", "Stop using built-in code, and store the tests that it generates", h.standAlone),
		get(draftPath+"/solution", author, "A filed solution", h.solution).withText("name", "The solution's name."),
		edit(put, "/solution", "Add or replace a filed solution", inDraft(h.Authoring.SetSolution)),
		editByName(remove, "/solution", "Remove a filed solution", h.removeSolution),
		act(post, draftPath+"/attachment/upload", author, "Add or replace an attachment of up to 32 MiB",
			http.StatusOK, h.attach).
			withText("name", "The attachment's name.").
			withFlag("keep", "Keep another file that has the name, and give this one a number, as in image-2.png.").
			versioned(),
		editByName(remove, "/attachment", "Remove an attachment", h.removeAttachment),
		send(post, draftPath+"/runs", author, "Try code on typed inputs, or on the draft's samples", http.StatusOK, h.runDraft),
		send(post, draftPath+"/try", author, "Judge code on all the draft's tests, and keep nothing", http.StatusOK, h.tryDraft),
		act(post, draftPath+"/publish", author, "Make a revision of the draft", http.StatusOK, h.publish).versioned(),
	}
}

// edit is a route that changes a part of a draft, and answers with the draft.
func edit[Body any](method, path, summary string, change func(*call, Body) (authoring.Draft, error)) route {
	return send(method, draftPath+path, author, summary, http.StatusOK, func(c *call, body Body) (draftReply, error) {
		return c.showDraft(change(c, body))
	}).versioned()
}

// inDraft is the handler of a rule that takes the body as it is.
func inDraft[Body any](
	set func(context.Context, access.Viewer, authoring.At, Body) (authoring.Draft, error),
) func(*call, Body) (authoring.Draft, error) {
	return func(c *call, body Body) (authoring.Draft, error) { return set(c.ctx(), c.viewer, c.at, body) }
}

func editByName(method, path, summary string, change func(*call) (authoring.Draft, error)) route {
	return act(method, draftPath+path, author, summary, http.StatusOK, func(c *call) (draftReply, error) {
		return c.showDraft(change(c))
	}).withText("name", "The solution's or the attachment's name.").versioned()
}

type draftReply struct {
	Slug             string                `json:"slug"`
	Version          int64                 `json:"version" doc:"Grows with each change."`
	ChangedBy        string                `json:"changed_by"`
	ChangedAt        time.Time             `json:"changed_at"`
	Revision         int64                 `json:"revision" doc:"The newest, or 0 if it was never published."`
	Unpublished      bool                  `json:"unpublished" doc:"It has changes that learners do not see yet."`
	Fault            *string               `json:"fault" doc:"What keeps it from being judged, as far as that can be told without running anything."`
	About            authoring.About       `json:"about"`
	Declaration      authoring.Declaration `json:"declaration"`
	Limits           pack.Limits           `json:"limits"`
	Terms            authoring.Terms       `json:"terms"`
	Comparison       pack.Comparison       `json:"comparison"`
	Groups           []problem.Group       `json:"groups"`
	DefaultGroup     string                `json:"default_group" doc:"The subtask of generated and added tests, and of hidden ones in no other."`
	SubtaskFaults    []string              `json:"subtask_faults" doc:"What must be mended in the subtasks before it is published."`
	Programs         []authoring.Role      `json:"programs" doc:"The roles that are filled."`
	BuiltInRoles     []authoring.Role      `json:"built_in_code" doc:"The roles that Duipai's own code fills."`
	ReferenceChoices []string              `json:"reference_choices" doc:"The filed solutions that may replace a built-in reference."`
	Outgrown         *string               `json:"outgrown" doc:"Why some published edits are set aside, after an upgrade changed the original."`
	Solutions        []string              `json:"solutions" doc:"The names of the filed solutions."`
	Attachments      []string              `json:"attachments"`
	Generators       []string              `json:"generators" doc:"Those from which a batch can be generated."`
	Tests            int                   `json:"tests" doc:"How many are stored."`
}

func (c *call) showDraft(d authoring.Draft, err error) (draftReply, error) {
	if err != nil {
		return draftReply{}, err
	}
	return draftReply{
		Slug: d.Slug, Version: d.Version, ChangedBy: d.ChangedBy, ChangedAt: d.ChangedAt, Revision: d.Revision, Unpublished: d.Unpublished,
		About: authoring.About{
			Title: d.Title, Difficulty: d.Difficulty, Tags: d.Tags,
			Statement: d.Statement, Editorial: d.Editorial, Credits: d.Credits,
		},
		Declaration: authoring.DeclarationOf(d.Package),
		Fault:       c.sayUnlessZero(d.Fault), Limits: d.Limits, Comparison: d.Comparison, Groups: append([]problem.Group{}, d.Groups...),
		DefaultGroup: d.DefaultSubtask(), SubtaskFaults: convertAll(d.SubtaskFaults(), c.say),
		Terms: authoring.TermsOf(d.Package), Programs: d.Roles(), Generators: d.Generators, Tests: len(d.Tests),
		BuiltInRoles:     append([]authoring.Role{}, d.BuiltInRoles...),
		ReferenceChoices: append([]string{}, d.ReferenceChoices()...),
		Outgrown:         c.sayUnlessZero(d.Outgrown),
		Solutions:        convertAll(d.Solutions, func(s pack.Solution) string { return s.Name }),
		Attachments:      convertAll(d.Attachments, func(f pack.File) string { return f.Name }),
	}, nil
}

type draftRequest struct {
	Slug  string      `json:"slug,omitempty" doc:"The default is made of the title."`
	Title phrase.Text `json:"title"`
	Kind  string      `json:"kind" doc:"function, class, stdio or interactive."`
}

func (h handlers) createDraft(c *call, body draftRequest) (draftReply, error) {
	return c.showNewDraft(h.Authoring.Create(c.ctx(), c.viewer, body.Slug, body.Title, body.Kind))
}

func (c *call) showNewDraft(d authoring.Draft, err error) (draftReply, error) {
	if err == nil {
		c.Header("Location", prefix+"/problems/"+d.Slug+"/draft")
	}
	return c.showDraft(d, err)
}

type standAloneRequest struct {
	Reference string `json:"reference,omitempty" doc:"One of the draft's reference_choices. The default is the first."`
}

func (h handlers) standAlone(c *call, body standAloneRequest) (authoring.Draft, error) {
	return h.Authoring.StopUsingCode(c.ctx(), c.viewer, c.at, body.Reference)
}

func (h handlers) draft(c *call) (draftReply, error) {
	return c.showDraft(h.Authoring.Draft(c.ctx(), c.viewer, c.slug))
}

func (h handlers) deleteDraft(c *call) (nothing, error) {
	return nothing{}, h.Authoring.Delete(c.ctx(), c.viewer, c.slug)
}

type groupsRequest struct {
	Groups []problem.Group `json:"groups" doc:"An aggregation is min, sum or max. Tests follow a renamed subtask."`
}

func (h handlers) setGroups(c *call, body groupsRequest) (authoring.Draft, error) {
	return h.Authoring.SetGroups(c.ctx(), c.viewer, c.at, body.Groups)
}

type defaultGroupRequest struct {
	Group string `json:"group" doc:"A subtask's name. Empty leaves the choice to the judge."`
}

func (h handlers) setDefaultGroup(c *call, body defaultGroupRequest) (authoring.Draft, error) {
	return h.Authoring.SetDefaultGroup(c.ctx(), c.viewer, c.at, body.Group)
}

type attachedReply struct {
	draftReply
	Attached string `json:"attached" doc:"The name by which Markdown links the new file."`
}

func (h handlers) attach(c *call) (attachedReply, error) {
	keep, err := c.flag("keep")
	if err != nil {
		return attachedReply{}, err
	}
	upload, err := c.upload()
	if err != nil {
		return attachedReply{}, err
	}
	var file pack.File
	if keep {
		file, err = h.Authoring.AddAttachment(c.ctx(), c.viewer, c.slug, upload)
	} else {
		file, err = h.Authoring.ReplaceAttachment(c.ctx(), c.viewer, c.at, upload)
	}
	if err != nil {
		return attachedReply{}, err
	}
	draft, err := h.draft(c)
	return attachedReply{draftReply: draft, Attached: file.Name}, err
}

func (h handlers) removeAttachment(c *call) (authoring.Draft, error) {
	return h.Authoring.RemoveAttachment(c.ctx(), c.viewer, c.at, c.Query("name"))
}

type publicationReply struct {
	Revision int64    `json:"revision"`
	Checked  bool     `json:"checked" doc:"There is a health report of this very draft. Otherwise one has been queued."`
	Warnings []string `json:"warnings" doc:"That report's faults."`
}

func (h handlers) publish(c *call) (publicationReply, error) {
	p, err := h.Authoring.Publish(c.ctx(), c.viewer, c.at)
	if err == nil && !p.Checked {
		err = h.Health.Check(c.ctx(), c.viewer, c.slug, false)
	}
	return publicationReply{Revision: p.Revision, Checked: p.Checked, Warnings: convertAll(p.Warnings, c.say)}, err
}
