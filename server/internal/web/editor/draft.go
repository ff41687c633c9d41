package editor

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

const listedRevisions = 10

func adminPath(slug, part string) string { return "/admin/problems/" + slug + "/" + part }

func conventions() []pack.Convention {
	return []pack.Convention{pack.ConventionICPC, pack.ConventionTestlib, pack.ConventionFPS}
}

// Aggregations is the menu of ways to score a subtask.
func Aggregations() []problem.Aggregation {
	return []problem.Aggregation{problem.Least, problem.Sum, problem.Greatest}
}

type editorView struct {
	Entry catalog.Entry
	Draft authoring.Draft
	Form  draftForm
	// FromExample says that the form holds an example problem, since the draft is empty.
	FromExample  bool
	Streams      bool
	Understood   understoodView
	Samples      []authoring.Test
	Languages    []judge.Language
	Health       health.Health
	Revisions    []audit.Entry
	Refused      *refusal.Error
	Kinds        []string
	Difficulties []problem.Difficulty
	Comparisons  []check.Choice
	Aggregations []problem.Aggregation
	locale       string
}

// proseField is Markdown in both languages, with its preview.
type proseField struct {
	Name, Slug string
	Sides      []proseSide
}

type proseSide struct {
	Locale, Text string
	Shown        bool
}

// newProseField shows the reader's language, unless only the other has been written.
func newProseField(name, slug, locale string, text phrase.Text) proseField {
	chinese := locale == "zh"
	if (text.En == "") != (text.Zh == "") {
		chinese = text.En == ""
	}
	return proseField{Name: name, Slug: slug, Sides: []proseSide{{"en", text.En, !chinese}, {"zh", text.Zh, chinese}}}
}

func (v editorView) Prose(name string, text phrase.Text) proseField {
	return newProseField(name, v.Draft.Slug, v.locale, text)
}

// codeField is a program's language and source.
type codeField struct {
	programFields
	// Prefix starts the names of its fields.
	Prefix      string
	Languages   []judge.Language
	Conventions []pack.Convention
	// Declared says that the problem is a function or a class.
	Declared bool
	// BuiltIn says that Duipai's own code has this role.
	BuiltIn bool
}

// newCodeField keeps a program's language on the menu even if this host lacks it.
func newCodeField(prefix string, program programFields, all []judge.Language) codeField {
	unfit := func(l judge.Language) bool { return !l.Offered && l.ID != program.Language }
	return codeField{programFields: program, Prefix: prefix, Languages: slices.DeleteFunc(slices.Clone(all), unfit), Conventions: conventions()}
}

func (v editorView) Code(role authoring.Role) codeField {
	field := newCodeField(string(role)+"_", v.Form.Programs[slices.Index(Roles(), role)], v.Languages)
	field.Declared, field.BuiltIn = !v.Streams, slices.Contains(v.Draft.BuiltInRoles, role)
	return field
}

// LostCode lists the editorial's lines that ask for code, but name no accepted solution.
func (v editorView) LostCode() ([]string, error) {
	solutions := v.Entry.Filed
	var lost []string
	met := map[string]bool{}
	for line := range strings.Lines(v.Draft.Editorial.En + "\n" + v.Draft.Editorial.Zh) {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "<!--") || met[line] {
			continue
		}
		met[line] = true
		// A line that asks for code leaves no text behind.
		if alone := problem.ParseEditorial("## Alone\n"+line, solutions).Approaches[0]; alone.Text == "" && len(alone.Code) == 0 {
			lost = append(lost, line)
		}
	}
	return lost, nil
}

// OnlyExamples says that a solution which knows the examples by heart would be accepted.
func (v editorView) OnlyExamples() bool {
	return len(v.Entry.PlannedCases()) == 0 && !slices.ContainsFunc(v.Draft.Tests, func(test pack.Test) bool { return !test.Sample })
}

// Tools are the programs that are tucked away.
func (v editorView) Tools() []codeField {
	tools := []codeField{v.Code(authoring.Generator), v.Code(authoring.Validator), v.Code(authoring.Checker)}
	if interactor := v.Code(authoring.Interactor); interactor.Source != "" && v.Draft.Kind != problem.KindInteractive {
		return append(tools, interactor)
	}
	return tools
}

// ExampleRows and GroupRows end with an empty one to type in.
func (v editorView) ExampleRows() []exampleFields { return append(v.Form.Examples, exampleFields{}) }

func (v editorView) GroupRows() []groupFields { return append(v.Form.Groups, groupFields{}) }

// editorPage shows the draft, or else what was typed.
func (p *Pages) editorPage(r *kit.Request, typed *draftForm, refused *refusal.Error) (kit.Page, error) {
	ctx, slug := r.Ctx(), r.Param("slug")
	view := editorView{
		Refused: refused, Languages: p.Catalog.AllLanguages(ctx), Kinds: Kinds(), Difficulties: practice.Difficulties(), Aggregations: Aggregations(), locale: r.Locale.ID,
	}
	var err error
	if view.Entry, err = p.Catalog.FindDraft(ctx, r.Viewer, slug); err != nil {
		return kit.Page{}, err
	}
	if view.Draft, err = p.Authoring.Draft(ctx, r.Viewer, slug); err != nil {
		return kit.Page{}, err
	}
	if view.Samples, err = p.Authoring.Samples(view.Draft); err != nil {
		return kit.Page{}, err
	}
	if view.Health, err = p.Health.Get(ctx, r.Viewer, slug, 0); err != nil {
		return kit.Page{}, err
	}
	if view.Revisions, err = p.Audit.Publications(ctx, r.Viewer, slug, listedRevisions); err != nil {
		return kit.Page{}, err
	}
	d := view.Draft
	if typed != nil {
		view.Form = *typed
	} else if view.Form, err = p.formOf(r, d); err == nil && d.Statement.IsZero() && d.Signature == "" && len(d.Tests)+len(d.Roles()) == 0 {
		view.FromExample, err = true, view.Form.startFromExample(r.Locale.ID, p.Catalog.Languages(ctx))
	}
	view.Streams, view.Comparisons = authoring.IsStreams(d.Kind), check.Menu(authoring.IsStreams(d.Kind))
	if !view.Streams {
		view.Understood = understand(view.Form.Declaration, view.Code(authoring.Reference).chosenLanguage())
	}
	return kit.Page{Template: "draft", View: view, Address: adminPath(slug, "edit")}, err
}

func (f codeField) chosenLanguage() string {
	if f.Language == "" && len(f.Languages) > 0 {
		return f.Languages[0].ID
	}
	return f.Language
}

func (p *Pages) showEditor(r *kit.Request) error { return r.ShowPage(p.editorPage(r, nil, nil)) }

func (p *Pages) saveDraft(r *kit.Request) error {
	draft, err := p.Authoring.Draft(r.Ctx(), r.Viewer, r.Param("slug"))
	if err != nil {
		return err
	}
	stored, err := p.formOf(r, draft)
	if err != nil {
		return err
	}
	typed := readDraftForm(r)
	refused := saving{Service: p.Authoring, r: r, at: draftAt(r), draft: draft, typed: typed, stored: stored}.save()
	if draft, err = p.Authoring.Draft(r.Ctx(), r.Viewer, draft.Slug); err != nil {
		return err
	}
	if refused == nil {
		refused = p.afterSaving(r, draft)
	}
	return r.RefuseForm(refused, func(refused *refusal.Error) (kit.Page, error) { return p.editorPage(r, &typed, refused) })
}

// afterSaving does what the button that was pressed says.
func (p *Pages) afterSaving(r *kit.Request, draft authoring.Draft) error {
	editor := adminPath(draft.Slug, "edit")
	switch r.PostForm("then") {
	case "try":
		return r.Redirect(adminPath(draft.Slug, "try"))
	case "solution":
		return r.Redirect(adminPath(draft.Slug, "solution"))
	case "check":
		if err := p.Health.Check(r.Ctx(), r.Viewer, draft.Slug, false); err != nil {
			return err
		}
		return r.Redirect(editor + "#release")
	case "publish":
		return p.publish(r, authoring.At{Slug: draft.Slug, Version: draft.Version}, editor+"#release")
	}
	return r.Done(editor, "done.saved", 0)
}

// publish also has a health report made, unless this very draft has one.
func (p *Pages) publish(r *kit.Request, at authoring.At, next string) error {
	published, err := p.Authoring.Publish(r.Ctx(), r.Viewer, at)
	if err == nil && !published.Checked {
		err = p.Health.Check(r.Ctx(), r.Viewer, at.Slug, false)
	}
	if err != nil {
		return err
	}
	return r.Done(next, "done.published", published.Revision)
}

// publishAsStored is for the pages other than the editor, which have nothing to save first.
func (p *Pages) publishAsStored(r *kit.Request) error { return p.publish(r, draftAt(r), r.Here()) }

func (p *Pages) uploadAttachment(r *kit.Request) error {
	if _, err := p.adminEntry(r); err != nil {
		return err
	}
	upload, _, err := r.Upload()
	if err != nil {
		return err
	}
	file, err := p.Authoring.AddAttachment(r.Ctx(), r.Viewer, r.Param("slug"), upload)
	if err != nil {
		return err
	}
	return r.Fragment("attachments", pack.Package{Slug: r.Param("slug"), Attachments: []pack.File{file}})
}

func (p *Pages) deleteDraft(r *kit.Request) error {
	if err := p.Authoring.Delete(r.Ctx(), r.Viewer, r.Param("slug")); err != nil {
		return err
	}
	return r.Done(adminProblemsPath, "done.deleted", 0)
}
