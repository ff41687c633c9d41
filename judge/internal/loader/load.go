// Package loader makes a problem of a package. It alone knows what stands behind each of the problem's operations:
//
//  1. the package's own program, which is no more trusted than a learner's and runs only in the sandbox;
//  2. else the Go function of the built-in problem that the package names;
//  3. else what follows from the declared constraints and the stock comparison.
//
// Validators and generators of all three kinds work together. Of the other operations, only the first is used.
package loader

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// The most that a package may ask for.
const (
	maxTime      = 5 * time.Minute
	maxMemoryMiB = 16 << 10
	maxOutputMiB = 2 << 10
)

// loading keeps the first fault that it meets.
type loading struct {
	host  *Host
	pack  *pack.Package
	files *blob.Store
	// original is nil unless the package uses a built-in's code.
	original *Original
	// embedded are the original's files.
	embedded map[blob.Ref]string
	// tightened says that the constraints rule out some of the original's inputs.
	tightened bool
	err       error
}

func (l *loading) check(err error) { l.err = cmp.Or(l.err, err) }

func (l *loading) fault(en, zh string, args ...any) { l.check(phrase.New(en, zh, args...)) }

// Load makes a problem of a package, and runs nothing. A fault of the package is a phrase.Text.
func (h *Host) Load(p *pack.Package, files *blob.Store) (*problem.Problem, error) {
	l := &loading{host: h, pack: p, files: files}
	loaded := &problem.Problem{
		About: problem.About{
			Slug: p.Slug, Title: phrase.Text{En: cmp.Or(p.Title.En, p.Title.Zh, p.Slug), Zh: p.Title.Zh},
			Difficulty: cmp.Or(p.Difficulty, problem.Medium), Tags: p.Tags, KnownAs: p.KnownAs, Lists: p.Lists,
			Statements: p.Statement, Editorials: p.Editorial, Credits: credits(p.Credits), Limits: l.limits(),
		},
		Signature: value.Streams(), Groups: p.Groups, MaxScore: p.MaxScore, Frames: p.Frames, InputFile: p.InputFile, OutputFile: p.OutputFile,
		DefaultGroup: p.DefaultSubtask(), SubtaskFaults: p.SubtaskFaults(),
		Edges: p.Edges, EdgesSifted: true, Seed: cmp.Or(p.BuiltIn, p.Slug), NoReference: !p.HasReference(),
		ManyAnswers: p.Checker != nil || p.Interactor != nil || strings.HasPrefix(p.Comparison.Name, "any-order"),
	}
	o := &operations{
		problem: loaded, files: files, comparison: p.Comparison.Name,
		special: map[string]pack.Test{}, priced: map[string]bool{},
	}
	loaded.Operations = o
	l.kind(o)
	l.builtIn(o)
	l.programs(o)
	l.plans(o)
	l.tests(o)
	l.solutions(loaded)
	l.groups()
	l.emptySubtasks(loaded)
	return loaded, l.err
}

func credits(c pack.Credits) string {
	parts := slices.DeleteFunc([]string{c.Author, c.Source, c.URL, c.RightsOwner, c.License}, func(part string) bool {
		return part == "" || part == "unknown"
	})
	return strings.Join(slices.Compact(parts), " · ")
}

func (l *loading) limits() problem.Limits {
	given := l.pack.Limits
	if given.TimeMS < 0 || given.TimeMS > int(maxTime.Milliseconds()) || given.MemoryMiB < 0 || given.MemoryMiB > maxMemoryMiB ||
		given.OutputMiB < 0 || given.OutputMiB > maxOutputMiB {
		l.fault("the limits must be positive, and at most %v, %d MiB of memory and %d MiB of output",
			"各项限制必须为正数，且时间不超过 %v，内存不超过 %d MiB，输出不超过 %d MiB", maxTime, maxMemoryMiB, maxOutputMiB)
	}
	return problem.Limits{
		Time: cmp.Or(time.Duration(given.TimeMS)*time.Millisecond, time.Second), MemoryMiB: cmp.Or(given.MemoryMiB, 256),
		OutputMiB: given.OutputMiB, Uniform: given.Uniform,
	}
}

func (l *loading) kind(o *operations) {
	p, loaded := l.pack, o.problem
	for _, name := range []string{p.InputFile, p.OutputFile} {
		if name != "" && (path.Base(name) != name || strings.Trim(name, "./") == "" || p.InputFile == p.OutputFile) {
			l.fault("%q cannot name the input or the output file", "%q 不能用作输入或输出文件名", name)
		}
	}
	var err error
	switch p.Kind {
	case problem.KindStdio, problem.KindInteractive:
		o.compareText, err = check.Text(p.Comparison.Name, p.Comparison.Flags)
		l.check(err)
	case problem.KindFunction, problem.KindClass:
		o.compareValues, err = check.Values(p.Comparison.Name, p.Comparison.Flags)
		l.check(err)
		if loaded.Bounds, err = declare.Parse(p.Signature, p.Constraints); err != nil {
			l.check(err)
			return
		}
		loaded.Signature = loaded.Bounds.Signature
	default:
		l.fault("%q is no kind of problem", "%q 不是有效的题型", p.Kind)
	}
}

// plans gathers the generators: a built-in's own, those that follow from the constraints, and the package's program.
func (l *loading) plans(o *operations) {
	loaded := o.problem
	if loaded.NoReference {
		loaded.Edges = nil
		return
	}
	// A generator's tests are sifted if the problem has rules that it does not know. Those of a growth curve are
	// never validated, so a sifted generator gives no curve.
	add := func(plans []problem.Plan, growth []string, sifted bool) {
		for _, plan := range plans {
			plan.Sifted = sifted
			loaded.Plans = append(loaded.Plans, plan)
		}
		if !sifted && loaded.Growth == nil {
			loaded.Growth = growth
		}
	}
	hasValidator, suffices := len(o.validators) > 0, false
	if o.functions != nil {
		loaded.Edges = slices.Concat(loaded.Edges, o.functions.Edges)
		loaded.EdgesSifted = hasValidator || l.tightened
		add(l.builtInPlans(o), o.functions.Growth, loaded.EdgesSifted)
		suffices = o.functions.Generates() && !l.tightened
		hasValidator = hasValidator || o.functions.Validates()
	}
	if loaded.Bounds != nil && !suffices {
		var derived []problem.Plan
		for _, plan := range loaded.Bounds.Plans {
			name := o.nameBesideBuiltIn(plan.Generator)
			derived = append(derived, problem.Plan{Generator: name, Sizes: plan.Sizes, Times: plan.Times})
		}
		growth := slices.Clone(loaded.Bounds.Growth)
		for i := range growth {
			growth[i] = o.nameBesideBuiltIn(growth[i])
		}
		add(derived, growth, hasValidator)
	}
	if o.generator != nil {
		add([]problem.Plan{{Generator: o.nameBesideBuiltIn(ownGenerator), Sizes: l.pack.GeneratorSizes, Times: 1}}, nil, false)
	}
}

func (l *loading) tool(program *pack.Program, en, zh string) *tool {
	if program == nil {
		return nil
	}
	role := phrase.New(en, zh)
	sources, err := readSources(*program, l.read)
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		err = phrase.New("%s: %s", "%s：%s", role, reason)
	}
	l.check(err)
	return &tool{
		host: l.host, role: role, language: program.Language, sources: sources, compiling: make(chan struct{}, 1),
	}
}

func (l *loading) judgingTool(t *pack.Tool, en, zh string) *judgingTool {
	if t == nil {
		return nil
	}
	convention := cmp.Or(t.Convention, pack.ConventionICPC)
	if !slices.Contains([]pack.Convention{pack.ConventionICPC, pack.ConventionTestlib, pack.ConventionFPS}, convention) {
		l.fault("%q is no convention", "%q 不是有效的调用约定", convention)
	}
	return &judgingTool{
		tool: l.tool(&t.Program, en, zh), convention: convention, args: t.Args,
		givesPoints: t.GivesPoints, givesPercent: t.GivesPercent, scoresRejections: t.ScoresRejections,
	}
}

func (l *loading) programs(o *operations) {
	p := l.pack
	o.reference, o.generator = l.tool(p.Reference, "the reference", "参考解"), l.tool(p.Generator, "the generator", "生成器")
	o.checker, o.interactor = l.judgingTool(p.Checker, "the checker", "检查器"), l.judgingTool(p.Interactor, "the interactor", "交互器")
	for _, validator := range p.Validators {
		o.validators = append(o.validators, l.judgingTool(&validator, "the validator", "校验器"))
	}
	interacts := o.interactor != nil || o.functions != nil && o.functions.Interacts()
	if interacts != (p.Kind == problem.KindInteractive) {
		l.fault("an interactive problem needs an interactor, and no other kind may have one", "交互题必须有交互器，其他题型则不能有")
	}
	if interacts {
		o.problem.Interactor, o.reference = o, nil
	}
	if o.reference != nil && o.problem.Bounds != nil {
		o.reference.signature = &o.problem.Signature
	} else if o.reference != nil {
		o.reference.sources = Framed(o.reference.sources, p.Frames[o.reference.language])
	}
	hasTools := o.checker != nil || o.interactor != nil || len(o.validators) > 0
	o.problem.Costly = o.problem.Costly || hasTools || o.reference != nil || o.generator != nil
}
