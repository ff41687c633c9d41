// Package tracetest forges traces, for the tests of whatever reads or shows one.
package tracetest

import (
	"encoding/json"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/trace"
)

// source has nine lines, and indexes its arrays in both dimensions.
const source = "a[i][j]\nb[i - 1]\nself.a[j]\n\n\n\n\n\n"

// Forged reads steps in which anything may be wrong: lines, lengths, references and text.
func Forged(t *rapid.T) trace.Trace {
	var observed []byte
	for range rapid.IntRange(1, 4).Draw(t, "steps") {
		line, err := json.Marshal(step(t))
		if err != nil {
			t.Fatal(err)
		}
		observed = append(append(observed, line...), '\n')
	}
	ownLine := func(reported int) int {
		if reported < 1 || reported > 9 {
			return 0
		}
		return reported
	}
	prints := rapid.String().Draw(t, "prints") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
	return trace.Read(trace.Run{Source: source, OwnLine: ownLine, Observed: observed, Prints: prints})
}

func oneOf[T any](t *rapid.T, choices ...T) T { return rapid.SampledFrom(choices).Draw(t, "choice") }

func key(t *rapid.T) string { return oneOf(t, "1", "2", "3", "4", "", "\x00") }

func count(t *rapid.T) int { return oneOf(t, 0, 0, 1, 2, 3, 30, -1, 1<<62) }

func step(t *rapid.T) observe.Step {
	s := observe.Step{Depth: count(t), Printed: count(t), Globals: variables(t, 2), Objects: map[string]observe.Value{}}
	for range oneOf(t, 1, 1, 2, 0) {
		frame := observe.Frame{Function: oneOf(t, "f", "g"), Line: count(t) + 1, Variables: variables(t, 2)}
		s.Frames = append(s.Frames, frame)
	}
	for range oneOf(t, 0, 6) {
		s.Objects[key(t)] = oneOf(t, value(t, 1), node(t))
	}
	s.Returned = oneOf(t, nil, new(value(t, 1)))
	return s
}

func node(t *rapid.T) observe.Value {
	fields := []observe.Variable{{Name: "val", Value: value(t, 0)}}
	for _, name := range oneOf(t, []string{"next"}, []string{"left", "right"}) {
		link := oneOf(t, observe.Value{Ref: key(t)}, observe.Value{Null: true}, observe.Value{Text: new("?")})
		fields = append(fields, observe.Variable{Name: name, Value: link})
	}
	return observe.Value{Fields: fields}
}

func variables(t *rapid.T, depth int) (all []observe.Variable) {
	for range rapid.IntRange(0, 4).Draw(t, "variables") {
		all = append(all, observe.Variable{Name: oneOf(t, "a", "b", "i", "j", "self", ""), Value: value(t, depth)})
	}
	return all
}

func value(t *rapid.T, depth int) observe.Value {
	v := observe.Value{Length: count(t), Unordered: oneOf(t, false, false, true)}
	switch rapid.IntRange(0, 2+min(depth, 1)*5).Draw(t, "kind") {
	case 0:
		v.Text = new(oneOf(t, "0", "1", "2", "30", "-1", "9223372036854775807", "<b>\n"))
	case 1:
		v.Ref = key(t)
	case 2:
		v.String = new(oneOf(t, "abc", "abd", rapid.String().Draw(t, "string")))
	case 3:
		v.Entries = [][2]observe.Value{{value(t, 0), value(t, depth-1)}}
	case 4:
		v.Fields = variables(t, depth-1)
	default:
		v.Items = []observe.Value{}
		for range oneOf(t, 3, 0, 1) {
			v.Items = append(v.Items, value(t, depth-1))
		}
	}
	return v
}
