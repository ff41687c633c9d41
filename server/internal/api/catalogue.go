package api

import (
	"cmp"
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
)

func (h handlers) catalogueRoutes() []route {
	return []route{
		get("/problems/{slug}/attachment", anyone, "An image or a download of a problem", h.attachment).
			withText("name", "The file's name."),
		send(put, "/problems/{slug}/visibility", admin, "Hide a problem from learners, or show it", http.StatusOK, h.setVisibility),
		get("/problems/{slug}/override", admin, "What replaces a built-in's limits and statement", h.override),
		send(put, "/problems/{slug}/override", admin, "Replace a built-in's limits and statement", http.StatusOK, h.setOverride),
		act(remove, "/problems/{slug}/override", admin, "Restore a built-in's limits and statement",
			http.StatusNoContent, h.clearOverride),
		act(post, "/problems/{slug}/restore", admin, "Undo every edit of a built-in, and publish the original",
			http.StatusOK, h.restore).versioned(),
		send(post, "/problems/{slug}/copy", author, "Copy a built-in or your own problem as a hidden draft",
			http.StatusCreated, h.copyProblem),
		act(post, "/import", author, "Import the problems in a package of up to 2 GiB", http.StatusOK, h.importPackage).
			withText("name", "The file's name.").
			withText("encoding", "That of the texts which are not UTF-8, such as gbk. By default each is told from its content.").
			withFlag("publish", "Publish each problem, rather than leave it a draft."),
		get("/problems/{slug}/export", author, "A problem as an ICPC package", h.export),
		get("/audit", admin, "Who changed what, newest first", h.audit).paged().withText("problem", "Only those of the problem with this slug."),
	}
}

type visibility struct {
	Hidden *bool `json:"hidden"`
}

func (h handlers) setVisibility(c *call, body visibility) (visibility, error) {
	if body.Hidden == nil {
		return body, refusal.New(refusal.Invalid, "hidden is missing", "缺少 hidden").At("hidden")
	}
	return body, h.Catalog.SetHidden(c.ctx(), c.viewer, c.slug, *body.Hidden)
}

func (h handlers) override(c *call) (authoring.Override, error) {
	return h.Authoring.Override(c.ctx(), c.viewer, c.slug)
}

func (h handlers) setOverride(c *call, body authoring.Override) (authoring.Override, error) {
	if err := h.Authoring.SetOverride(c.ctx(), c.viewer, c.slug, body); err != nil {
		return body, err
	}
	return h.override(c)
}

func (h handlers) clearOverride(c *call) (nothing, error) {
	return nothing{}, h.Authoring.SetOverride(c.ctx(), c.viewer, c.slug, authoring.Override{})
}

type restoredReply struct {
	Revision int64 `json:"revision"`
}

func (h handlers) restore(c *call) (restoredReply, error) {
	published, err := h.Authoring.Restore(c.ctx(), c.viewer, c.at)
	return restoredReply{Revision: published.Revision}, err
}

type copyRequest struct {
	Slug string `json:"slug,omitempty" doc:"That of the copy. The default is made of the problem's."`
}

func (h handlers) copyProblem(c *call, body copyRequest) (draftReply, error) {
	return c.showNewDraft(h.Authoring.Copy(c.ctx(), c.viewer, c.slug, body.Slug))
}

type importedReply struct {
	Name      string      `json:"name" doc:"Where it is in the upload."`
	Format    pack.Format `json:"format" doc:"duipai, icpc, fps, hydro, polygon or loose."`
	Slug      *string     `json:"slug" doc:"null if it was not imported. If its own was taken, a free one like it."`
	Title     string      `json:"title"`
	Tests     int         `json:"tests"`
	Published bool        `json:"published"`
	Notes     []string    `json:"notes" doc:"What was normalised, ignored or is not supported."`
	Fault     *string     `json:"fault" doc:"Why it was not imported or, if it has a slug, not published."`
}

type importReply struct {
	Imported int             `json:"imported"`
	Failed   int             `json:"failed"`
	Problems []importedReply `json:"problems"`
}

func (h handlers) importPackage(c *call) (reply importReply, err error) {
	publish, flagErr := c.flag("publish")
	stated, encodingErr := authoring.StatedEncoding(c.Query("encoding"))
	upload, err := c.upload()
	if err := cmp.Or(flagErr, encodingErr, err); err != nil {
		return reply, err
	}
	results, err := h.Authoring.Import(c.ctx(), c.viewer, upload, authoring.ImportOptions{Publish: publish, Encoding: stated})
	reply.Problems = convertAll(results, func(one authoring.Imported) importedReply {
		if one.Slug != "" {
			reply.Imported++
		}
		return importedReply{
			Name: one.Name, Format: one.Format, Slug: unlessZero(one.Slug), Title: cmp.Or(c.say(one.Title), one.Title.Zh), Tests: one.Tests,
			Published: one.Published, Notes: convertAll(one.Notes, c.say), Fault: c.sayUnlessZero(one.Fault),
		}
	})
	reply.Failed = len(results) - reply.Imported
	return reply, err
}

func (c *call) sayUnlessZero(text phrase.Text) *string { return unlessZero(c.say(text)) }

func (h handlers) export(c *call) (authoring.Download, error) {
	return h.Authoring.Export(c.ctx(), c.viewer, c.slug)
}

type auditReply struct {
	ID        int64        `json:"id"`
	User      string       `json:"user" doc:"An admin's or a teacher's name, or (command line)."`
	Action    audit.Action `json:"action" doc:"create, edit, publish, delete, import, hide, show, override, tests, rejudge, proposal, setting, rebuild or user."`
	Problem   *string      `json:"problem"`
	Detail    string       `json:"detail"`
	CreatedAt time.Time    `json:"created_at"`
}

func (h handlers) audit(c *call) (list[auditReply], error) {
	page, err := h.Audit.List(c.ctx(), c.viewer, c.Query("problem"), c.page)
	return listOf(page, func(e audit.Entry) auditReply {
		return auditReply{ID: e.ID, User: e.Actor, Action: e.Action, Problem: unlessZero(e.Problem), Detail: c.say(e.Detail), CreatedAt: e.At}
	}), err
}
