package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	for _, c := range []struct{ older, newer, want string }{
		{"a\nb\n", "\ufeffa\r\nb", "1,1 a|2,2 b|"},
		{"x = 1\nif a < b:\n", "x = 1\nif a <= b:\n", "1,1 x = 1|2,0 if a < b:|0,2 if a <[=] b:|"},
		{"  总数 = left\n", "    总数 = right\n", "1,0 [  ]总数 = [left]|0,1 [    ]总数 = [right]|"},
		{"one\n", "for(;;)\n", "1,0 one|0,1 for(;;)|"},
		{"", "a\n\n", "0,1 a|0,2 |"},
	} {
		var got strings.Builder
		for _, line := range Compare(c.older, c.newer).Lines {
			fmt.Fprintf(&got, "%d,%d ", line.Old, line.New)
			for _, span := range line.Spans {
				fmt.Fprintf(&got, map[bool]string{true: "[%s]", false: "%s"}[span.Marked], span.Text)
			}
			got.WriteString("|")
		}
		if got.String() != c.want {
			t.Errorf("%q to %q gives %q, want %q", c.older, c.newer, got.String(), c.want)
		}
	}
}

// The long sources go beyond the depth at which the search for the fewest changes gives up.
func TestChangesHoldBothSources(t *testing.T) {
	random, pieces := rand.New(rand.NewPCG(1, 2)), []string{"a", "b ", "(", "数", "\t", "\n", "\n"}
	source := func() string {
		var text strings.Builder
		for range random.IntN(1 << random.IntN(12)) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		return text.String()
	}
	for range 300 {
		older, newer := source(), source()
		changes := Compare(older, newer)
		var before, after []string
		for _, line := range changes.Lines {
			var text strings.Builder
			for _, span := range line.Spans {
				text.WriteString(span.Text)
			}
			if line.Old == len(before)+1 {
				before = append(before, text.String())
			}
			if line.New == len(after)+1 {
				after = append(after, text.String())
			}
		}
		if !slices.Equal(before, linesOf(older)) || !slices.Equal(after, linesOf(newer)) || changes.Added-changes.Removed != len(after)-len(before) {
			t.Fatalf("%q to %q gives %+v", older, newer, changes)
		}
	}
}
