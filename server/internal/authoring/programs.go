package authoring

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Role is what a program does for a problem. judge.Starter has templates for all but Reference, which starts from judge.Stub.
type Role string

// The roles. An imported problem may have more validators, of which Validator is the first.
const (
	Reference  Role = "reference"
	Generator  Role = "generator"
	Validator  Role = "validator"
	Checker    Role = "checker"
	Interactor Role = "interactor"
)

func (r Role) title() (phrase.Text, error) {
	zh, known := map[Role]string{Reference: "参考解", Generator: "生成器", Validator: "校验器", Checker: "检查器", Interactor: "交互器"}[r]
	if !known {
		return phrase.Text{}, refusal.New(refusal.NotFound, "a program is a reference, generator, validator, checker or interactor",
			"程序只能是 reference、generator、validator、checker 或 interactor")
	}
	return phrase.Text{En: "the " + string(r), Zh: zh}, nil
}

// Program is one of a problem's programs as a form holds it. The zero one is none.
// Source is the main file. Other files, such as testlib.h, stay as long as the language does.
type Program struct {
	Language   string          `json:"language"`
	Source     string          `json:"source"`
	Convention pack.Convention `json:"convention,omitempty" doc:"For a validator, checker or interactor: icpc, which is the default, testlib or fps."`
	Args       []string        `json:"args,omitempty"`
	Sizes      []int           `json:"sizes,omitempty" doc:"Those at which a generator contributes a hidden test each."`
}

// Program reads one of a draft's programs.
func (s *Service) Program(ctx context.Context, viewer access.Viewer, slug string, role Role) (Program, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	if _, unknown := role.title(); err != nil || unknown != nil {
		return Program{}, cmp.Or(err, unknown)
	}
	tool := role.in(&row.Content.Package)
	program := Program{Language: tool.Language, Convention: tool.Convention, Args: tool.Args}
	if role == Generator {
		program.Sizes = row.Content.Package.GeneratorSizes
	}
	program.Source, err = s.mainSource(tool.Program)
	return program, err
}

func (s *Service) mainSource(program pack.Program) (string, error) {
	if len(program.Files) == 0 {
		return "", nil
	}
	source, err := s.files.Read(program.Files[0].Ref)
	return strings.ToValidUTF8(source, "\uFFFD"), err
}

// in returns the zero Tool if the package has no such program.
func (r Role) in(p *pack.Package) pack.Tool {
	if program := map[Role]*pack.Program{Reference: p.Reference, Generator: p.Generator}[r]; program != nil {
		return pack.Tool{Program: *program}
	}
	if tool := map[Role]*pack.Tool{Checker: p.Checker, Interactor: p.Interactor}[r]; tool != nil {
		return *tool
	}
	if r == Validator && len(p.Validators) > 0 {
		return p.Validators[0]
	}
	return pack.Tool{}
}

// put takes nil for none.
func (r Role) put(p *pack.Package, tool *pack.Tool) {
	var program *pack.Program
	var first []pack.Tool
	if tool != nil {
		program, first = &tool.Program, []pack.Tool{*tool}
	}
	switch r {
	case Reference:
		p.Reference = program
	case Generator:
		p.Generator = program
	case Checker:
		p.Checker = tool
	case Interactor:
		p.Interactor = tool
	case Validator:
		p.Validators = slices.Replace(p.Validators, 0, min(1, len(p.Validators)), first...)
	}
}

// SetProgram saves a program without compiling it; a blank Source removes it. After a change of the
// reference, the answers that it had supplied are worked out again. Refusals have Field "language", "source" and so on.
func (s *Service) SetProgram(ctx context.Context, viewer access.Viewer, at At, role Role, program Program) (Draft, error) {
	title, err := role.title()
	if err := cmp.Or(catalog.RequireManager(s.store.Read(ctx), viewer, at.Slug), err, checkProgram(program)); err != nil {
		return Draft{}, err
	}
	main, err := s.putSource(ctx, string(role), program.Language, program.Source)
	if err != nil {
		return Draft{}, err
	}
	return s.edit(ctx, viewer, at, edited(string(role), title, func(p *pack.Package) error {
		var tool *pack.Tool
		var sizes []int
		if !main.IsZero() {
			// What the form does not hold stays, such as the meaning of an imported checker's points.
			tool = new(role.in(p))
			tool.Program = withMain(tool.Program, program.Language, main)
			tool.Convention, tool.Args = cmp.Or(program.Convention, pack.ConventionICPC), program.Args
			sizes = program.Sizes
		}
		if role.put(p, tool); role == Generator {
			p.GeneratorSizes = sizes
		}
		return nil
	}))
}

func checkProgram(program Program) error {
	if !slices.Contains([]pack.Convention{"", pack.ConventionICPC, pack.ConventionTestlib, pack.ConventionFPS}, program.Convention) {
		return refusal.New(refusal.Invalid, "the convention must be icpc, testlib or fps", "调用约定必须是 icpc、testlib 或 fps").At("convention")
	}
	if slices.ContainsFunc(program.Sizes, func(size int) bool { return size < 1 }) {
		return refusal.New(refusal.Invalid, "each size must be 1 or more", "每个规模都必须不小于 1").At("sizes")
	}
	return cmp.Or(checkCount("sizes", len(program.Sizes)), checkWords("args", program.Args))
}

func withMain(old pack.Program, language string, main pack.File) pack.Program {
	if old.Language != language || len(old.Files) == 0 {
		return pack.Program{Language: language, Files: []pack.File{main}}
	}
	old.Files = slices.Clone(old.Files)
	old.Files[0].Ref = main.Ref
	return old
}

// putSource returns the zero File for a blank source.
func (s *Service) putSource(ctx context.Context, stem, languageID, source string) (pack.File, error) {
	source, err := catalog.CleanText("source", source, judge.MaxSourceBytes)
	if source == "" {
		return pack.File{}, err
	}
	for _, language := range s.catalog.AllLanguages(ctx) {
		if language.ID == languageID {
			ref, err := s.putDurably(strings.NewReader(source))
			extension := "." + strings.TrimPrefix(language.Extension, ".")
			return pack.File{Name: strings.TrimSuffix(stem, extension) + extension, Ref: ref}, err
		}
	}
	return pack.File{}, s.catalog.RequireLanguage(ctx, languageID)
}

func (s *Service) putDurably(content io.Reader) (blob.Ref, error) {
	ref, err := s.files.Put(content)
	if err != nil {
		return ref, fmt.Errorf("storing a file: %w", err)
	}
	return ref, s.files.Sync()
}

// Roles lists those for which the draft has a program.
func (d Draft) Roles() []Role {
	return slices.DeleteFunc(allRoles(), func(r Role) bool { return len(r.in(d.Package).Files) == 0 })
}

func allRoles() []Role { return []Role{Reference, Generator, Validator, Checker, Interactor} }
