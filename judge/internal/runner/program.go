package runner

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"golang.org/x/sys/unix"
)

// CPU time for compiling. A checker gets more, as testlib.h alone takes a third of a solution's.
const (
	CompileTime     = 15 * time.Second
	ToolCompileTime = time.Minute
)

func compileLimits() sandbox.Limits {
	return sandbox.Limits{
		MemoryBytes: 1 << 30, Processes: 128, StackBytes: 64 << 20,
		// There must be room for the object file and the program at once.
		FileBytes: maxProductBytes, TmpBytes: 2*maxProductBytes + 64<<20,
	}
}

// Program is a solution after compiling, whether or not that went well. It never changes.
type Program struct {
	// Compiled is false after a compile error.
	Compiled bool
	// Log holds the compiler's errors or warnings, and the judge's notes on them.
	Log phrase.Text

	language  *Language
	toolchain *installation
	// epoch is the language's, as it was when compiling began.
	epoch int64
	// passing says that compiling was stopped in a way that may not happen another time.
	passing bool
	files   map[string]product
	// stub writes the starting code, if there is a driver.
	stub         func() string
	whole        bool
	launch       func(memoryBytes int64) lang.Launch
	explainCrash func(prints string) (lang.Crash, bool)
	instrument   lang.Instrument
	variant      lang.Variant
}

func (p *Program) size() int {
	const overhead = 1 << 10
	size := overhead + len(p.Log.En) + len(p.Log.Zh)
	for _, file := range p.files {
		size += len(file.content)
	}
	return size
}

// Compile builds a solution with its driver, or finds that it has done so lately.
func (l *Language) Compile(ctx context.Context, s value.Signature, source string) (*Program, error) {
	return l.CompileWith(ctx, lang.Plain, s, source)
}

// CompileWith is Compile with an instrument. If this host cannot use that, the error is a *MissingError.
func (l *Language) CompileWith(
	ctx context.Context, instrument lang.Instrument, s value.Signature, source string,
) (*Program, error) {
	if l.WholeOnly() {
		return &Program{Log: lang.Unfit(l.Name), language: l}, nil
	}
	if err := l.require(instrument); err != nil {
		return nil, err
	}
	source = l.Syntax.Clean(source)
	return l.compile(ctx, []any{instrument, s, source}, CompileTime, func(p *Program) (lang.Recipe, error) {
		p.instrument, p.variant = instrument, p.toolchain.Variant(instrument)
		p.launch, p.explainCrash = p.variant.Launch, p.variant.ExplainCrash
		p.stub = func() string { return l.Functions.Stub(s) }
		return p.variant.Build(s, source)
	})
}

// CompileWhole is Compile for a program with its own main, to be run by Session.Execute.
func (l *Language) CompileWhole(ctx context.Context, sources lang.Sources, limit time.Duration) (*Program, error) {
	return l.CompileWholeWith(ctx, lang.Plain, sources, limit)
}

// CompileWholeWith is CompileWhole with an instrument, as CompileWith is.
func (l *Language) CompileWholeWith(
	ctx context.Context, instrument lang.Instrument, sources lang.Sources, limit time.Duration,
) (*Program, error) {
	if err := l.require(instrument); err != nil {
		return nil, err
	}
	sources.Files = maps.Clone(sources.Files)
	sources.Files[sources.Main] = l.Syntax.Clean(sources.Files[sources.Main])
	return l.compile(ctx, []any{instrument, sources}, limit, func(p *Program) (lang.Recipe, error) {
		p.instrument, p.variant = instrument, p.toolchain.Variant(instrument)
		whole := p.variant.Whole
		p.launch, p.explainCrash, p.whole = namingMain(whole.Launch, sources.Main), whole.ExplainCrash, true
		return whole.Build(sources)
	})
}

// namingMain fills in lang.MainFile.
func namingMain(plain func(int64) lang.Launch, main string) func(int64) lang.Launch {
	return lang.Relaunch(plain, func(launch *lang.Launch) {
		for i, arg := range launch.Args {
			launch.Args[i] = strings.ReplaceAll(arg, lang.MainFile, sandbox.BoxDir+"/"+main)
		}
	})
}

// compile gives a compile error only if the source is to blame for it.
func (l *Language) compile(ctx context.Context, what any, limit time.Duration, build func(*Program) (lang.Recipe, error)) (*Program, error) {
	if l.onTrial {
		return l.compileAnew(ctx, limit, build)
	}
	if err := l.Ready(ctx); err != nil {
		return nil, err
	}
	identity, err := json.Marshal([]any{l.ID, what})
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(identity)
	if program, found := l.runner.programs.Get(key); found && program.IsCurrent() {
		return program, nil
	}
	compile := func(ctx context.Context) (*Program, error) { return l.compileAnew(ctx, limit, build) }
	program, err := Audited(ctx, compile, func(p *Program) bool { return p.Compiled })
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		return nil, err
	}
	if !program.passing {
		l.runner.programs.Put(key, program)
	}
	return program, nil
}

// IsCurrent reports whether compiling again would give the same. An error may be due to a header that has come since.
func (p *Program) IsCurrent() bool {
	l := p.language
	if p.Compiled {
		return p.toolchain == l.installation()
	}
	return p.epoch == l.epoch.Load() && l.isAsProven()
}

func (l *Language) compileAnew(
	ctx context.Context, limit time.Duration, build func(*Program) (lang.Recipe, error),
) (*Program, error) {
	program := &Program{language: l, epoch: l.epoch.Load(), toolchain: l.installation(), files: map[string]product{}}
	recipe, rejection := build(program)
	switch {
	case rejection != nil:
		program.Log = shortened(phrase.Of(rejection), maxLogBytes)
	case len(recipe.Steps) == 0:
		program.Compiled = true
		program.keepSources(recipe)
	default:
		l.noteUse(ctx, use{})
		if err := program.bake(ctx, recipe, limit); err != nil {
			l.noteUse(ctx, use{suspect: true, disturbed: true})
			return nil, err
		}
	}
	return program, nil
}

// keepSources makes the product a recipe's files, and nothing that its steps left.
func (p *Program) keepSources(recipe lang.Recipe) {
	clear(p.files)
	for name, content := range recipe.Files {
		p.files[name] = product{content: []byte(content)}
	}
}

func (p *Program) bake(ctx context.Context, recipe lang.Recipe, limit time.Duration) error {
	mounts, err := p.withKit(ctx, p.toolchain.BuildMounts)
	if err != nil {
		return err
	}
	baked, err := p.attempt(ctx, recipe, mounts, limit)
	if err != nil {
		return err
	}
	// The sandbox's own limits are reported apart, and a compiler does not run the source, as an interpreter may.
	if baked.status.Signaled() && wasKilled(baked.status) && !recipe.Interpreted {
		return &mishap{phrase.New("the %s compiler was ended from outside the judge, by %s", "%s 编译器被评测系统之外发来的 %s 信号终止",
			p.language.Name, unix.SignalName(baked.status.Signal()))}
	}
	if !baked.succeeded {
		if err := p.checkLoss(ctx, baked.log); err != nil {
			return err
		}
	}
	inDoubt := baked.mayBeDisturbed()
	p.language.noteUse(ctx, use{suspect: inDoubt, disturbed: inDoubt})
	if p.toolchain.TidyLog != nil {
		baked.log = p.toolchain.TidyLog(baked.log)
	}
	if baked.succeeded && recipe.Interpreted {
		// What a check prints when it passes, such as "syntax OK", is no warning.
		baked.log = ""
		p.keepSources(recipe)
	}
	p.Compiled = baked.succeeded
	p.passing = baked.limited || inDoubt
	p.Log = p.annotate(baked)
	return nil
}

func (p *Program) withKit(ctx context.Context, mounts []sandbox.Mount) ([]sandbox.Mount, error) {
	if err := p.language.ensureKit(ctx, p.toolchain, isSealed); err != nil {
		return nil, &mishap{Unavailable(p.language.Name, phrase.Of(err))}
	}
	return append(slices.Clip(mounts), sandbox.Mount{Source: p.toolchain.kitFolder, Target: lang.KitDir}), nil
}
