package problems_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

// sweep is an entry of checks.every. It has up_to, and for each parameter the values that it or its elements take.
type sweep map[string]any

// inputs yields every combination of the parameters' values, valid or not.
func (s sweep) inputs(t *testing.T, params []value.Param) iter.Seq[value.Input] {
	t.Helper()
	for key := range s {
		if key != "up_to" && !slices.ContainsFunc(params, func(p value.Param) bool { return p.Name == key }) {
			t.Fatalf("checks.every has %s, which is no parameter", key)
		}
	}
	choices := make([][]value.Value, len(params))
	for i, param := range params {
		choices[i] = s.values(t, param)
	}
	return func(yield func(value.Input) bool) { combine(nil, choices, yield) }
}

func combine(chosen []value.Value, choices [][]value.Value, yield func(value.Input) bool) bool {
	if len(choices) == 0 {
		return yield(value.Input{Args: chosen})
	}
	for _, choice := range choices[0] {
		if !combine(append(slices.Clip(chosen), choice), choices[1:], yield) {
			return false
		}
	}
	return true
}

func (s sweep) values(t *testing.T, param value.Param) (values []value.Value) {
	t.Helper()
	upTo, _ := s["up_to"].(int64)
	longest, kind := int(upTo), param.Type.Kind
	letters, _ := s[param.Name].(string)
	listed, _ := s[param.Name].([]value.Value)
	if s[param.Name] == nil {
		for n := range upTo + 1 {
			listed = append(listed, n)
		}
	}
	leaf, depth := param.Type.Leaf()
	switch {
	case kind == value.KindString:
		for text := range gen.Every(0, longest, []rune(letters)...) {
			values = append(values, string(text))
		}
	case kind == value.KindTree:
		for inorder := range gen.Every(0, longest, ints(listed)...) {
			for _, root := range gen.EveryTree(inorder) {
				values = append(values, root.LevelOrder())
			}
		}
	case kind == value.KindList, depth == 1 && leaf.Kind != value.KindList && leaf.Kind != value.KindTree:
		for elements := range gen.Every(0, longest, listed...) {
			values = append(values, elements)
		}
	case depth == 0:
		values = listed
	default:
		t.Fatalf("checks.every cannot list the values of %s, which is nested", param.Name)
	}
	return values
}

func ints(sequence value.Value) (numbers []int) {
	for _, v := range sequence.([]value.Value) {
		numbers = append(numbers, int(v.(int64)))
	}
	return numbers
}
