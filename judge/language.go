package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"golang.org/x/sync/errgroup"
)

// mendingPace is how often KeepMending looks. Each language says for itself when it is worth another try.
const mendingPace = time.Second

// Language is a language as this host has it.
type Language struct {
	ID, Name, Extension, Version string
	// Command shows the flags with which solutions are compiled or run.
	Command string
	// Notes tell learners what is imported for them, and the like, in Markdown.
	Notes phrase.Text
	// TimeFactor multiplies a problem's time limit; ExtraMemoryMiB is added to its memory limit.
	TimeFactor     float64
	ExtraMemoryMiB int
	// WholeOnly says that it cannot solve a function or a class; see Unfit.
	WholeOnly bool
	// Offered is false while the toolchain is missing or has yet to get over a failed first self-test. A language that
	// breaks later stays on offer, and solutions in it wait, as they do while Warm is still preparing it.
	Offered bool
	// Fault says why nothing in it can be judged now.
	Fault phrase.Text
	// Remedy says how to install the language, or an optional part that is missing.
	Remedy phrase.Text
}

// Limits returns a problem's limits with this language's allowance.
func (l Language) Limits(p *problem.Problem) problem.Limits {
	return l.allow(p.Limits)
}

func (l Language) allow(limits problem.Limits) problem.Limits {
	if limits.MemoryMiB += l.ExtraMemoryMiB; !limits.Uniform {
		limits.Time = time.Duration(float64(limits.Time) * l.TimeFactor)
	}
	return limits
}

// Languages lists every known language in display order, offered or not. The
// first call waits for toolchains to be located.
func (j *Judge) Languages(context.Context) []Language {
	languages := slices.Clone(j.described())
	for i := range languages {
		languages[i].reflect(j.languages[i].Condition())
		if advice, exists := j.checksAdvice.Load(languages[i].ID); exists {
			languages[i].Remedy = phrase.Join("\n", languages[i].Remedy, advice.(phrase.Text))
		}
	}
	return languages
}

// describeAll also has the toolchains looked for, all at once.
func (j *Judge) describeAll() []Language {
	languages := make([]Language, len(j.languages))
	var locating sync.WaitGroup
	for i, language := range j.languages {
		languages[i] = describe(language)
		locating.Go(func() { language.Condition() })
	}
	locating.Wait()
	return languages
}

// describe gives what does not depend on this host.
func describe(l *runner.Language) Language {
	return Language{
		ID: l.ID, Name: l.Name, Extension: l.Extension, Command: l.Command, Notes: l.AllNotes(),
		TimeFactor: l.TimeFactor, ExtraMemoryMiB: l.ExtraMemoryMiB, Remedy: l.Remedy, WholeOnly: l.WholeOnly(),
	}
}

func (l *Language) reflect(condition runner.Condition) {
	l.Fault = condition.Fault
	if condition.Toolchain == nil {
		return
	}
	l.Version = condition.Toolchain.Version
	l.Offered = l.Fault.IsZero() || condition.HasWorked
	if l.Fault.IsZero() {
		l.Remedy = condition.Toolchain.Advice
	}
}

// Trouble names the fault of a language whose toolchain this host has or had. It is zero for any other.
func (l Language) Trouble() phrase.Text {
	if l.Fault.IsZero() || l.Version == "" {
		return phrase.Text{}
	}
	return runner.Unavailable(l.Name, l.Fault)
}

// Warm prepares the caches of every language and runs its self-test. That takes
// about a minute on a new machine, so a server calls it in a goroutine.
func (j *Judge) Warm(ctx context.Context) {
	if j.host == nil {
		return
	}
	var warming errgroup.Group
	warming.SetLimit(2)
	for _, language := range j.languages {
		warming.Go(func() error {
			if language.Condition().Toolchain == nil {
				return nil
			}
			if err := language.Examine(ctx); err != nil && ctx.Err() == nil {
				j.logger.Warn("a language is not offered", "language", language.ID, "cause", err)
				return nil
			}
			j.testChecks(ctx, language)
			return nil
		})
	}
	_ = warming.Wait()
}

// KeepMending tries the languages that have a fault again and again, until ctx ends.
// It calls changed whenever one has broken or has come back.
func (j *Judge) KeepMending(ctx context.Context, changed func()) {
	if j.host == nil {
		return
	}
	known := j.Languages(ctx)
	for {
		select {
		case <-time.After(mendingPace):
		case <-ctx.Done():
			return
		}
		for i, language := range j.languages {
			isSound := language.Ready(ctx) == nil
			if ctx.Err() != nil || isSound == known[i].Fault.IsZero() {
				continue
			}
			known[i].Fault = language.Condition().Fault
			j.logger.Info("the state of a language has changed", "language", language.ID, "available", isSound)
			changed()
		}
	}
}

// usable returns a language in which this host can judge, or says why it cannot.
func (j *Judge) usable(ctx context.Context, id string) (*runner.Language, error) {
	if j.host == nil {
		isolation := j.Isolation()
		return nil, fmt.Errorf("%s %s", isolation.Summary.En, isolation.Remedy.En)
	}
	at := slices.IndexFunc(j.languages, func(l *runner.Language) bool { return l.ID == id })
	if at < 0 {
		return nil, fmt.Errorf("there is no language %q", id)
	}
	language := j.languages[at]
	err := language.Ready(ctx)
	if fault, ok := errors.AsType[*HostError](err); ok && language.Condition().Toolchain == nil {
		return nil, &HostError{Cause: phrase.New("%s. %s", "%s。%s", fault.Cause, language.Remedy), NotInstalled: true}
	}
	return language, err
}

// Unfit says why a language cannot solve a problem of that kind. It is zero if it can, and for an unknown language.
func Unfit(language string, p *problem.Problem) phrase.Text {
	l, ok := registry.Find(language)
	if !ok || !l.WholeOnly() || p.Signature.IsStreams() {
		return phrase.Text{}
	}
	return lang.Unfit(l.Name)
}

// Stub returns the code that a learner starts from. ok is false for a language that is unknown or unfit.
func Stub(language string, p *problem.Problem) (stub string, ok bool) {
	l, ok := registry.Find(language)
	switch {
	case !ok, !Unfit(language, p).IsZero():
		return "", false
	case p.Frames[language].Stub != "":
		return p.Frames[language].Stub, true
	case p.Signature.IsStreams():
		return l.Starter(lang.StarterSolution)
	default:
		return l.Functions.Stub(p.Signature), true
	}
}

// Starter returns a template of a problem's "generator", "validator", "checker" or "interactor",
// the last three by the ICPC conventions. It is empty when there is none.
func Starter(language, role string, p *problem.Problem) (string, error) {
	l, known := registry.Find(language)
	if !known {
		return "", nil
	}
	source, exists := l.Starter(role)
	if !exists || p.Signature.IsStreams() || role == "interactor" {
		return source, nil
	}
	if l.FitStarter != nil {
		return l.FitStarter(role, p)
	}
	fitting, _ := registry.First(func(l lang.Language) bool { return l.FitStarter != nil })
	return fmt.Sprintf(
		"%[1]s Adapt this: it is written for plain numbers, but this problem's inputs and answers are JSON, "+
			"as in its examples.\n"+
			"%[1]s An input has a line for each of %s. The %s template fits as it is.\n\n%s",
		l.Comment, lang.InputLines(p.Signature), fitting.Name, source), nil
}

// IsCheckable reports whether a language has a checked build, though this host may lack its tools.
func IsCheckable(language string) bool {
	l, ok := registry.Find(language)
	return ok && l.Checkable
}

// LanguageOfFile returns the id of the language that a file name's extension stands for.
func LanguageOfFile(name string) (language string, ok bool) { return registry.OfFile(name) }
