package loader

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/idle"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/oracle"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// What a checker, validator, generator or reference may use each time.
const (
	toolTime        = 30 * time.Second
	toolMemoryBytes = 2 << 30
	toolOutputBytes = 512 << 20
	maxSourceBytes  = 4 << 20
	// sessionLife keeps a sandbox from one test to the next, but not for long after the last.
	sessionLife = 2 * time.Second
)

// Host is what loaded problems share. Close ends their idle sandboxes.
type Host struct {
	// Language returns a language that can be used, or says why not.
	Language func(ctx context.Context, id string) (*runner.Language, error)
	// BuiltIn returns the built-in problem of a name, or nil if this build has none.
	BuiltIn func(name string) *Original
	// Oracles run the Go code of built-in problems on inputs that it has not made itself.
	Oracles oracle.Pool
	idle.Pool[*runner.Program, *runner.Session]
}

// tool is one program, compiled when it is first needed.
type tool struct {
	host     *Host
	role     phrase.Text
	language string
	sources  lang.Sources
	// signature is set on the reference of a function or a class, which has a driver like any solution.
	signature *value.Signature

	// compiling is held by whoever uses compiled. Unlike a mutex, it lets a task that is interrupted stop waiting.
	compiling chan struct{}
	compiled  *runner.Program
}

func readSources(program pack.Program, read func(blob.Ref) (string, error)) (lang.Sources, error) {
	if len(program.Files) == 0 {
		return lang.Sources{}, phrase.New("it has no source", "没有源代码")
	}
	sources := lang.Sources{Main: program.Files[0].Name, Files: map[string]string{}}
	for _, file := range program.Files {
		if file.Size > maxSourceBytes {
			return sources, phrase.New("%s is larger than the limit of %d MiB", "%s 超过了 %d MiB 的上限", file.Name, maxSourceBytes>>20)
		}
		content, err := read(file.Ref)
		if err != nil {
			return sources, fmt.Errorf("reading %s: %w", file.Name, err)
		}
		sources.Files[file.Name] = content
	}
	return sources, nil
}

func (t *tool) compile(ctx context.Context) (*runner.Program, error) {
	select {
	case t.compiling <- struct{}{}:
		defer func() { <-t.compiling }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if t.compiled != nil && t.compiled.IsCurrent() {
		return t.compiled, nil
	}
	language, err := t.host.Language(ctx, t.language)
	if err != nil {
		reason := phrase.New("%s cannot be run: %v", "无法运行%s：%v", t.role, runner.ReasonOf(err))
		return nil, &Failure{Reason: reason, cause: err}
	}
	var program *runner.Program
	if t.signature != nil {
		program, err = language.Compile(ctx, *t.signature, t.sources.Files[t.sources.Main])
	} else {
		program, err = language.CompileWhole(ctx, t.sources, runner.ToolCompileTime)
	}
	if err != nil {
		return nil, err
	}
	if !program.Compiled {
		reason := phrase.New("%s does not compile:\n%s", "%s无法编译：\n%s", t.role, program.Log)
		return nil, &Failure{Reason: reason, Uncompiled: true}
	}
	t.compiled = program
	return program, nil
}

// with lends a session of the compiled program.
func (t *tool) with(ctx context.Context, use func(*runner.Session) error) error {
	program, err := t.compile(ctx)
	if err != nil {
		return err
	}
	session, found := t.host.Take(program)
	if !found {
		session = program.Open(toolMemoryBytes).AllowOutput(toolOutputBytes)
	}
	defer t.host.Keep(program, session, sessionLife)
	return use(session)
}

// execute runs a whole program, and has read look at the result while its output lasts.
func (t *tool) execute(ctx context.Context, e runner.Execution, read func(runner.Ended) error) error {
	e.CPU = toolTime
	return t.with(ctx, func(session *runner.Session) error {
		ended, err := session.Execute(ctx, e)
		if err != nil {
			return err
		}
		return read(ended)
	})
}

// Failure is a fault of one of a problem's own programs. It may quote their
// source, so it is for admins alone, and on purpose is not a phrase.Text.
type Failure struct {
	Reason phrase.Text
	// Uncompiled says that the program does not compile, so no input is to blame.
	Uncompiled bool
	// cause is set if the program's language cannot be used, which may be the host's fault.
	cause error
}

func (f *Failure) Unwrap() error { return f.cause }

func (f *Failure) Error() string { return f.Reason.En }

func (t *tool) failed(outcome runner.Outcome) error {
	message := outcome.Message
	if message.IsZero() {
		message = phrase.New("it exited with code 0, which its convention does not allow", "它以代码 0 退出，而它的约定不允许这样做")
	}
	// The runner takes every program for a solution, which would put the blame in the wrong place.
	if rest, ok := strings.CutPrefix(message.En, "the solution "); ok {
		message.En = "it " + rest
	}
	return &Failure{Reason: phrase.New("%s failed: %s\n%s", "%s运行失败：%s\n%s", t.role, message, outcome.Prints)}
}
