package pack

import (
	"slices"

	"github.com/tiendc/go-deepcopy"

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
	var clone Package
	// With the shared cache, a first copy recurses for as long as another goroutine is filling it.
	if err := deepcopy.Copy(&clone, p, deepcopy.UseGlobalCache(false)); err != nil {
		panic(err) // Only a field such as a channel could cause it.
	}
	return &clone
}
