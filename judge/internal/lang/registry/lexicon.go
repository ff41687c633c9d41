package registry

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

const (
	cKeywords = `auto bool break case char const continue default do double else enum extern false float for goto if inline int long
		register return short signed sizeof static struct switch true typedef union unsigned void volatile while`
	cImports = `#[ \t]*include\b[^\n]*`
)

// Lexicons has an entry for the id of each language in All.
func Lexicons() map[string]lang.Lexicon {
	return map[string]lang.Lexicon{
		"python": lexicon(`(?m)^[ \t]*(?:from[ \t]+[\w.]+[ \t]+)?import\b[ \t]*(?:\([^()]*\)|[^\n;]*)`,
			`False None True and as assert async await break class continue def del elif else except finally for from global if import in is
			lambda nonlocal not or pass raise return try while with yield`),
		"cpp": lexicon(cImports+`|\busing\s+namespace\s+\w+`, cKeywords+` and catch class constexpr decltype delete explicit friend mutable
			namespace new noexcept not nullptr operator or private protected public static_cast template this throw try typename using virtual`),
		"java": lexicon(`\b(?:import|package)\s[\w.*\s]*`,
			`abstract assert boolean break byte case catch char class continue default do double else enum extends false final finally float for if
			implements instanceof int interface long new null private protected public return short static super switch synchronized this throw
			throws true try void while`),
		"javascript": lexicon(`\bimport\s[\w\s,*{}$]*?\bfrom\b`,
			`await break case catch class const continue default delete do else export extends false finally for function if in instanceof let new
			null return static super switch this throw true try typeof var void while yield`),
		"go": lexicon(`\bpackage\s+\w+|\bimport\b(?:\s*\([^()]*\))?`,
			`break case chan const continue default defer else fallthrough for func go goto if interface map range return select struct switch type var`),
		"c": lexicon(cImports, cKeywords),
		"rust": lexicon(`\buse\s[\w:,*{}\s]*`,
			`Self as break const continue crate dyn else enum false fn for if impl in let loop match mod move mut pub ref return self static struct
			super trait true type unsafe where while`),
	}
}

func lexicon(imports, keywords string) lang.Lexicon {
	return lang.Lexicon{Keywords: strings.Fields(keywords), Imports: regexp.MustCompile(imports)}
}
