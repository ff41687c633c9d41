package authoring

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// builtInRoles lists what Duipai's own code does for a package. A program of the package's takes the place of
// the reference, the checker or the interactor, and works beside the generators and the validator.
func (s *Service) builtInRoles(p *pack.Package) []Role {
	original := s.catalog.Library().Find(p.BuiltIn)
	if original == nil {
		return nil
	}
	code := original.Functions()
	isBuiltIn := map[Role]bool{
		Reference:  !code.Interacts() && p.Reference == nil,
		Generator:  len(code.Plans) > 0,
		Validator:  code.Validates(),
		Checker:    code.Checks() && p.Checker == nil,
		Interactor: code.Interacts() && p.Interactor == nil,
	}
	return slices.DeleteFunc(allRoles(), func(role Role) bool { return !isBuiltIn[role] })
}

// WantedToStandAlone lists the programs that must be written before StopUsingCode. Without a validator,
// the tests that follow from the constraints would break the rules that the built-in one keeps.
func (d Draft) WantedToStandAlone() []Role {
	return slices.DeleteFunc(slices.Clone(d.BuiltInRoles), func(role Role) bool {
		validated := IsStreams(d.Kind) || len(d.Validators) > 0
		return role == Reference || role == Generator || role == Validator && validated
	})
}

// ReferenceChoices names the filed solutions that may take the place of a built-in reference, the best first.
func (d Draft) ReferenceChoices() (names []string) {
	if !slices.Contains(d.BuiltInRoles, Reference) {
		return nil
	}
	for _, solution := range pack.AcceptedSolutions(d.Solutions) {
		names = append(names, solution.Name)
	}
	return names
}

// StopUsingCode makes a plain problem of a draft that uses built-in code. The tests that the code generates become
// stored ones, and its rules join the statement. reference is one of Draft.ReferenceChoices, or empty for the first.
func (s *Service) StopUsingCode(ctx context.Context, viewer access.Viewer, at At, reference string) (Draft, error) {
	draft, err := s.Draft(ctx, viewer, at.Slug)
	if err != nil || draft.BuiltIn == "" {
		return draft, err
	}
	if err := requireOwnPrograms(draft); err != nil {
		return Draft{}, err
	}
	program, err := chooseReference(draft, reference)
	if err != nil {
		return Draft{}, err
	}
	plain, err := s.standAlone(ctx, viewer, draft)
	if err != nil {
		return Draft{}, err
	}
	plain.Reference = program
	detail := phrase.New("stopped using the built-in code", "停用了内置代码")
	at.Version = cmp.Or(at.Version, draft.Version)
	return s.edit(ctx, viewer, at, replacement(plain, detail))
}

func requireOwnPrograms(draft Draft) error {
	wanted := draft.WantedToStandAlone()
	if len(wanted) == 0 {
		return nil
	}
	title, _ := wanted[0].title()
	return refusal.New(refusal.Conflict,
		"without %s that is built in, this problem would be judged wrongly; write your own first",
		"没有内置的%s，本题会被错误地评测；请先编写你自己的", title).At(string(wanted[0]))
}

func chooseReference(draft Draft, name string) (*pack.Program, error) {
	if !slices.Contains(draft.BuiltInRoles, Reference) {
		return draft.Reference, nil
	}
	for _, solution := range pack.AcceptedSolutions(draft.Solutions) {
		if name == "" || name == solution.Name {
			return &solution.Program, nil
		}
	}
	return nil, refusal.New(refusal.Invalid, "write a reference, or choose an accepted filed solution: %s",
		"请编写参考解，或选择一个正确的随题解法：%s", strings.Join(draft.ReferenceChoices(), ", ")).At("reference")
}

// standAlone is withoutCode for a draft. If its edits no longer fit the code, which is a reason to stop using it,
// the code's tests are of another problem, and are left out.
func (s *Service) standAlone(ctx context.Context, viewer access.Viewer, draft Draft) (*pack.Package, error) {
	if !draft.Fault.IsZero() {
		return s.cutLoose(draft.Package), nil
	}
	p, err := s.answered(ctx, viewer, draft.Package)
	if err != nil {
		return nil, err
	}
	plain, err := s.withoutCode(ctx, draft.Entry, p)
	if err != nil {
		return nil, err
	}
	return plain, s.files.Sync()
}

// cutLoose returns a copy of a package that names no built-in code, and states that code's rules.
func (s *Service) cutLoose(p *pack.Package) *pack.Package {
	plain := p.Clone()
	plain.BuiltIn, plain.Edges = "", nil
	original := s.catalog.Library().Find(p.BuiltIn)
	if original == nil {
		return plain
	}
	for _, rule := range original.Functions().Rules {
		plain.Statement.En = withItem(plain.Statement.En, rule.En)
		plain.Statement.Zh = withItem(plain.Statement.Zh, rule.Zh)
	}
	return plain
}

// withItem leaves a language that has no statement without one.
func withItem(statement, item string) string {
	if statement == "" {
		return ""
	}
	return statement + "\n- " + item + "\n"
}

// withoutCode is cutLoose with the entry's edges and generated tests as stored ones. p is the entry's package, or that
// with more answers and tests. One that uses no built-in code is returned as it is.
func (s *Service) withoutCode(ctx context.Context, entry catalog.Entry, p *pack.Package) (*pack.Package, error) {
	if p.BuiltIn == "" {
		return p, nil
	}
	if err := entry.RequireJudgeable(); err != nil {
		return nil, err
	}
	// The stored tests are not wanted here, and in a draft they may lack their answers.
	generating := *entry.Problem
	generating.Stored = nil
	previews, err := s.judge.Tests(ctx, &generating)
	if err != nil {
		return nil, refuseFault(p.Slug, err)
	}
	plain, names := s.cutLoose(p), namesOf(p.Tests)
	for _, preview := range previews {
		test, _, err := s.judge.Test(ctx, &generating, preview.Name)
		if err != nil {
			return nil, refuseFault(p.Slug, err)
		}
		stored, err := s.putTest(p, test)
		if err != nil {
			return nil, err
		}
		stored.Name, stored.Group = names.claim(test.Name), preview.Group
		plain.Tests = append(plain.Tests, stored)
	}
	return plain, nil
}

// refuseFault makes a refusal of a failure of the author's own programs.
func refuseFault(slug string, err error) error {
	if reason, ok := judge.AdminsReason(err); ok {
		return invalid("", reason)
	}
	return fmt.Errorf("generating the tests of %s: %w", slug, err)
}
