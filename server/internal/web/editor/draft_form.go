package web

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

func roles() []authoring.Role {
	return []authoring.Role{authoring.Reference, authoring.Interactor, authoring.Generator, authoring.Validator, authoring.Checker}
}

func kinds() []string {
	return []string{problem.KindFunction, problem.KindClass, problem.KindStdio, problem.KindInteractive}
}

func (r *request) declaration() authoring.Declaration {
	return authoring.Declaration{
		Kind: r.PostForm("kind"), Signature: r.text("signature"), Constraints: r.text("constraints"),
		InputFile: r.PostForm("input_file"), OutputFile: r.PostForm("output_file"),
	}
}

func (r *request) draftForm() draftForm {
	form := draftForm{
		About: aboutFields{
			Title: r.bilingual("title"), Statement: r.bilingual("statement"), Editorial: r.bilingual("editorial"),
			Difficulty: problem.Difficulty(r.PostForm("difficulty")), Tags: r.PostForm("tags"),
			Credits: pack.Credits{
				Author: r.PostForm("author"), Source: r.PostForm("origin"), URL: r.PostForm("url"), License: r.PostForm("license"), RightsOwner: r.PostForm("rights_owner"),
			},
		},
		Declaration:    r.declaration(),
		Limits:         limitFields{r.PostForm("time_ms"), r.PostForm("memory_mib"), r.PostForm("output_mib"), r.PostForm("uniform") != ""},
		Terms:          r.terms(),
		Comparison:     comparisonFields{r.PostForm("comparison"), r.PostForm("flags")},
		RemovedSamples: r.PostFormArray("remove_sample"), RemovedAttachments: r.PostFormArray("remove_attachment"),
	}
	for _, role := range roles() {
		field := func(name string) string { return r.text(string(role) + "_" + name) }
		form.Programs = append(form.Programs, programFields{
			Role: role, Language: field("language"), Source: field("source"), Args: field("args"), Sizes: field("sizes"), Convention: pack.Convention(field("convention")),
		})
	}
	for row, name := range r.PostFormArray("group_name") {
		group := groupFields{
			Name: name, Points: r.cell("group_points", row), Needs: r.cell("group_needs", row), TimeMS: r.cell("group_time_ms", row), MemoryMiB: r.cell("group_memory_mib", row),
		}
		if group != (groupFields{}) {
			group.Aggregation = problem.Aggregation(r.cell("group_aggregation", row))
			form.Groups = append(form.Groups, group)
		}
	}
	for row := range r.PostFormArray("example_input") {
		example := exampleFields{r.cell("example_input", row), r.cell("example_answer", row), r.cell("example_interaction", row)}
		if strings.TrimSpace(example.Input+example.Answer+example.Interaction) != "" {
			form.Examples = append(form.Examples, example)
		}
	}
	return form
}

// formOf is what the browser sends back if nothing is touched.
func (p *pages) formOf(r *request, d authoring.Draft) (draftForm, error) {
	plain := func(text phrase.Text) phrase.Text {
		return phrase.Text{En: plainLines(text.En), Zh: plainLines(text.Zh)}
	}
	form := draftForm{
		About: aboutFields{
			Title: d.Title, Statement: plain(d.Statement), Editorial: plain(d.Editorial),
			Difficulty: cmp.Or(d.Difficulty, problem.Medium), Tags: strings.Join(d.Tags, ", "), Credits: d.Credits,
		},
		Declaration: authoring.Declaration{Kind: d.Kind, Signature: d.Signature, Constraints: d.Constraints, InputFile: d.InputFile, OutputFile: d.OutputFile},
		Limits:      limitFields{fieldOf(d.Limits.TimeMS), fieldOf(d.Limits.MemoryMiB), fieldOf(d.Limits.OutputMiB), d.Limits.Uniform},
		Terms:       authoring.Terms{EmbargoUntil: d.Terms.EmbargoText(), Languages: d.Terms.Languages},
		Comparison:  comparisonFields{d.Comparison.Name, strings.Join(d.Comparison.Flags, " ")},
	}
	for _, role := range roles() {
		fields := programFields{Role: role}
		if slices.Contains(d.Roles(), role) {
			program, err := p.Authoring.Program(r.ctx(), r.viewer, d.Slug, role)
			if err != nil {
				return form, err
			}
			sizes := make([]string, len(program.Sizes))
			for i, size := range program.Sizes {
				sizes[i] = fieldOf(size)
			}
			fields = programFields{role, program.Language, plainLines(program.Source), strings.Join(program.Args, " "), strings.Join(sizes, ", "), program.Convention}
		}
		form.Programs = append(form.Programs, fields)
	}
	for _, g := range d.Groups {
		form.Groups = append(form.Groups, groupFields{g.Name, fieldOf(g.Points), strings.Join(g.Needs, ", "), fieldOf(g.TimeMS), fieldOf(g.MemoryMiB), g.Aggregation})
	}
	return form, nil
}

// startFromExample fills the form of an empty draft with a small problem that works. Nothing is stored until it is saved.
func (f *draftForm) startFromExample(locale string, offered []judge.Language) error {
	var examples map[string]struct {
		Signature, Constraints, Input, Interaction string
		Statement                                  map[string]string
		// Programs are by language, and then by role.
		Programs map[string]map[string]string
	}
	data, err := templates.Files.ReadFile("examples.toml")
	if err == nil {
		err = toml.Unmarshal(data, &examples)
	}
	if err != nil {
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

// cell reads a field that each row of a table has.
func (r *request) cell(field string, row int) string {
	if column := r.PostFormArray(field); row < len(column) {
		return plainLines(column[row])
	}
	return ""
}

// at names the draft as the form's page showed it.
func (r *request) at() authoring.At { return r.atVersionIn("version") }

func (r *request) atVersionIn(field string) authoring.At {
	version, _ := strconv.ParseInt(r.PostForm(field), 10, 64)
	return authoring.At{Slug: r.Param("slug"), Version: version}
}
