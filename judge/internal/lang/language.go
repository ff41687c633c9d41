package lang

import (
	"context"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Language is a descriptor: all that is known of a language without looking at this host.
type Language struct {
	ID, Name, Extension string
	// Command shows the flags that matter to a learner.
	Command string
	// Notes are for the Help page, in Markdown.
	Notes phrase.Text
	// Remedy says how to install the toolchain.
	Remedy phrase.Text
	// TimeFactor multiplies a problem's time limit; ExtraMemoryMiB is added to its memory limit.
	TimeFactor     float64
	ExtraMemoryMiB int
	// Comment starts a comment that runs to the end of the line.
	Comment string
	Syntax  Syntax
	Lexicon Lexicon
	// SelfTest adds up integers. With Functions it implements total(numbers: int[]) int.
	// Without, it is a whole program that reads one line of them and prints the sum.
	SelfTest string
	// Starters holds _starters/ROLE with the language's extension. Without Functions, StarterSolution is enough.
	Starters fs.FS
	// Locate finds the toolchain. It may run it outside a sandbox, to ask its version and paths.
	// Commands.Locate will do for most languages that have no Functions.
	Locate func(context.Context) (*Toolchain, error)
	// Packaging must have Run.
	Packaging Packaging

	// All that follows is optional.

	// OtherExtensions also tell that a file is in this language. One in capitals counts only in a package.
	OtherExtensions []string
	// Aliases matches what other judges and Markdown's code blocks call it, in lower case. Browsers read it too.
	Aliases   *regexp.Regexp
	Editor    Editor
	Functions Functions
	// FitStarter writes the starter of a generator, a validator or a checker for a function or a class,
	// from its signature and bounds.
	FitStarter func(role string, p *problem.Problem) (string, error)

	// WarmUp is the CPU time that a runtime may spend on a first case, however small, as it loads its library.
	WarmUp time.Duration
	IO     IO
	// Idiom lets diagnosis search for a repair.
	Idiom Idiom
	// Loops finds the loops in the result of Syntax.Code, in the order of their starts.
	Loops func(code string) []Loop
	// Checkable says that it has a Checked build, on a host that has the tools.
	Checkable bool
	// Explain puts a failure in plain words, the surest first. It says nothing rather than guess.
	Explain func(Failure) []finding.Finding
}

// Functions is for a language that can solve functions and classes. Its Toolchain must have Build and Launch.
type Functions struct {
	// Stub writes the starting code, which compiles as it stands.
	Stub func(value.Signature) string
	// WholeNotes end a sentence on how a whole program differs from what Notes say; see AllNotes.
	WholeNotes phrase.Text
	Reserved   Reserved
}

// Reserved are the names, besides the keywords, that a signature cannot have. Each text has spaces between its words.
type Reserved struct {
	Anywhere, Functions, Classes, Methods, Params string
	// LengthSuffixes follow the name of an array in the parameters that the stub adds for its lengths.
	LengthSuffixes string
}

// Editor is what the browser's editor knows. Each text has spaces between its words.
type Editor struct {
	// Mode names a grammar of templates/_scripts/src/editor-modes.ts. With any other, code is plain text.
	Mode string `json:"mode"`
	// Library is offered for completion with the keywords, and Members after a dot.
	Library string `json:"library"`
	Members string `json:"members"`
	// Within has what follows the name of a module or a class.
	Within map[string]string `json:"within,omitempty"`
}

// Packaging is how a language's programs appear in the packages that are imported and exported.
type Packaging struct {
	// ICPC is the language's code in that format, if that is not its id.
	ICPC string
	// Build and Run are the lines of shell with which another judge builds and starts an exported tool.
	// {folder} is the tool's, {main} its main file, {class} that file's stem, and {sources} all its sources.
	Build, Run string
	// Entry matches the source in which a program starts. EntryFiles are the names of such a source,
	// where no linker finds it.
	Entry      *regexp.Regexp
	EntryFiles []string
	// Compilers and Interpreters are patterns of the commands that a package's build and run scripts may call.
	Compilers, Interpreters string
	// LikeC says that a source takes the -D options of a build script, and that a second Entry would not link.
	LikeC bool
	// Rank orders languages of one TimeFactor when an import chooses its reference. The lowest comes first.
	Rank int
	// Foreign names a dialect that cannot be run, such as Python 2, if a source is in one.
	Foreign func(source string) string
	// Recoded mends a source that declares its encoding, once it has been turned into UTF-8.
	Recoded func(source string) string
}

// IO has the patterns of calls that read, print and flush, by which diagnosis finds the line of a slip.
type IO struct {
	Reads, Prints *regexp.Regexp
	// Flushes is needed only for the ways that lack the word "flush".
	Flushes *regexp.Regexp
}

// Matches reports whether an optional pattern is there, and matches.
func Matches(pattern *regexp.Regexp, text string) bool {
	return pattern != nil && pattern.MatchString(text)
}

// Extensions lists them all, the usual one first.
func (l Language) Extensions() []string {
	return slices.Concat([]string{l.Extension}, l.OtherExtensions)
}

// IsCalled reports whether a name is the language's id or one of its aliases.
func (l Language) IsCalled(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return name == l.ID || Matches(l.Aliases, name)
}

// WholeOnly reports whether the language is only for programs that have their own main.
func (l Language) WholeOnly() bool { return l.Functions.Stub == nil }

// Unfit is the refusal of a function or a class in a language that is WholeOnly.
func Unfit(name string) phrase.Text {
	return phrase.New(
		"%s is only for problems on standard input, and this one asks for a function or a class; "+
			"choose another language",
		"%s 只能用于读取标准输入的题目，而本题要求实现函数或类；请换一种语言", name)
}

// AllNotes are Notes, and then what holds for whole programs.
func (l Language) AllNotes() phrase.Text {
	if l.WholeOnly() {
		return phrase.New("%s\n\nIt is offered only where a problem asks for a whole program.",
			"%s\n\n该语言只用于要求提交完整程序的题目。", l.Notes)
	}
	return phrase.New("%s\n\nWhere a problem asks for a whole program, %s", "%s\n\n若题目要求提交完整程序：%s",
		l.Notes, l.Functions.WholeNotes)
}
