package pack

import (
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/blob"
)

// Files lists every stored file that the package needs, each once.
func (p *Package) Files() []blob.Ref {
	var refs []blob.Ref
	seen := map[blob.Ref]bool{{}: true}
	add := func(ref blob.Ref) {
		if !seen[ref] {
			seen[ref] = true
			refs = append(refs, ref)
		}
	}
	for _, file := range p.Attachments {
		add(file.Ref)
	}
	for _, program := range p.programs() {
		for _, file := range program.Files {
			add(file.Ref)
		}
	}
	for _, test := range p.Tests {
		add(test.Input)
		add(test.Answer)
	}
	return refs
}

func (p *Package) programs() []*Program {
	programs := []*Program{p.Reference, p.Generator}
	for _, tool := range []*Tool{p.Checker, p.Interactor} {
		if tool != nil {
			programs = append(programs, &tool.Program)
		}
	}
	for i := range p.Validators {
		programs = append(programs, &p.Validators[i].Program)
	}
	for i := range p.Solutions {
		programs = append(programs, &p.Solutions[i].Program)
	}
	return slices.DeleteFunc(programs, func(program *Program) bool { return program == nil })
}

// Clone returns a copy that shares no memory with p.
func (p *Package) Clone() *Package {
	c := *p
	c.Tags, c.KnownAs = slices.Clone(p.Tags), slices.Clone(p.KnownAs)
	c.Lists, c.Edges = slices.Clone(p.Lists), slices.Clone(p.Edges)
	c.Terms.Languages = slices.Clone(p.Terms.Languages)
	c.Attachments = slices.Clone(p.Attachments)
	c.Comparison.Flags = slices.Clone(p.Comparison.Flags)
	c.Checker, c.Interactor = copyOf(p.Checker), copyOf(p.Interactor)
	c.Reference, c.Generator = copyOf(p.Reference), copyOf(p.Generator)
	c.GeneratorSizes = slices.Clone(p.GeneratorSizes)
	for _, tool := range []*Tool{c.Checker, c.Interactor} {
		if tool != nil {
			tool.Args = slices.Clone(tool.Args)
		}
	}
	c.Validators = slices.Clone(p.Validators)
	for i, tool := range c.Validators {
		c.Validators[i].Args = slices.Clone(tool.Args)
	}
	c.Tests = slices.Clone(p.Tests)
	for i, test := range c.Tests {
		c.Tests[i].CheckerArgs, c.Tests[i].ValidatorArgs = slices.Clone(test.CheckerArgs), slices.Clone(test.ValidatorArgs)
	}
	c.Groups = slices.Clone(p.Groups)
	for i, group := range c.Groups {
		c.Groups[i].Needs = slices.Clone(group.Needs)
	}
	c.Frames = maps.Clone(p.Frames)
	for language, frame := range c.Frames {
		frame.Files = maps.Clone(frame.Files)
		c.Frames[language] = frame
	}
	c.Solutions = slices.Clone(p.Solutions)
	for i, solution := range c.Solutions {
		c.Solutions[i].Permitted, c.Solutions[i].Required = slices.Clone(solution.Permitted), slices.Clone(solution.Required)
	}
	for _, program := range c.programs() {
		program.Files = slices.Clone(program.Files)
	}
	return &c
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
