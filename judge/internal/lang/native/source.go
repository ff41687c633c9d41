package native

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	conditional = regexp.MustCompile(`^\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b\s*(!?)\s*(defined)?[\s(]*(\w*)[\s)]*(.*)`)
	macro       = regexp.MustCompile(`(?m)^\s*#\s*define\s+(\w+)`)
	inclusion   = regexp.MustCompile(`(?m)^In file included from driver\.\w+:\d+:\n|,\n\s+from driver\.\w+:\d+`)
)

// Active blanks the directives of code, and the branches that the preprocessor
// plainly drops, such as a ListNode kept under #ifdef LOCAL.
func Active(code string) string {
	defined := map[string]bool{"ONLINE_JUDGE": true, "__cplusplus": true, "__GNUC__": true}
	var kept strings.Builder
	var dropped []bool // One for each open conditional.
	for line := range strings.Lines(code) {
		text := []byte(line)
		last := len(dropped) - 1
		if m := conditional.FindStringSubmatch(line); m != nil {
			switch directive := m[1]; {
			case directive == "endif" && last >= 0:
				dropped = dropped[:last]
			case (directive == "else" || directive == "elif") && last >= 0:
				dropped[last] = !dropped[last]
			case directive == "ifdef" || directive == "ifndef" || directive == "if" && m[3] != "" && m[5] == "":
				dropped = append(dropped, defined[m[4]] == (directive == "ifndef" || m[2] == "!"))
			case directive == "if":
				dropped = append(dropped, m[4] == "0" && m[5] == "")
			}
		}
		isDropped := slices.Contains(dropped, true)
		if m := macro.FindStringSubmatch(line); m != nil && !isDropped {
			defined[m[1]] = true
		}
		if isDropped || strings.HasPrefix(strings.TrimSpace(line), "#") {
			lang.Blank(text)
		}
		kept.Write(text)
	}
	return kept.String()
}

// Defines reports whether top-level code defines a struct or a class of that name.
func Defines(topLevel, name string) bool {
	return regexp.MustCompile(`\b(?:struct|class)\s+` + name + `\b[^;(){}*=]*\{`).MatchString(topLevel)
}

// Undefine withdraws the macros of code, such as "#define int long long", before the driver's part.
func Undefine(code string) string {
	var directives strings.Builder
	for _, m := range macro.FindAllStringSubmatch(code, -1) {
		directives.WriteString("#undef " + m[1] + "\n")
	}
	return directives.String()
}

// tidyLog drops the notes that the solution was included by the driver.
func tidyLog(log string) string { return inclusion.ReplaceAllString(log, "") }
