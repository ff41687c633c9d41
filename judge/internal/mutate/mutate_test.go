package mutate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/mutate"
)

func TestMutants(t *testing.T) {
	for line, want := range map[string][]string{
		"x = a < b":                    {"x = a <= b", "x = a > b"},
		"i++; p->q <<= n1":             nil,
		"y = 1 - 0":                    {"y = 2 - 0", "y = 0 - 0", "y = 1 + 0", "y = 1 - 1", "y = 1 - (-1)"},
		"  if f(a, b) and order[c:d]:": {"if f(a, b) or order[c:d]:", "if order[c:d]:", "if f(a, b) :"},
		"while (p && (q)) {":           {"while (p || (q)) {", "while ( (q)) {", "while (p ) {"},
	} {
		// The first line stands for a comment, which code has blanked.
		source, code := "1 < 2\n"+line+"\n", "     \n"+line+"\n"
		var got []string
		for _, m := range mutate.All(source, code) {
			got = append(got, m.After)
			if lines := strings.Split(m.Source, "\n"); m.Line != 2 || lines[0] != "1 < 2" || strings.TrimSpace(lines[1]) != m.After {
				t.Errorf("%+v does not describe its source", m)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}
