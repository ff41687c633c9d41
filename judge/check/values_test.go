package check_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestValues(t *testing.T) {
	for _, c := range []struct{ spec, expected, actual, want string }{
		{"", `["a","b"]`, `["a","b"]`, ""},
		{"exact", `["a","b"]`, `["b","a"]`, `at index [0], expected "a", but got "b"`},
		{"any-order", `[["a","b"],[]]`, `[[],["a","b"]]`, ""},
		{"any-order", `[["a","b"]]`, `[["b","a"]]`, `the answer lacks one ["a","b"]`},
		{"any-order", `["a","b","b"]`, `["b","a","a"]`, `the answer has an extra "a"`},
		{"any-order", `[]`, `[true]`, `the answer has an extra true`},
		{"any-order", `[true,false]`, `[false,true]`, ""},
		{"any-order", `[1,2]`, `[2.000001,1]`, ""},
		{"any-order", `[[1,null,2],[1,2]]`, `[[1,2],[1,null,2]]`, ""},
		{"any-order", `"a"`, `"b"`, `expected "a", but got "b"`},
		{"any-order", `[null,["a","b"],"c"]`, `[null,["b","a"],"c"]`, ""},
		{"any-order", `[null,"a","b"]`, `[null,"b","a"]`, `at index [1], expected "a", but got "b"`},
		{"any-order-deep", `[["a","d"],["b","c"]]`, `[["c","b"],["d","a"]]`, ""},
		{"any-order-deep", `[["a","d"],["b","c"]]`, `[["a","b"],["c","d"]]`, `the answer has an extra ["a","b"]`},
		{"tolerance 0.01", `[1000,0]`, `[1009,-0.01]`, ""},
		{"tolerance 1e-9", `1`, `1.0000001`, `expected 1.0, but got 1.0000001`},
	} {
		name, flags, _ := strings.Cut(c.spec, " ")
		compare, err := check.Values(name, []string{flags})
		if err != nil {
			t.Fatal(err)
		}
		var expected, actual value.Value
		if json.Unmarshal([]byte(c.expected), &expected) != nil || json.Unmarshal([]byte(c.actual), &actual) != nil {
			t.Fatalf("%+v is not JSON", c)
		}
		before, got := value.Format(actual), ""
		if err := compare(expected, actual); err != nil {
			got = err.Error()
		}
		if got != c.want || value.Format(actual) != before {
			t.Errorf("%s: %s against %s gives %q and leaves %s, want %q", c.spec, c.actual, c.expected, got, value.Format(actual), c.want)
		}
	}
}

func TestEveryChoiceOfValuesRejectsWhatIsNoNumber(t *testing.T) {
	for _, choice := range check.Menu(false) {
		var flags []string
		if choice.TakesFlags {
			flags = []string{"1e9"}
		}
		compare, err := check.Values(choice.Name, flags)
		if err != nil {
			t.Fatal(err)
		}
		for actual, accepted := range map[float64]bool{math.NaN(): false, math.Inf(1): false, math.Copysign(0, -1): true} {
			if err := compare([]value.Value{0.0}, []value.Value{actual}); (err == nil) != accepted {
				t.Errorf("%s: %v against 0 gives %v", choice.Name, actual, err)
			}
		}
	}
}

func TestValuesRefusesWhatItDoesNotKnow(t *testing.T) {
	for _, spec := range []string{"icpc", "exact 1", "tolerance", "tolerance x", "tolerance 1 2"} {
		name, flags, _ := strings.Cut(spec, " ")
		if _, err := check.Values(name, []string{flags}); err == nil {
			t.Errorf("%s is taken", spec)
		}
	}
}
