package python

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func packaging() lang.Packaging {
	return lang.Packaging{
		ICPC: "python3", Run: `python3 "$here/{main}"`, Interpreters: `python3?|pypy3`,
		Entry: regexp.MustCompile(`__main__`), EntryFiles: []string{"__main__.py", "main.py"},
		Foreign: foreign,
		Recoded: func(source string) string { return codingLine.ReplaceAllString(source, "${1}utf-8") },
	}
}

var (
	codingLine    = regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	python2Line   = regexp.MustCompile(`\A#!.*\b(python|pypy)2`)
	python3Line   = regexp.MustCompile(`\A#!.*\b(python|pypy)3`)
	python2Syntax = regexp.MustCompile(`(?m)^[ \t]*(?:[^#"'\n]*:[ \t]*)?print[ \t]+(?:["'\w]|>>)|` +
		`^[^#\n]*\b(?:raw_input|xrange)\(`)
	python2Shim = regexp.MustCompile(`\b(?:raw_input|xrange)\s*=|def (?:raw_input|xrange)\b`)
	docstring   = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''`)
)

func foreign(source string) string {
	mayBeOld := !python3Line.MatchString(source) && !python2Shim.MatchString(source)
	looksOld := mayBeOld && python2Syntax.MatchString(docstring.ReplaceAllString(source, `""`))
	if looksOld || python2Line.MatchString(source) {
		return "Python 2"
	}
	return ""
}
