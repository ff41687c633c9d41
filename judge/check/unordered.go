package check

import "github.com/duipai-oj/duipai/judge/value"

// AnyOrder demands the same elements, each as often, in any order. Inner arrays keep theirs.
// It is for a built-in problem's checker, and names an element that is missing or extra.
func AnyOrder[T int | string | []int | []string](expected, actual []T) error {
	return anyOrder{}.compareElements("", toValue(expected), toValue(actual))
}

// AnyOrderDeep is AnyOrder where the inner arrays may be in any order too.
func AnyOrderDeep[T int | string](expected, actual [][]T) error {
	return anyOrder{deep: true}.compareElements("", toValue(expected), toValue(actual))
}

func toValue[T any](natives []T) value.Value {
	elements := make([]value.Value, len(natives))
	for i, native := range natives {
		switch native := any(native).(type) {
		case int:
			elements[i] = int64(native)
		case []int:
			elements[i] = toValue(native)
		case []string:
			elements[i] = toValue(native)
		default:
			elements[i] = native
		}
	}
	return elements
}
