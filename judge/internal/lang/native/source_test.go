package native

import (
	"strings"
	"testing"
)

func TestActiveKeepsWhatThePreprocessorKeeps(t *testing.T) {
	for code, want := range map[string]string{
		"#ifdef LOCAL\na\n#else\nb\n#endif\nc":                      "b c",
		"#ifndef ONLINE_JUDGE\na\n#endif\nb":                        "b",
		"#define LOCAL\n#if defined(LOCAL)\na\n#else\nb\n#endif":    "a",
		"#if 0\na\n#elif 0\nb\n#elif 1\nc\n#elif 1\nd\n#else\ne":    "c",
		"#if 0\n#if 1\na\n#else\nb\n#endif\n#endif\nc":              "c",
		"#if !0\na\n#endif\n#if !defined(LOCAL)\nb\n#endif\n#endif": "a b",
		"#define OPEN \\\n  { \\\n  a\nb":                           "b",
	} {
		active := Active(code)
		if got := strings.Join(strings.Fields(active), " "); got != want || len(active) != len(code) {
			t.Errorf("%q became %q, want %q in place", code, active, want)
		}
	}
}
