//go:build outside

package check_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The variable names the folder tests/default_validator_tests of Kattis's problemtools, which is not kept here.
func TestOutsideCasesOfTheDefaultValidator(t *testing.T) {
	root := os.Getenv("DUIPAI_VALIDATOR_CASES")
	folders, _ := filepath.Glob(filepath.Join(root, "test_*"))
	if len(folders) == 0 {
		t.Fatalf("DUIPAI_VALIDATOR_CASES is %q, which has no cases", root)
	}
	for _, folder := range folders {
		read := func(name string) string {
			content, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil && name != "args.txt" {
				t.Fatal(err)
			}
			return string(content)
		}
		want := map[string]string{"42": "AC", "43": "WA"}[strings.TrimSpace(read("expected_exit_code.txt"))]
		if got, reason := verdict(t, comparison(t, "icpc "+read("args.txt")), read("judge.ans"), read("user.out")); got != want {
			t.Errorf("%s is %s (%s), want %s", filepath.Base(folder), got, reason, want)
		}
	}
}
