package lang

import (
	"cmp"
	"io/fs"
	"strings"
)

// Sources are the files of a whole program, by name. Main names the one with main.
type Sources struct {
	Main  string
	Files map[string]string
	// Imported names the learner's file, where Main is a problem's own.
	Imported string
}

// OneFile is a program that has no other.
func OneFile(name, source string) Sources {
	return Sources{Main: name, Files: map[string]string{name: source}}
}

// Learners names the file that the learner wrote.
func (s Sources) Learners() string { return cmp.Or(s.Imported, s.Main) }

// Whole is how a toolchain builds and starts a program that has its own main:
// a solution on standard input, or a checker, validator, generator or interactor.
// Nothing is imported for such a program, and it is a new process each time.
//
// It may write ReplyException or ReplyOutOfMemory to descriptor 4, as a driver does.
type Whole struct {
	// Build is as Toolchain.Build. A learner's Main is "solution" with the language's extension.
	Build func(Sources) (Recipe, error)
	// Launch is as Toolchain.Launch. The program's own arguments follow its Args, which may hold MainFile.
	Launch func(memoryBytes int64) Launch
	// ExplainCrash is as Toolchain.ExplainCrash, for standard error.
	ExplainCrash func(prints string) (Crash, bool)
}

// MainFile stands for the path of Sources.Main in an argument of Whole.Launch.
const MainFile = "{main}"

// StarterSolution is the role of the stub of a problem on standard input.
const StarterSolution = "solution"

// Starter returns the template for a role: StarterSolution; "generator", which takes a seed and a size as its
// arguments and prints an input; or "validator", "checker" or "interactor", by the ICPC conventions.
func (l Language) Starter(role string) (source string, ok bool) {
	content, err := fs.ReadFile(l.Starters, "_starters/"+role+l.Extension)
	return string(content), err == nil
}

// Operand keeps a file's name from being read as a flag, or as a file of flags.
func Operand(name string) string {
	if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
		return "./" + name
	}
	return name
}
