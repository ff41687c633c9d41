package config

import (
	"fmt"
	"maps"
	"testing"
)

func TestYAML(t *testing.T) {
	v, err := YAML("base: &b {time: 1e-6, flags: a b}\nuse:\n\t<<: *b\n\ttime:\u00a0007\nnone:\nloop: &l [*l]\n")
	got := fmt.Sprint(v.Get("use").Get("time"), v.Get("use").Get("flags").Words(), v.Get("none").Exists(), v.Get("x").Get("y").List(), len(v.Get("loop").List()), err)
	if want := "007 [a b] false [] 1 <nil>"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestINI(t *testing.T) {
	got := INI("[section]\n; a = 1\nName = \"A = \\\"B\\\"; C\" ; why\ntimelimit=2 ; seconds\ncolor='#fff'\n")
	if want := map[string]string{"name": `A = "B"; C`, "timelimit": "2", "color": "#fff"}; !maps.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzINI(f *testing.F) {
	f.Add("a = 'b'\n;c\nd=\"")
	f.Fuzz(func(t *testing.T, text string) {
		if got := INI(text + "\nlast = 'x'")["last"]; got != "x" {
			t.Errorf("earlier lines changed the last one to %q", got)
		}
	})
}
