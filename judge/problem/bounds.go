package problem

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Bounds are the declared limits of a whole input.
type Bounds struct {
	// Params belong to the function, or to the constructor.
	Params  Params
	Methods []Method
	// MinCalls and MaxCalls bound the calls after the constructor.
	MinCalls, MaxCalls int
}

// Check returns a phrase.Text naming the first value that is out of bounds.
func (b Bounds) Check(in value.Input) error {
	if err := b.Params.check(in.Args); err != nil {
		return err
	}
	if n := len(in.Calls); n < b.MinCalls || n > b.MaxCalls {
		return phrase.New("there are %d calls after the constructor, but there must be %s",
			"构造之后有 %d 次调用，但次数必须%s", n, between(b.MinCalls, b.MaxCalls))
	}
	for i, call := range in.Calls {
		if err := b.ParamsOf(call.Method).check(call.Args); err != nil {
			return phrase.New("calls[%d], %s: %s", "calls[%d]（%s）：%s", i+1, call.Method, phrase.Of(err))
		}
	}
	return nil
}

// ParamsOf returns the parameters of a class's method.
func (b Bounds) ParamsOf(method string) Params {
	for _, m := range b.Methods {
		if m.Name == method {
			return m.Params
		}
	}
	return nil
}

func (ps Params) check(args []value.Value) error {
	for i, param := range ps {
		if b := param.Shape.check(args[i]); b != nil {
			return phrase.New("%s%s %s", "%s%s %s", param.Name, b.indexes, b.what)
		}
	}
	return nil
}

// breach gathers its indexes on the way out, so that valid input builds no paths.
type breach struct {
	indexes string
	what    phrase.Text
}

func outside(got any, wanted phrase.Text) *breach {
	return &breach{what: phrase.New("is %v, but must be %s", "为 %v，但必须%s", got, wanted)}
}

func repeated(got string, first int) *breach {
	return &breach{what: phrase.New("is %s, as at index %d, but the values must be distinct",
		"为 %s，与下标 %d 处相同，但各值必须互不相同", value.Abbreviate(got), first)}
}

func between[T comparable](lo, hi T) phrase.Text {
	if lo == hi {
		return phrase.New("exactly %v", "恰好为 %v", lo)
	}
	return phrase.New("between %v and %v", "在 %v 到 %v 之间", lo, hi)
}

func (s Shape) check(v value.Value) *breach {
	switch v := v.(type) {
	case int64:
		if v < s.Min || v > s.Max {
			return outside(v, between(s.Min, s.Max))
		}
	case float64:
		if !(v >= s.Low && v <= s.High) {
			return outside(v, between(s.Low, s.High))
		}
	case string:
		return s.checkText(v)
	case []value.Value:
		return s.checkSequence(v)
	}
	return nil
}

func (s Shape) checkLength(n int) *breach {
	if n >= s.MinLen && n <= s.MaxLen {
		return nil
	}
	return &breach{what: phrase.New("has length %d, but its length must be %s", "的长度为 %d，但长度必须%s", n, between(s.MinLen, s.MaxLen))}
}

func (s Shape) checkText(text string) *breach {
	isString := s.Type.Kind == value.KindString
	if isString {
		if b := s.checkLength(utf8.RuneCountInString(text)); b != nil {
			return b
		}
	}
	if s.Alphabet == "" {
		return nil
	}
	runes := []rune(text)
	for i, r := range runes {
		// The search is short, since a repeat comes before the alphabet runs out.
		if s.Unique && slices.Contains(runes[:i], r) {
			b := repeated(value.Format(string(r)), slices.Index(runes, r))
			b.indexes = fmt.Sprintf("[%d]", i)
			return b
		}
		if !strings.ContainsRune(s.Alphabet, r) {
			b := outside(value.Format(string(r)), phrase.New("one of %s", "是 %s 之一", describeAlphabet(s.Alphabet)))
			if isString {
				b.indexes = fmt.Sprintf("[%d]", i)
			}
			return b
		}
	}
	return nil
}

func (s Shape) checkSequence(elements []value.Value) *breach {
	if b := s.checkLength(Length(elements)); b != nil {
		return b
	}
	firstAt := map[string]int{}
	for i, element := range elements {
		b := s.Elem.check(element)
		if b == nil && s.Ascending && i > 0 && element.(int64) < elements[i-1].(int64) {
			b = &breach{what: phrase.New("is %d, after %d, but the values must be sorted in non-decreasing order",
				"为 %d，排在 %d 之后，但各值必须按非递减顺序排列", element, elements[i-1])}
		}
		if b == nil && s.Unique && element != nil {
			text := value.Format(element)
			if first, seen := firstAt[text]; seen {
				b = repeated(text, first)
			}
			firstAt[text] = i
		}
		if b != nil {
			b.indexes = fmt.Sprintf("[%d]%s", i, b.indexes)
			return b
		}
	}
	return nil
}

// Length counts the elements of an array, or the nodes of a list or a tree.
func Length(elements []value.Value) int {
	n := 0
	for _, element := range elements {
		if element != nil {
			n++
		}
	}
	return n
}
