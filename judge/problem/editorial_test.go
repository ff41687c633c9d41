package problem_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
)

func TestParseEditorial(t *testing.T) {
	filed := []problem.Solution{
		{Folder: problem.FiledAccepted, Name: "scan.cpp"}, {Folder: problem.FiledAccepted, Name: "scan.py"},
		{Folder: problem.FiledAccepted, Name: "scan_twice.py"}, {Folder: problem.FiledWrongAnswer, Name: "scan.go"},
	}
	const fenced = "```\n## not a heading\n<!-- code: scan_twice -->\n```"
	const text = "Before.\n\n## Hint\n\nFirst.\n\n## 提示 2\nSecond.\n## Hints at scale\n\n" + fenced + "\n\n<!-- code: scan -->\n"
	want := problem.Editorial{
		Opening: "Before.", Hints: []string{"First.", "Second."},
		Approaches: []problem.Approach{{Title: "Hints at scale", Text: fenced, Code: filed[:2]}},
	}
	if got := problem.ParseEditorial(text, filed); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	want.Approaches[0].Text = strings.ReplaceAll(fenced, "\n", "\r\n")
	if got := problem.ParseEditorial("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), filed); !reflect.DeepEqual(got, want) {
		t.Errorf("as Windows saves it, got %+v", got)
	}
}
