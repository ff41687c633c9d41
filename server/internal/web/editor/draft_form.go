package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/templates"
)

// draftForm is the editor's fields as they are typed. It is one form, so that saving one part cannot lose another.
type draftForm struct {
	About       aboutFields
	Declaration authoring.Declaration
	Limits      limitFields
	Terms       authoring.Terms
	Comparison  comparisonFields
	// Programs are in the order of roles, the reference first.
	Programs []programFields
	Groups   []groupFields
	// Examples are new ones.
	Examples                           []exampleFields
	RemovedSamples, RemovedAttachments []string
}

type aboutFields struct {
	Title, Statement, Editorial phrase.Text
	Difficulty                  problem.Difficulty
	Tags                        string
	Credits                     pack.Credits
}

type limitFields struct {
	TimeMS, MemoryMiB, OutputMiB string
	Uniform                      bool
}

type comparisonFields struct{ Name, Flags string }

type programFields struct {
	Role                          authoring.Role
	Language, Source, Args, Sizes string
	Convention                    pack.Convention
}

type groupFields struct {
	Name, Points, Needs, TimeMS, MemoryMiB string
	Aggregation                            problem.Aggregation
}

type exampleFields struct{ Input, Answer, Interaction string }

// Roles are a problem's programs, in the order of the form.
func Roles() []authoring.Role {
	return []authoring.Role{
		authoring.Reference, authoring.Interactor, authoring.Generator, authoring.Validator, authoring.Checker,
	}
}

// Kinds is the menu of kinds of problem.
func Kinds() []string {
	return []string{problem.KindFunction, problem.KindClass, problem.KindStdio, problem.KindInteractive}
}

func readDeclaration(r *kit.Request) authoring.Declaration {
	return authoring.Declaration{
		Kind: r.PostForm("kind"), Signature: r.Text("signature"), Constraints: r.Text("constraints"),
		InputFile: r.PostForm("input_file"), OutputFile: r.PostForm("output_file"),
	}
}

func readDraftForm(r *kit.Request) draftForm {
	form := draftForm{
		About: aboutFields{
			Title: r.Bilingual("title"), Statement: r.Bilingual("statement"), Editorial: r.Bilingual("editorial"),
			Difficulty: problem.Difficulty(r.PostForm("difficulty")), Tags: r.PostForm("tags"),
			Credits: pack.Credits{
				Author: r.PostForm("author"), Source: r.PostForm("origin"), URL: r.PostForm("url"),
				License: r.PostForm("license"), RightsOwner: r.PostForm("rights_owner"),
			},
		},
		Declaration: readDeclaration(r),
		Limits: limitFields{
			r.PostForm("time_ms"), r.PostForm("memory_mib"), r.PostForm("output_mib"), r.PostForm("uniform") != "",
		},
		Terms:          readTerms(r),
		Comparison:     comparisonFields{r.PostForm("comparison"), r.PostForm("flags")},
		RemovedSamples: r.PostFormArray("remove_sample"), RemovedAttachments: r.PostFormArray("remove_attachment"),
	}
	for _, role := range Roles() {
		field := func(name string) string { return r.Text(string(role) + "_" + name) }
		form.Programs = append(form.Programs, programFields{
			Role: role, Language: field("language"), Source: field("source"), Args: field("args"),
			Sizes: field("sizes"), Convention: pack.Convention(field("convention")),
		})
	}
	for row, name := range r.PostFormArray("group_name") {
		group := groupFields{
			Name: name, Points: readCell(r, "group_points", row), Needs: readCell(r, "group_needs", row),
			TimeMS: readCell(r, "group_time_ms", row), MemoryMiB: readCell(r, "group_memory_mib", row),
		}
		if group != (groupFields{}) {
			group.Aggregation = problem.Aggregation(readCell(r, "group_aggregation", row))
			form.Groups = append(form.Groups, group)
		}
	}
	for row := range r.PostFormArray("example_input") {
		example := exampleFields{
			readCell(r, "example_input", row), readCell(r, "example_answer", row),
			readCell(r, "example_interaction", row),
		}
		if strings.TrimSpace(example.Input+example.Answer+example.Interaction) != "" {
			form.Examples = append(form.Examples, example)
		}
	}
	return form
}

// formOf is what the browser sends back if nothing is touched.
func (p *Pages) formOf(r *kit.Request, d authoring.Draft) (draftForm, error) {
	plain := func(text phrase.Text) phrase.Text {
		return phrase.Text{En: kit.PlainLines(text.En), Zh: kit.PlainLines(text.Zh)}
	}
	form := draftForm{
		About: aboutFields{
			Title: d.Title, Statement: plain(d.Statement), Editorial: plain(d.Editorial),
			Difficulty: cmp.Or(d.Difficulty, problem.Medium), Tags: strings.Join(d.Tags, ", "), Credits: d.Credits,
		},
		Declaration: authoring.DeclarationOf(d.Package),
		Limits: limitFields{
			kit.FieldOf(d.Limits.TimeMS), kit.FieldOf(d.Limits.MemoryMiB), kit.FieldOf(d.Limits.OutputMiB),
			d.Limits.Uniform,
		},
		Terms:      authoring.TermsOf(d.Package),
		Comparison: comparisonFields{d.Comparison.Name, strings.Join(d.Comparison.Flags, " ")},
	}
	for _, role := range Roles() {
		fields := programFields{Role: role}
		if slices.Contains(d.Roles(), role) {
			program, err := p.Authoring.Program(r.Ctx(), r.Viewer, d.Slug, role)
			if err != nil {
				return form, err
			}
			sizes := make([]string, len(program.Sizes))
			for i, size := range program.Sizes {
				sizes[i] = kit.FieldOf(size)
			}
			fields = programFields{
				role, program.Language, kit.PlainLines(program.Source), strings.Join(program.Args, " "),
				strings.Join(sizes, ", "), program.Convention,
			}
		}
		form.Programs = append(form.Programs, fields)
	}
	for _, g := range d.Groups {
		form.Groups = append(form.Groups, groupFields{
			g.Name, kit.FieldOf(g.Points), strings.Join(g.Needs, ", "), kit.FieldOf(g.TimeMS), kit.FieldOf(g.MemoryMiB),
			g.Aggregation,
		})
	}
	return form, nil
}

// startFromExample fills the form of an empty draft with a small problem that works.
// Nothing is stored until it is saved.
func (f *draftForm) startFromExample(locale string, offered []judge.Language) error {
	var examples map[string]struct {
		Signature, Constraints, Input, Interaction string
		Statement                                  map[string]string
		// Programs are by language, and then by role.
		Programs map[string]map[string]string
	}
	data, err := templates.Files.ReadFile("examples.toml")
	if err != nil {
		return err
	}
	if err := toml.Unmarshal(data, &examples); err != nil {
		return fmt.Errorf("reading the example problems: %w", err)
	}
	example := examples[f.Declaration.Kind]
	f.Declaration.Signature, f.Declaration.Constraints = example.Signature, example.Constraints
	f.Examples = []exampleFields{{Input: example.Input, Interaction: example.Interaction}}
	// In one language only: a copy left in the other would be published with the author's own problem.
	if locale == "zh" {
		f.About.Statement.Zh = example.Statement[locale]
	} else {
		f.About.Statement.En = example.Statement[locale]
	}
	for _, language := range offered {
		for i, program := range f.Programs {
			if sources := example.Programs[language.ID]; sources != nil {
				f.Programs[i].Language, f.Programs[i].Source = language.ID, sources[string(program.Role)]
			}
		}
	}
	return nil
}

// readCell reads a field that each row of a table has.
func readCell(r *kit.Request, field string, row int) string {
	if column := r.PostFormArray(field); row < len(column) {
		return kit.PlainLines(column[row])
	}
	return ""
}

// draftAt names the draft as the form's page showed it.
func draftAt(r *kit.Request) authoring.At { return draftAtVersionIn(r, "version") }

func draftAtVersionIn(r *kit.Request, field string) authoring.At {
	version, _ := strconv.ParseInt(r.PostForm(field), 10, 64)
	return authoring.At{Slug: r.Param("slug"), Version: version}
}
