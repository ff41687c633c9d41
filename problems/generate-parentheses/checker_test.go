package generateparentheses

import (
	"strings"
	"testing"
)

func TestReasons(t *testing.T) {
	expected := []string{"(())", "()()"}
	if err := checkStrings(2, expected, []string{"()()", "(())"}); err != nil {
		t.Errorf("another order: %v", err)
	}
	for second, want := range map[string]string{
		"())(": "at index 2", "((()": "leaves a parenthesis open", "()": "has length 2", "[()]": "other than parentheses", "(())": `an extra "(())"`,
	} {
		if err := checkStrings(2, expected, []string{"(())", second}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", second, err, want)
		}
	}
}
