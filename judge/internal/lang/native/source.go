package native

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// What C and C++ share of their lexicons.
const (
	Includes = `#[ \t]*include\b[^\n]*`
	Keywords = `auto bool break case char const continue default do double else enum extern false float for goto if inline int long
		register return short signed sizeof static struct switch true typedef union unsigned void volatile while`
)

// IO is how C and C++ read, print and flush.
func IO() lang.IO {
	return lang.IO{
		Reads:   regexp.MustCompile(`\b(?:scanf|getchar|f?gets|f?getc|getline)\s*\(|\bcin\s*>>`),
		Prints:  regexp.MustCompile(`\b(?:f?print(?:f|ln)?|puts|putchar|cout|write)\b`),
		Flushes: regexp.MustCompile(`\bendl\b|setv?buf|unitbuf`),
	}
}

// PosixNames are free for a program's globals by the standards of C and C++, yet glibc's headers declare them.
const PosixNames = "y0 y1 yn j0 j1 jn gamma finite " +
	"index rindex link unlink pipe dup access alarm pause nice fork kill select"

// PosixClash is a pattern of what GCC prints for a global with one of PosixNames.
func PosixClash() string {
	return `error: '(?:.*\W)?(?:` + strings.ReplaceAll(PosixNames, " ", "|") + `)\b.*' redeclared as different kind of`
}

var (
	conditional = regexp.MustCompile(`^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b\s*(!?)\s*(defined)?[\s(]*(\w*)[\s)]*(.*)`)
	macro       = regexp.MustCompile(`(?m)^\s*#\s*define\s+(\w+)`)
	inclusion   = regexp.MustCompile(`(?m)^In file included from driver\.\w+:\d+:\n|,\n\s+from driver\.\w+:\d+`)
)

// branch is the state of an open conditional.
type branch struct{ dropped, earlierTaken bool }

// Active blanks the directives of code, and the branches that the preprocessor
// plainly drops, such as a ListNode kept under #ifdef LOCAL.
func Active(code string) string {
	defined := map[string]bool{"ONLINE_JUDGE": true, "__cplusplus": true, "__GNUC__": true}
	var kept strings.Builder
	var open []branch
	continued := false
	for line := range strings.Lines(code) {
		if m := conditional.FindStringSubmatch(line); m != nil {
			open = follow(open, m[1], isFalse(m, defined))
		}
		isDropped := slices.ContainsFunc(open, func(b branch) bool { return b.dropped })
		if m := macro.FindStringSubmatch(line); m != nil && !isDropped {
			defined[m[1]] = true
		}
		text, trimmed := []byte(line), strings.TrimSpace(line)
		isDirective := continued || strings.HasPrefix(trimmed, "#")
		if isDropped || isDirective {
			lang.Blank(text)
		}
		continued = isDirective && strings.HasSuffix(trimmed, `\`)
		kept.Write(text)
	}
	return kept.String()
}

// isFalse takes a match of conditional. A condition that is not plain counts as true.
func isFalse(m []string, defined map[string]bool) bool {
	directive, negated, asksDefined, operand, rest := m[1], m[2] == "!", m[3] != "", m[4], m[5]
	if directive == "ifdef" || directive == "ifndef" || asksDefined && rest == "" {
		return defined[operand] == (directive == "ifndef" || negated)
	}
	return operand == "0" && rest == "" && !negated
}

func follow(open []branch, directive string, isFalse bool) []branch {
	last := len(open) - 1
	switch {
	case strings.HasPrefix(directive, "if"):
		return append(open, branch{dropped: isFalse})
	case last < 0:
		return open
	case directive == "endif":
		return open[:last]
	default:
		taken := open[last].earlierTaken || !open[last].dropped
		open[last] = branch{dropped: taken || isFalse, earlierTaken: taken}
		return open
	}
}

// Macros lists the names that code defines with #define.
func Macros(code string) []string { return lang.Groups(macro, code, -1) }

// Defines reports whether top-level code defines a struct or a class of that name.
func Defines(topLevel, name string) bool {
	return regexp.MustCompile(`\b(?:struct|class)\s+` + name + `\b[^;(){}*=]*\{`).MatchString(topLevel)
}

// Undefine withdraws the macros of code, such as "#define int long long", before the driver's part.
func Undefine(code string) string {
	var directives strings.Builder
	for _, name := range Macros(code) {
		directives.WriteString("#undef " + name + "\n")
	}
	return directives.String()
}

// withoutInclusions drops the notes that the solution was included by the driver.
func withoutInclusions(log string) string { return inclusion.ReplaceAllString(log, "") }
