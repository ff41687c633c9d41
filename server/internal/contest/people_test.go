package contest

import (
	"slices"
	"testing"
)

func TestSplitNames(t *testing.T) {
	want := []string{"Mei Li", "王芳", "007"}
	for _, pasted := range []string{
		"Mei Li\n王芳\n007", "\ufeffMei Li\r\n\r\n王芳\r\n007\r\n", "Mei Li\r王芳\r007", "Mei Li\t王芳\t007\t", " Mei Li , 王芳;007",
		"Mei Li，\u3000王芳、007；", `"Mei Li","王芳","007"`, "\u00a0Mei Li\u00a0\n王芳\u200b\n007",
	} {
		if got := SplitNames(pasted); !slices.Equal(got, want) {
			t.Errorf("%q gives %q", pasted, got)
		}
	}
}
