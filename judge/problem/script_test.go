package problem_test

import (
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
)

func TestScript(t *testing.T) {
	for calls, want := range map[string]string{
		`Tally([5,6],"(a)") add(2)  sum()`: `["Tally","add","sum"]` + "\n" + `[[[5,6],"(a)"],[2],[]]`,
		"Tally()":                          `["Tally"]` + "\n[[]]",
	} {
		if got := problem.Script(calls); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAddingCalls(t *testing.T) {
	var calls problem.Calls
	calls.Add("put", 1, []int{2})
	calls.Add("sum")
	if got, want := fmt.Sprint(calls.Then), "[{put [1 [2]]} {sum []}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
