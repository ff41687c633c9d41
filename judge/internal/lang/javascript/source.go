package javascript

import (
	"regexp"
	"strings"
)

var (
	moduleKeyword = regexp.MustCompile(`(?m)(?:^|[;}])[ \t]*\b(import|export)\b`)
	importFrom    = regexp.MustCompile(`^import\s*([\w$\s,{}*]+?)\s*\bfrom\s*("[^"\n]*"|'[^'\n]*')`)
	exportNamed   = regexp.MustCompile(`^(export\s+(?:default\s+)?)(?:(?:async\s+)?function\b[\s*]*[\w$]|(?:class|const|let|var)\s+[\w${\[])`)
	exportDefault = regexp.MustCompile(`^export\s+default\b`)
	exportList    = regexp.MustCompile(`^export\s*\{[^}]*\}`)
	alias         = regexp.MustCompile(`\s+as\s+`)
)

// toScript rewrites import and export as CommonJS. Every line keeps its number.
func toScript(source string) string {
	if strings.HasPrefix(source, "#!") {
		source = "//" + source[2:]
	}
	var script strings.Builder
	done := 0
	for _, match := range moduleKeyword.FindAllStringSubmatchIndex(syntax.Code(source), -1) {
		start := match[2]
		if start < done {
			continue
		}
		old, replacement := rewrite(source[start:])
		script.WriteString(source[done:start] + replacement + strings.Repeat("\n", strings.Count(old, "\n")))
		done = start + len(old)
	}
	// Without its last line break, an unexpected end is shown on a line that exists.
	return strings.TrimRight(script.String()+source[done:], " \t\n")
}

// rewrite returns the module syntax that starts text, if any, and one line to stand for it.
func rewrite(text string) (old, replacement string) {
	if match := importFrom.FindStringSubmatch(text); match != nil {
		whole, names, hasNames := strings.Cut(strings.Join(strings.Fields(match[1]), " "), "{")
		required := " = require(" + match[2] + ");"
		if whole = strings.Trim(whole, ", "); whole != "" {
			replacement = "const " + whole[strings.LastIndexByte(whole, ' ')+1:] + required
		}
		if hasNames {
			replacement += "const {" + alias.ReplaceAllString(names, ": ") + required
		}
		return match[0], replacement
	}
	if match := exportNamed.FindStringSubmatch(text); match != nil {
		return match[1], strings.Repeat(" ", len(match[1]))
	}
	if old = exportDefault.FindString(text); old != "" {
		return old, "module.exports ="
	}
	return exportList.FindString(text), ""
}
