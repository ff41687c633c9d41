package builtin

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const settingsFile = "problem.toml"

// settings are the keys of problem.toml, which docs/adding-a-problem.md explains.
type settings struct {
	Title      phrase.Text
	Difficulty problem.Difficulty
	Tags       []string
	KnownAs    []string `toml:"known_as"`
	// Lists maps "LIST/CHAPTER", or "LIST" if it has one chapter, to the problem's place there.
	Lists map[string]int

	TimeMS    int `toml:"time_ms"`
	MemoryMiB int `toml:"memory_mib"`
	OutputMiB int `toml:"output_mib"`

	Signature   string
	Constraints string
	Interactive bool
	Comparison  string
	Flags       []string

	Edges    []string
	Examples []problem.Example
	Subtasks []subtask

	// Checks are read only by the catalogue's tests.
	Checks map[string]any
}

type subtask struct {
	Name   string
	Points float64
	Needs  []string
}

func (f folder) settings(slug string) (*pack.Package, error) {
	text, err := f.text(settingsFile)
	if err != nil {
		return nil, err
	}
	var s settings
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&s)
	// The library's errors show the lines at fault only through String.
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return nil, fmt.Errorf("it has a key that docs/adding-a-problem.md does not list:\n%s", unknown.String())
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		return nil, fmt.Errorf("%w\n%s", err, malformed.String())
	}
	if err != nil {
		return nil, err
	}
	return s.toPackage(slug, f.files)
}

func (s settings) kind() (string, error) {
	switch {
	case s.Interactive && s.Signature+s.Constraints != "":
		return "", errors.New("an interactive problem has no signature and no constraints")
	case s.Interactive:
		return problem.KindInteractive, nil
	case s.Signature+s.Constraints == "":
		return problem.KindStdio, nil
	}
	signature, err := declare.Signature(s.Signature)
	if signature.IsClass() {
		return problem.KindClass, err
	}
	return problem.KindFunction, err
}

func (s settings) toPackage(slug string, files contents) (*pack.Package, error) {
	kind, err := s.kind()
	if err != nil {
		return nil, err
	}
	p := &pack.Package{
		Slug: slug, BuiltIn: slug, Title: s.Title, Difficulty: cmp.Or(s.Difficulty, problem.Medium),
		Tags: s.Tags, KnownAs: s.KnownAs,
		Kind: kind, Signature: strings.TrimSpace(s.Signature), Constraints: strings.TrimSpace(s.Constraints),
		Limits:     pack.Limits{TimeMS: s.TimeMS, MemoryMiB: s.MemoryMiB, OutputMiB: s.OutputMiB},
		Comparison: pack.Comparison{Name: s.Comparison, Flags: s.Flags},
	}
	if !slices.Contains([]problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}, p.Difficulty) {
		return nil, fmt.Errorf("the difficulty is %q, but must be easy, medium or hard", p.Difficulty)
	}
	if p.Kind == problem.KindStdio && s.Comparison == "" && len(s.Flags) == 0 {
		p.Comparison.Name = check.ByLines
	}
	for _, key := range slices.Sorted(maps.Keys(s.Lists)) {
		list, chapter, _ := strings.Cut(key, "/")
		p.Lists = append(p.Lists, problem.Listing{List: list, Chapter: chapter, Place: s.Lists[key]})
	}
	for _, t := range s.Subtasks {
		p.Groups = append(p.Groups, problem.Group{Name: t.Name, Points: t.Points, Aggregation: problem.Least, Needs: t.Needs})
		p.DefaultGroup = t.Name
	}
	for _, edge := range s.Edges {
		p.Edges = append(p.Edges, notation(kind, edge))
	}
	for i, example := range s.Examples {
		p.Tests = append(p.Tests, sample(kind, fmt.Sprint("example-", i+1), example, files))
	}
	return p, nil
}

func sample(kind, name string, example problem.Example, files contents) pack.Test {
	asFile := func(text string) string { return strings.TrimSuffix(text, "\n") + "\n" }
	test := pack.Test{Name: name, Sample: true, Note: example.Note, Interaction: example.Interaction}
	test.Input = files.put(asFile(notation(kind, example.Input)))
	if kind != problem.KindInteractive {
		test.Answer = files.put(asFile(example.Output))
	}
	return test
}

// notation also takes a class's input as a script.
func notation(kind, input string) string {
	if kind == problem.KindClass && !strings.HasPrefix(input, "[") {
		return problem.Script(input)
	}
	return input
}
