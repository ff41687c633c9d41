package config

import (
	"fmt"
	"maps"
	"strings"
	"testing"
)

func TestYAML(t *testing.T) {
	v, err := YAML("base: &b {time: 1e-6, flags: a b}\nuse:\n\t<<: *b\n\ttime:\u00a0007\nnone:\nloop: &l [*l]\n")
	got := fmt.Sprint(v.Get("use").Get("time"), v.Get("use").Get("flags").Words(), v.Get("none").Exists(), v.Get("x").Get("y").List(), len(v.Get("loop").List()), err)
	if want := "007 [a b] false [] 1 <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOddSpacingIsMendedOutsideBlocksOfText(t *testing.T) {
	v, err := YAML("content: |\n  if x:\n  \ty\u00a0z\n\n  end\nlimits:\n\u00a0 memory: 64\nmore:\n  \tsize: \"1\"\u00a0\n")
	got := fmt.Sprintf("%q %s %s %v", v.Get("content"), v.Get("limits").Get("memory"), v.Get("more").Get("size"), err)
	if want := `"if x:\n\ty\u00a0z\n\nend" 64 1 <nil>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestINI(t *testing.T) {
	for text, want := range map[string]map[string]string{
		"[section]\n; a = 1\nName = \"A = \\\"B\\\"; C\" ; why": {"name": `A = "B"; C`},
		"timelimit=2 ; seconds\nx=3;s\ncolor='#fff'\n":          {"timelimit": "2", "x": "3", "color": "#fff"},
		"# a note\nname = Task #1: C# \\\nx = 'a;b' ; c":        {"name": `Task #1: C# \`, "x": "a;b"},
		"stray words\n= 1\nx = 1\nx = %(x)s":                    {"x": "%(x)s"},
		"":                                                      {},
	} {
		if got, err := INI(text); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if got, err := INI("name = \"open\ntimelimit = 2\n"); err == nil {
		t.Errorf("an open quote gave %q", got)
	}
}

func FuzzINI(f *testing.F) {
	f.Add("a = 'b'\n;c\n[s]\n\"d\"=`e`")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := INI("first = 'x'\n" + text)
		if err == nil && got["first"] != "x" && !strings.Contains(strings.ToLower(text), "first") {
			t.Errorf("later lines changed the first to %q", got["first"])
		}
	})
}
