package rust

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// A program can write any message, with any place in it.
func TestAnyPanicIsExplainedOnItsLine(t *testing.T) {
	pieces := strings.Fields(`a [ ] ( ) . .. = unwrap() expect("x") next() get(&k) 中 " / 0 fn`)
	words := []string{
		"index out of bounds: the len is 0 but the index is 18446744073709551615", "x", "no entry found for key",
		"range end index 99999999999999999999999 out of range for slice of length 2", "Out of bounds access",
		"called `Option::unwrap()` on a `None` value", "attempt to divide by zero", "slice index starts at 2 but ends at 1",
	}
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 12).Draw(t, "line"), "")
		message := fmt.Sprintf("panicked at solution.rs:2:%d: %s",
			rapid.IntRange(0, 20).Draw(t, "column"), rapid.SampledFrom(words).Draw(t, "words"))
		found := explain(lang.Failure{File: "solution.rs", Source: "\n" + line, Crashed: true, Message: message})
		if len(found) != 1 || found[0].Line != 2 || strings.Contains(found[0].Message.En+found[0].Message.Zh, "%!") {
			t.Fatalf("found %+v", found)
		}
	})
}
