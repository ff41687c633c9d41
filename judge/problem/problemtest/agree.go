package problemtest

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Agree demands that the checker accepts the answers of bruteForce, on the problem's own
// cases and on small ones from every generator. It skips inputs whose notation is longer
// than maxBytes. Arguments and answers pass through JSON, so a char is a string.
// For a problem on standard input, bruteForce is a func(input string) (output string).
func Agree(t testing.TB, p *problem.Problem, bruteForce any, maxBytes int) {
	t.Helper()
	cases := Cases(t, p)
	for _, plan := range p.Plans {
		for seed := range 60 {
			cases = append(cases, Generate(t, p, plan.Generator, uint64(seed), 1+seed/2))
		}
	}
	cases = slices.DeleteFunc(cases, func(c Case) bool { return len(p.Signature.FormatInput(c.Input)) > maxBytes })
	if len(cases) == 0 {
		t.Fatalf("no input of %s is within %d bytes", p.Slug, maxBytes)
	}
	for _, c := range cases {
		actual, err := call(p, reflect.ValueOf(bruteForce), c.Input)
		if err != nil {
			t.Fatalf("calling the brute force on %s: %v", c.Name, err)
		}
		if ruling, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || !ruling.Accepted {
			t.Fatalf("the brute force disagrees on %s: %s (error: %v)\n%s", c.Name, ruling.Reason.En, err, p.Signature.FormatInput(c.Input))
		}
	}
}

func call(p *problem.Problem, function reflect.Value, in value.Input) (value.Value, error) {
	if whole, isProgram := function.Interface().(func(string) string); isProgram && p.Signature.IsStreams() {
		return value.Text{Content: whole(p.Signature.FormatInput(in))}, nil
	}
	args := make([]reflect.Value, len(in.Args))
	for i, arg := range in.Args {
		target := reflect.New(function.Type().In(i))
		if err := json.Unmarshal([]byte(value.Format(arg)), target.Interface()); err != nil {
			return nil, err
		}
		args[i] = target.Elem()
	}
	answer, err := json.Marshal(function.Call(args)[0].Interface())
	if err != nil {
		return nil, err
	}
	return p.Signature.ParseAnswer(in, string(answer))
}

// AgreeClass is Agree for a class. Like a reference, bruteForce is a constructor whose
// result has the methods, capitalised. It skips inputs that make more than maxCalls calls.
func AgreeClass(t testing.TB, p *problem.Problem, bruteForce any, maxCalls int) {
	t.Helper()
	rival, err := problem.Class(problem.ClassSpec{Reference: bruteForce})(p.Signature)
	if err != nil {
		t.Fatal(err)
	}
	compared := 0
	for _, c := range Cases(t, p) {
		if len(c.Input.Calls) > maxCalls {
			continue
		}
		compared++
		actual, err := rival.Solve(t.Context(), c.Input)
		if err != nil {
			t.Fatalf("driving the brute force through %s: %v", c.Name, err)
		}
		if ruling, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || !ruling.Accepted {
			t.Fatalf("the brute force disagrees on %s: %s (error: %v)", c.Name, ruling.Reason.En, err)
		}
	}
	if compared == 0 {
		t.Fatalf("no input of %s is within %d calls", p.Slug, maxCalls)
	}
}

// Tree is a binary tree as a brute force given to Agree takes or returns it. A linked list is a []int there.
type Tree struct{ Root *value.TreeNode }

// MarshalJSON writes the tree in level order.
func (t Tree) MarshalJSON() ([]byte, error) { return json.Marshal(t.Root.LevelOrder()) }

// UnmarshalJSON reads a tree in level order.
func (t *Tree) UnmarshalJSON(text []byte) error {
	var slots []*int64
	if err := json.Unmarshal(text, &slots); err != nil {
		return err
	}
	levelOrder := make([]value.Value, len(slots))
	for i, slot := range slots {
		if slot != nil {
			levelOrder[i] = *slot
		}
	}
	t.Root = value.NewTree(levelOrder)
	return nil
}
