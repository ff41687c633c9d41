package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/internal/lang"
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
	// maxExampleBytes of a sample are shown in the statement.
	maxExampleBytes = 64 << 10
)

// loader keeps the first fault that it meets.
type loader struct {
	host  *Host
	pack  *pack.Package
	files *blob.Store
	err   error
}

func (l *loader) check(err error) { l.err = cmp.Or(l.err, err) }

func (l *loader) fault(en, zh string, args ...any) { l.check(phrase.New(en, zh, args...)) }

// Load makes a problem of a package, and runs nothing. A fault of the package is a phrase.Text.
func (h *Host) Load(p *pack.Package, files *blob.Store) (*problem.Problem, error) {
	l := &loader{host: h, pack: p, files: files}
	loaded := &problem.Problem{
		About: problem.About{
			Slug: p.Slug, Title: phrase.Text{En: cmp.Or(p.Title.En, p.Title.Zh, p.Slug), Zh: p.Title.Zh},
			Difficulty: cmp.Or(p.Difficulty, problem.Medium), Tags: p.Tags, Statements: p.Statement, Credits: credits(p.Credits), Limits: l.limits(),
		},
		Signature: value.Streams(), Groups: p.Groups, Frames: p.Frames, InputFile: p.InputFile, OutputFile: p.OutputFile,
		Sandboxed: true, NoReference: p.Reference == nil && p.Interactor == nil,
		ManyAnswers: p.Checker != nil || p.Interactor != nil || strings.HasPrefix(p.Comparison.Name, "any-order"),
	}
	o := &operations{problem: loaded, files: files, comparison: p.Comparison, special: map[string]pack.Test{}}
	loaded.Operations = o
	l.kind(o)
	l.programs(o)
	l.tests(o)
	l.solutions(loaded)
	l.groups()
	return loaded, l.err
}

func credits(c pack.Credits) string {
	parts := slices.DeleteFunc([]string{c.Author, c.Source, c.URL, c.RightsOwner, c.License}, func(part string) bool {
		return part == "" || part == "unknown"
	})
	return strings.Join(slices.Compact(parts), " · ")
}

func (l *loader) limits() problem.Limits {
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

func (l *loader) kind(o *operations) {
	p, loaded := l.pack, o.problem
	if (p.Kind == problem.KindInteractive) != (p.Interactor != nil) {
		l.fault("an interactive problem needs an interactor, and no other kind may have one", "交互题必须有交互器，其他题型则不能有")
	}
	for _, name := range []string{p.InputFile, p.OutputFile} {
		if name != "" && (path.Base(name) != name || strings.Trim(name, "./") == "" || p.InputFile == p.OutputFile) {
			l.fault("%q cannot name the input or the output file", "%q 不能用作输入或输出文件名", name)
		}
	}
	switch p.Kind {
	case problem.KindStdio, problem.KindInteractive:
		_, err := check.Text(p.Comparison.Name, p.Comparison.Flags)
		l.check(err)
	case problem.KindFunction, problem.KindClass:
		_, err := check.Values(p.Comparison.Name, p.Comparison.Flags)
		l.check(err)
		if o.declared, err = declare.Parse(p.Signature, p.Constraints); err != nil {
			l.check(err)
			return
		}
		loaded.Signature, loaded.Bounds, loaded.Rules = o.declared.Signature, o.declared.Bounds, o.declared.Rules
		// The declared generators know nothing of what a validator of the problem's own demands.
		if len(p.Validators) == 0 && p.Reference != nil {
			loaded.Plans, loaded.Growth = slices.Clone(o.declared.Plans), o.declared.Growth
		}
	default:
		l.fault("%q is no kind of problem", "%q 不是有效的题型", p.Kind)
	}
}

func (l *loader) tool(program *pack.Program, en, zh string) *tool {
	if program == nil {
		return nil
	}
	role := phrase.New(en, zh)
	sources, err := readSources(*program, l.files)
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		err = phrase.New("%s: %s", "%s：%s", role, reason)
	}
	l.check(err)
	return &tool{host: l.host, role: role, language: program.Language, sources: sources}
}

func (l *loader) judgingTool(t *pack.Tool, en, zh string) *judgingTool {
	if t == nil {
		return nil
	}
	convention := cmp.Or(t.Convention, pack.ICPC)
	if !slices.Contains([]pack.Convention{pack.ICPC, pack.Testlib, pack.FPS}, convention) {
		l.fault("%q is no convention", "%q 不是有效的调用约定", convention)
	}
	return &judgingTool{tool: l.tool(&t.Program, en, zh), convention: convention, args: t.Args}
}

func (l *loader) programs(o *operations) {
	p := l.pack
	o.reference, o.generator = l.tool(p.Reference, "the reference", "参考解"), l.tool(p.Generator, "the generator", "生成器")
	o.checker, o.interactor = l.judgingTool(p.Checker, "the checker", "检查器"), l.judgingTool(p.Interactor, "the interactor", "交互器")
	for _, validator := range p.Validators {
		o.validators = append(o.validators, l.judgingTool(&validator, "the validator", "校验器"))
	}
	if o.interactor != nil {
		o.problem.Interactor, o.reference = o, nil
	}
	if o.reference != nil && o.declared != nil {
		o.reference.signature = &o.problem.Signature
	} else if o.reference != nil {
		o.reference.sources = Framed(o.reference.sources, p.Frames[o.reference.language])
	}
	if o.generator != nil && !o.problem.NoReference {
		o.problem.Plans = append(o.problem.Plans, problem.Plan{Generator: ownGenerator, Sizes: p.Generated, Times: 1})
	}
}

func (l *loader) text(ref blob.Ref) value.Text {
	if ref.IsZero() {
		return value.Text{}
	}
	return value.Text{Path: l.files.Path(ref)}
}

func (l *loader) tests(o *operations) {
	for _, test := range l.pack.Tests {
		input, answer := l.text(test.Input), l.text(test.Answer)
		if test.Sample {
			shownInput, inputErr := input.Head(maxExampleBytes)
			shownAnswer, answerErr := answer.Head(maxExampleBytes)
			l.check(errors.Join(inputErr, answerErr))
			if o.declared != nil {
				shownInput, shownAnswer = strings.TrimSpace(shownInput), strings.TrimSpace(shownAnswer)
			}
			o.problem.Examples = append(o.problem.Examples, problem.Example{
				Input: strings.ToValidUTF8(shownInput, "\uFFFD"), Output: strings.ToValidUTF8(shownAnswer, "\uFFFD"), Interaction: test.Interaction,
			})
		}
		if test.Input.IsZero() {
			continue
		}
		if test.CheckerArgs != nil || test.ValidatorArgs != nil {
			// Subtasks may share an input and differ in arguments, so each test spells the path its own way.
			for taken := true; taken; _, taken = o.special[input.Path] {
				input.Path = "/" + input.Path
			}
			o.special[input.Path] = test
		}
		o.problem.Stored = append(o.problem.Stored, problem.StoredTest{
			Name: test.Name, Input: input, Answer: answer, Sample: test.Sample, Group: test.Group, Points: test.Points,
		})
	}
}

// solutions files the reference too, so that it is held to the limits like any other.
func (l *loader) solutions(loaded *problem.Problem) {
	solutions := l.pack.Solutions
	if r := l.pack.Reference; r != nil && len(r.Files) > 0 && !slices.ContainsFunc(solutions, func(s pack.Solution) bool { return slices.Equal(s.Files, r.Files) }) {
		solutions = append([]pack.Solution{{Name: problem.FiledAccepted + "/reference", Program: *r, Permitted: []string{"AC"}}}, solutions...)
	}
	for _, solution := range solutions {
		sources := l.tool(&solution.Program, solution.Name, solution.Name).sources
		source := sources.Files[sources.Main]
		delete(sources.Files, sources.Main)
		folder := strings.TrimPrefix(path.Dir(solution.Name), ".")
		if slices.Equal(solution.Permitted, []string{"AC"}) && folder == "" {
			folder = problem.FiledAccepted
		}
		loaded.Filed = append(loaded.Filed, problem.Solution{
			Folder: folder, Name: path.Base(solution.Name), Source: source, Files: sources.Files, Language: solution.Language,
			Permitted: solution.Permitted, MinScore: solution.MinScore, MaxScore: solution.MaxScore,
		})
	}
}

func (l *loader) groups() {
	known := map[string]bool{}
	for _, group := range l.pack.Groups {
		if group.Name == "" || known[group.Name] {
			l.fault("each subtask needs a name of its own, and %q is not one", "每个子任务都需要唯一的名称，而 %q 不是", group.Name)
		}
		for _, need := range group.Needs {
			if !known[need] {
				l.fault("subtask %s needs %s, which does not come before it", "子任务 %s 依赖 %s，但后者不在它之前", group.Name, need)
			}
		}
		known[group.Name] = true
	}
	for _, test := range l.pack.Tests {
		if test.Group != "" && len(known) > 0 && !known[test.Group] {
			l.fault("test %s is in the subtask %s, which does not exist", "测试 %s 属于不存在的子任务 %s", test.Name, test.Group)
		}
	}
}

// Compile compiles all of a loaded problem's own programs, and returns the first fault.
func Compile(ctx context.Context, loaded *problem.Problem) error {
	o, ok := loaded.Operations.(*operations)
	if !ok {
		return fmt.Errorf("%s was not loaded from a package", loaded.Slug)
	}
	// Without these, stored tests can still be judged; the health report says what is wrong with them.
	var tools []*tool
	if len(loaded.Plans) > 0 {
		tools = append(tools, o.reference, o.generator)
	}
	for _, t := range []*judgingTool{o.checker, o.interactor} {
		if t != nil {
			tools = append(tools, t.tool)
		}
	}
	for _, t := range tools {
		if t == nil {
			continue
		}
		if _, err := t.compile(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Framed puts what a problem adds around a whole program's main file, and beside it.
func Framed(sources lang.Sources, frame problem.Frame) lang.Sources {
	files := map[string]string{}
	maps.Copy(files, sources.Files)
	if frame.Before != "" {
		files[sources.Main] = strings.TrimSuffix(frame.Before, "\n") + "\n" + files[sources.Main]
	}
	if frame.After != "" {
		files[sources.Main] += "\n" + frame.After
	}
	maps.Copy(files, frame.Files)
	return lang.Sources{Main: sources.Main, Files: files}
}
