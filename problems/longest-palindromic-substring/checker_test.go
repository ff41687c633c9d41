package longestpalindrome

import (
	"fmt"
	"strings"
	"testing"
)

func TestCheckPalindrome(t *testing.T) {
	for actual, want := range map[string]string{
		"noon": "<nil>",
		"deed": "<nil>",
		"abba": "not a substring",
		"oon2": "not a palindrome",
		"ee":   `"noon" at index 1 has length 4`,
		"":     "has length 0",
	} {
		if got := fmt.Sprint(checkPalindrome("xnoon2deed", "noon", actual)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q", actual, got, want)
		}
	}
}
