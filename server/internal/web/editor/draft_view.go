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
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
)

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
func newCodeField(prefix string, program programFields, all []judge.Language, streams bool) codeField {
	needsDriver := !streams && program.Role == authoring.Reference
	unfit := func(l judge.Language) bool {
		return l.ID != program.Language && (!l.Offered || needsDriver && l.WholeOnly)
	}
	return codeField{
		programFields: program, Prefix: prefix, Languages: slices.DeleteFunc(slices.Clone(all), unfit),
		Conventions: conventions(),
	}
}

func (f codeField) chosenLanguage() string {
	if f.Language == "" && len(f.Languages) > 0 {
		return f.Languages[0].ID
	}
	return f.Language
}

func (v editorView) Code(role authoring.Role) codeField {
	field := newCodeField(string(role)+"_", v.Form.Programs[slices.Index(Roles(), role)], v.Languages, v.Streams)
	field.Declared, field.BuiltIn = !v.Streams, slices.Contains(v.Draft.BuiltInRoles, role)
	return field
}

// LostCode lists the editorial's lines that ask for code, but name no accepted solution.
func (v editorView) LostCode() []string {
	var lost []string
	met := map[string]bool{}
	for line := range strings.Lines(v.Draft.Editorial.En + "\n" + v.Draft.Editorial.Zh) {
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "<!--") || met[line] {
			continue
		}
		met[line] = true
		// A line that asks for code leaves no text behind.
		alone := problem.ParseEditorial("## Alone\n"+line, v.Entry.Filed).Approaches[0]
		if alone.Text == "" && len(alone.Code) == 0 {
			lost = append(lost, line)
		}
	}
	return lost
}

// OnlyExamples says that a solution which knows the examples by heart would be accepted.
func (v editorView) OnlyExamples() bool {
	hidden := func(test pack.Test) bool { return !test.Sample }
	return len(v.Entry.PlannedCases())+len(v.Entry.Edges) == 0 && !slices.ContainsFunc(v.Draft.Tests, hidden)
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
