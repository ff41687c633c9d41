package loader

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// defaultOutputMiB bounds what a Go interactor hears.
	defaultOutputMiB = 16
	// besideBuiltIn starts the name of a generator that would otherwise have that of a Go one.
	besideBuiltIn = "more-"
)

// Original is a built-in problem as the build has it.
type Original struct {
	Package *pack.Package
	Code    problem.Code
	// Files hold the content of the package's files, which need not be in any store.
	Files map[blob.Ref]string
}

// builtIn binds the Go code that the package names.
func (l *loading) builtIn(o *operations) {
	p, loaded := l.pack, o.problem
	if p.BuiltIn == "" {
		return
	}
	l.original = l.host.BuiltIn(p.BuiltIn)
	if l.original == nil {
		l.fault("it uses the code of the built-in problem %q, which this Duipai lacks; upgrade Duipai",
			"本题使用内置题目 %q 的代码，而当前的 Duipai 没有这道题；请升级 Duipai", value.Abbreviate(p.BuiltIn))
		return
	}
	l.embedded = l.original.Files
	l.requireFit(loaded.Bounds)
	if l.err != nil {
		return
	}
	functions, err := l.original.Code(loaded.Signature)
	if err != nil {
		l.check(err)
		return
	}
	o.functions, o.code = functions, functions
	l.refuseIdleChoices(functions)
	loaded.Rules = functions.Rules
	loaded.ManyAnswers = loaded.ManyAnswers || functions.Checks() || functions.Interacts()
	if l.hasNewInputs() {
		l.host.guard(o)
		loaded.Costly = true
	}
}

// refuseIdleChoices refuses what the Go code would overrule without a word.
func (l *loading) refuseIdleChoices(functions *problem.Functions) {
	p := l.pack
	if functions.Checks() && p.Checker == nil && p.Comparison.Name != l.original.Package.Comparison.Name {
		l.fault("the built-in checker decides, so this comparison would not be used; undo that, or write a checker",
			"本题由内置检查器判定，所选的比较方式不会生效；请撤销改动，或编写检查器")
	}
	if functions.Interacts() && p.Interactor == nil && p.Checker != nil {
		l.fault("the built-in interactor decides alone; remove the checker, or write an interactor too",
			"本题由内置交互器单独判定；请删除检查器，或同时编写交互器")
	}
}

// hasNewInputs reports whether the package's own tests may hold inputs on which the Go code is not known to end.
func (l *loading) hasNewInputs() bool {
	p := l.pack
	isNew := func(test pack.Test) bool {
		return !slices.ContainsFunc(l.original.Package.Tests, func(t pack.Test) bool { return t.Input == test.Input })
	}
	return l.tightened || p.Generator != nil || slices.ContainsFunc(p.Tests, isNew) ||
		!slices.Equal(p.Edges, l.original.Package.Edges)
}

// requireFit keeps the Go code to the inputs that it was written for.
func (l *loading) requireFit(bounds *constraint.Set) {
	p, original := l.pack, l.original.Package
	if p.Kind != original.Kind {
		l.misfit(phrase.New("the kind has changed", "题型已改变"))
		return
	}
	if bounds == nil || p.Signature == original.Signature && p.Constraints == original.Constraints {
		return
	}
	declared, err := declare.Parse(original.Signature, original.Constraints)
	if err != nil {
		l.check(err)
		return
	}
	if !sameTypes(bounds.Signature, declared.Signature) {
		l.misfit(phrase.New("the signature has changed", "签名已改变"))
		return
	}
	if lost, within := bounds.Within(declared); !within {
		l.misfit(phrase.New("the constraints allow more than the original's (%s)", "数据范围比原题更宽（%s）", lost))
		return
	}
	_, onlyReworded := declared.Within(bounds)
	l.tightened = !onlyReworded
}

func (l *loading) misfit(why phrase.Text) {
	l.fault("%s, so the built-in code no longer fits; undo that, or stop using the code and give a reference",
		"%s，内置代码不再适用；请撤销改动，或停用内置代码并提供参考解", why)
}

// sameTypes overlooks BigLongs, which follows from the constraints and which Go code does not see.
func sameTypes(a, b value.Signature) bool {
	same := func(a, b value.Function) bool {
		a.BigLongs = b.BigLongs
		return reflect.DeepEqual(a, b)
	}
	return same(a.Function, b.Function) && slices.EqualFunc(a.Methods, b.Methods, same)
}

// builtInPlans are the Go generators' plans, in the order of their subtasks.
func (l *loading) builtInPlans(o *operations) []problem.Plan {
	loaded := o.problem
	place := func(plan problem.Plan) int {
		return slices.IndexFunc(loaded.Groups, func(group problem.Group) bool { return group.Name == plan.Group })
	}
	plans := slices.Clone(o.functions.Plans)
	for i, plan := range plans {
		switch {
		case len(loaded.Groups) == 0:
			plans[i].Group = ""
		case plan.Group != "" && place(plan) < 0:
			l.misfit(phrase.New("the subtask %q is gone", "子任务 %q 已不存在", plan.Group))
		}
	}
	slices.SortStableFunc(plans, func(a, b problem.Plan) int { return place(a) - place(b) })
	return plans
}

// emptySubtasks does for built-in code what pack.Package.SubtaskFaults cannot, as that does not know the generators.
func (l *loading) emptySubtasks(loaded *problem.Problem) {
	if l.original == nil {
		return
	}
	filled := map[string]bool{loaded.DefaultGroup: len(loaded.Edges) > 0}
	for _, plan := range loaded.Plans {
		if len(plan.Sizes) > 0 {
			filled[cmp.Or(plan.Group, loaded.DefaultGroup)] = true
		}
	}
	for _, test := range loaded.Stored {
		if !test.Sample || test.Group != "" {
			filled[cmp.Or(test.Group, loaded.DefaultGroup)] = true
		}
	}
	for _, group := range loaded.Groups {
		if !filled[group.Name] {
			loaded.SubtaskFaults = append(loaded.SubtaskFaults, problem.EmptySubtask(group.Name))
		}
	}
}

func (o *operations) isBuiltInGenerator(name string) bool {
	return o.functions != nil && slices.ContainsFunc(o.functions.Plans, func(plan problem.Plan) bool {
		return plan.Generator == name
	})
}

func (o *operations) nameBesideBuiltIn(generator string) string {
	if o.isBuiltInGenerator(generator) {
		return besideBuiltIn + generator
	}
	return generator
}

func (h *Host) guard(o *operations) {
	o.code = h.Oracles.Guard(o.problem.Seed, o.problem.Signature, o.functions)
}

// Guard returns a problem whose operations end when their context does, for inputs that it did not generate.
// Programs do so anyway, and Go code is moved to a child process.
func (h *Host) Guard(p *problem.Problem) *problem.Problem {
	o, isLoaded := p.Operations.(*operations)
	if !isLoaded || o.functions == nil {
		return p
	}
	guarded, copied := *o, *p
	h.guard(&guarded)
	copied.Operations = &guarded
	return &copied
}
