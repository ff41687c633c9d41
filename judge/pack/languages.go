package pack

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
)

// otherLanguages names the language of a file that none of ours claims, by extension.
var otherLanguages = map[string]string{
	".py2": "Python 2", ".kt": "Kotlin", ".cs": "C#", ".hs": "Haskell", ".pas": "Pascal", ".dpr": "Pascal", ".pp": "Pascal",
	".rb": "Ruby", ".php": "PHP", ".scala": "Scala", ".ml": "OCaml", ".pl": "Perl/Prolog", ".lisp": "Lisp", ".cl": "Lisp",
	".sh": "shell", ".ts": "TypeScript", ".d": "D", ".fs": "F#", ".swift": "Swift", ".lua": "Lua", ".m": "Objective-C",
	".zig": "Zig", ".nim": "Nim", ".jl": "Julia", ".vb": "Visual Basic", ".f90": "Fortran", ".adb": "Ada", ".cob": "COBOL",
	".ctd": "Checktestdata", ".viva": "VIVA",
}

// languageByID, like the other look-ups, gives a language with an empty id unless we run it.
func languageByID(id string) lang.Language {
	language, _ := registry.Find(id)
	return language
}

func languageNamed(name string) lang.Language {
	language, _ := registry.First(func(l lang.Language) bool { return l.IsCalled(name) })
	return language
}

// languageOfFile tries the extension as it is written first, since .C is not .c.
func languageOfFile(name string) lang.Language {
	for _, wanted := range []string{path.Ext(name), extension(name)} {
		language, found := registry.First(func(l lang.Language) bool { return slices.Contains(l.Extensions(), wanted) })
		if found {
			return language
		}
	}
	return lang.Language{}
}

// languageOfScript goes by the interpreter that a first line of #! names.
func languageOfScript(source string) lang.Language {
	language, _ := registry.First(func(l lang.Language) bool {
		interpreters := l.Packaging.Interpreters
		return interpreters != "" && regexp.MustCompile(`\A#!.*\b(?:`+interpreters+`)`).MatchString(source)
	})
	return language
}

// icpcCode is what the ICPC format calls a language, which need not be one of ours.
func icpcCode(id string) string { return cmp.Or(languageByID(id).Packaging.ICPC, id) }

// foreignDialect names the dialect of a source that its language cannot run, and is otherwise empty.
func foreignDialect(language lang.Language, source string) string {
	if language.Packaging.Foreign == nil {
		return ""
	}
	return language.Packaging.Foreign(source)
}

func isHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc"}, extension(name))
}

// AcceptedSolutions lists those that could be the reference. One file in a quick language comes first.
func AcceptedSolutions(solutions []Solution) []Solution {
	quickFirst := slices.SortedStableFunc(slices.Values(registry.All()), func(a, b lang.Language) int {
		return cmp.Or(cmp.Compare(a.TimeFactor, b.TimeFactor), a.Packaging.Rank-b.Packaging.Rank)
	})
	rank := func(s Solution) int {
		speed := slices.IndexFunc(quickFirst, func(l lang.Language) bool { return l.ID == s.Language })
		return speed + min(len(s.Files)-1, 1)*len(quickFirst)
	}
	accepted := slices.DeleteFunc(slices.Clone(solutions), func(s Solution) bool {
		return !slices.Equal(s.Permitted, []string{"AC"}) || strings.HasPrefix(s.Name, "partially")
	})
	slices.SortStableFunc(accepted, func(a, b Solution) int { return rank(a) - rank(b) })
	return accepted
}

func chooseReference(solutions []Solution) *Program {
	accepted := AcceptedSolutions(solutions)
	if len(accepted) == 0 {
		return nil
	}
	return &Program{Language: accepted[0].Language, Files: slices.Clone(accepted[0].Files)}
}
