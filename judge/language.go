package judge

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"golang.org/x/sync/errgroup"
)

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
	// Offered is false when the toolchain is missing or has failed its self-test.
	// While Warm is still preparing a language, solutions in it wait.
	Offered bool
	// Fault says why it is not offered.
	Fault string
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
	languages := slices.Clone(j.located())
	for i := range languages {
		languages[i] = j.afterSelfTest(languages[i])
	}
	return languages
}

func (j *Judge) locateAll() []Language {
	languages := make([]Language, len(j.languages))
	var locating sync.WaitGroup
	for i, language := range j.languages {
		locating.Go(func() { languages[i] = locate(language) })
	}
	locating.Wait()
	return languages
}

func locate(l *runner.Language) Language {
	language := Language{
		ID: l.ID, Name: l.Name, Extension: l.Extension, Command: l.Command, Notes: l.AllNotes(),
		TimeFactor: l.TimeFactor, ExtraMemoryMiB: l.ExtraMemoryMiB, Remedy: l.Remedy,
	}
	toolchain, err := l.Toolchain()
	if err != nil {
		language.Fault = err.Error()
		return language
	}
	language.Version, language.Offered, language.Remedy = toolchain.Version, true, toolchain.Advice
	return language
}

// afterSelfTest withdraws a language that has failed it.
func (j *Judge) afterSelfTest(language Language) Language {
	if failure, failed := j.failedSelfTests.Load(language.ID); failed {
		installed, _ := registry.Find(language.ID)
		language.Offered, language.Fault, language.Remedy = false, fmt.Sprint(failure), installed.Remedy
	}
	return language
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
			if _, err := language.Toolchain(); err == nil {
				j.selfTest(ctx, language)
			}
			return nil
		})
	}
	_ = warming.Wait()
}

func (j *Judge) selfTest(ctx context.Context, language *runner.Language) {
	switch err := language.RunSelfTest(ctx); {
	case err == nil:
		j.failedSelfTests.Delete(language.ID)
	case ctx.Err() == nil:
		j.failedSelfTests.Store(language.ID, err)
		j.logger.Warn("a language is not offered", "language", language.ID, "cause", err)
	}
}

// usable returns a language in which this host can judge, or says why it cannot.
func (j *Judge) usable(id string) (*runner.Language, error) {
	if j.host == nil {
		isolation := j.Isolation()
		return nil, fmt.Errorf("%s %s", isolation.Summary.En, isolation.Remedy.En)
	}
	for _, language := range j.languages {
		if language.ID != id {
			continue
		}
		if described := j.afterSelfTest(locate(language)); !described.Offered {
			return nil, fmt.Errorf("%s is not available: %s. %s", described.Name, described.Fault, described.Remedy.En)
		}
		return language, nil
	}
	return nil, fmt.Errorf("there is no language %q", id)
}

// Stub returns the code that a learner starts from. ok is false for an unknown language.
func Stub(language string, p *problem.Problem) (stub string, ok bool) {
	l, ok := registry.Find(language)
	switch {
	case !ok:
		return "", false
	case p.Frames[language].Stub != "":
		return p.Frames[language].Stub, true
	case p.Signature.IsStreams():
		return l.Starter(lang.StarterSolution)
	default:
		return l.Stub(p.Signature), true
	}
}

// Starter returns a working template of an admin's "generator", "validator",
// "checker" or "interactor", the last three by the ICPC conventions. ok is false when there is none.
func Starter(language, role string) (source string, ok bool) {
	if l, ok := registry.Find(language); ok {
		return l.Starter(role)
	}
	return "", false
}

// LanguageOfFile returns the id of the language that a file name's extension stands for.
func LanguageOfFile(name string) (language string, ok bool) {
	for _, l := range registry.All() {
		if strings.EqualFold(l.Extension, filepath.Ext(name)) {
			return l.ID, true
		}
	}
	return "", false
}

// LanguageOfFiled returns the id of a filed solution's language, or "" if it has none.
func LanguageOfFiled(filed problem.Solution) string {
	byName, _ := LanguageOfFile(filed.Name)
	return cmp.Or(filed.Language, byName)
}
