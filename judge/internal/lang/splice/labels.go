package splice

import (
	"fmt"
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	jump  = regexp.MustCompile(`\b(?:goto|break|continue)[ \t]+(\w+)`)
	label = regexp.MustCompile(`(?m)(?:^|[;{}])\s*(\w+)\s*:(?:[^:=]|$)`)
)

// names has what the first group of a pattern matches in code.
func names(pattern *regexp.Regexp, code string) map[string]bool {
	found := map[string]bool{}
	for _, match := range pattern.FindAllStringSubmatch(code, -1) {
		found[match[1]] = true
	}
	return found
}

// isEntered reports whether a function jumps into a part of itself, which would always reach the original's branch.
func isEntered(code string, function, part span) bool {
	targets := names(jump, code[function.start:part.start]+"\n"+code[part.end:function.end])
	if len(targets) == 0 {
		return false
	}
	for name := range names(label, code[part.start:part.end]) {
		if targets[name] {
			return true
		}
	}
	return false
}

// withOwnLabels renames the labels that a text defines and uses, as a function may have each only once.
func (d Dialect) withOwnLabels(text string, member int) string {
	if !jump.MatchString(text) {
		return text
	}
	code := d.Syntax.Code(text)
	defined, used := names(label, code), names(jump, code)
	var suffixes []lang.Edit
	mentions := append(label.FindAllStringSubmatchIndex(code, -1), jump.FindAllStringSubmatchIndex(code, -1)...)
	for _, match := range mentions {
		if name := code[match[2]:match[3]]; defined[name] && used[name] {
			suffixes = append(suffixes, lang.Edit{At: match[3], Text: fmt.Sprint("_duipai", member)})
		}
	}
	return lang.Apply(text, suffixes)
}
