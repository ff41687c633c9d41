package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// ValueComparison judges a function's or a class's answer. It returns nil for a right one, and otherwise a phrase.Text.
type ValueComparison func(expected, actual value.Value) error

// Values returns a stock comparison of answers. The empty name is "exact". An unknown name or flag is a phrase.Text.
func Values(name string, flags []string) (ValueComparison, error) {
	name, flags, err := choose(valueMenu(), name, flags)
	switch {
	case err != nil:
		return nil, err
	case name == "exact":
		return Equal, nil
	case name != "tolerance":
		return anyOrder{deep: name == "any-order-deep"}.compare, nil
	case len(flags) != 1:
		return nil, phrase.New("the comparison tolerance takes one flag, the error allowed, such as 1e-6",
			"比较方式 tolerance 需要一个参数，即允许的误差，例如 1e-6")
	}
	tolerance, err := parseTolerance(flags[0])
	if err != nil {
		return nil, err
	}
	return func(expected, actual value.Value) error { return equalWithin(tolerance, expected, actual) }, nil
}

type anyOrder struct{ deep bool }

func (o anyOrder) compare(expected, actual value.Value) error {
	wanted, _ := expected.([]value.Value)
	got, _ := actual.([]value.Value)
	// Only a class's answer starts with nil. Its calls keep their order, and each result is free of its own.
	if len(wanted) == 0 || wanted[0] != nil || len(got) != len(wanted) {
		return o.compareElements("", expected, actual)
	}
	for i := range wanted {
		if Equal(wanted[i], got[i]) == nil {
			continue
		}
		if err := o.compareElements(fmt.Sprintf("[%d]", i), wanted[i], got[i]); err != nil {
			return err
		}
	}
	return nil
}

// compareElements takes the indexes at which its values stand in the whole answer.
func (o anyOrder) compareElements(indexes string, expected, actual value.Value) error {
	wanted, isSequence := o.sorted(expected).([]value.Value)
	got, bothSequences := o.sorted(actual).([]value.Value)
	if !isSequence || !bothSequences {
		if _, difference := firstDifference(defaultTolerance, expected, actual); !difference.IsZero() {
			return located(indexes, difference)
		}
		return nil
	}
	i := 0
	for i < min(len(wanted), len(got)) && Equal(wanted[i], got[i]) == nil {
		i++
	}
	switch {
	case i == len(wanted) && i == len(got):
		return nil
	case i == len(got) || i < len(wanted) && order(wanted[i], got[i]) < 0:
		return located(indexes, phrase.New("the answer lacks one %s", "答案少了一个 %s", value.Abbreviate(value.Display(wanted[i]))))
	default:
		return located(indexes, phrase.New("the answer has an extra %s", "答案多了一个 %s", value.Abbreviate(value.Display(got[i]))))
	}
}

func (o anyOrder) sorted(v value.Value) value.Value {
	elements, isSequence := v.([]value.Value)
	if !isSequence {
		return v
	}
	elements = slices.Clone(elements)
	if o.deep {
		for i, element := range elements {
			elements[i] = o.sorted(element)
		}
	}
	slices.SortFunc(elements, order)
	return elements
}

// order is a total order of the values of one type.
func order(a, b value.Value) int {
	switch a := a.(type) {
	case int64:
		if b, same := b.(int64); same {
			return cmp.Compare(a, b)
		}
	case float64:
		if b, same := b.(float64); same {
			return cmp.Compare(a, b)
		}
	case string:
		if b, same := b.(string); same {
			return cmp.Compare(a, b)
		}
	case []value.Value:
		if b, same := b.([]value.Value); same {
			return slices.CompareFunc(a, b, order)
		}
	}
	// What is left are booleans and a tree's absent children.
	return cmp.Compare(value.Format(a), value.Format(b))
}
