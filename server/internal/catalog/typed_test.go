package catalog

import "testing"

func TestTypedTextIsTheSameHoweverItsLinesEnd(t *testing.T) {
	const want = "4 10\n\n7 \n"
	for _, typed := range []string{want, "4 10\r\n\r\n7 \r\n", "4 10\r\r7 \r", "\ufeff4 10\r\n\n7 \r"} {
		if got, err := CleanText("input", typed, 100); got != want || err != nil {
			t.Errorf("%q became %q (%v), want %q", typed, got, err, want)
		}
	}
}
