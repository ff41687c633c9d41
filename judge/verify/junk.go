package verify

import (
	"context"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// junkKind spoils a right answer, and keeps its type.
type junkKind struct {
	name  phrase.Text
	spoil func(value.Type, value.Value) value.Value
}

func junkKinds() []junkKind {
	resized := func(change func([]value.Value) []value.Value) func(value.Type, value.Value) value.Value {
		return func(t value.Type, v value.Value) value.Value {
			if elements, ok := v.([]value.Value); ok && len(elements) > 0 && t.Kind != value.KindTree {
				return change(elements)
			}
			return v
		}
	}
	return []junkKind{
		{phrase.New("with absurd values", "含有荒谬的值"), absurd},
		{phrase.New("that is empty", "为空"), func(t value.Type, v value.Value) value.Value {
			if text, ok := v.(value.Text); ok && text.Size() > 1 {
				return value.Text{}
			}
			return resized(func([]value.Value) []value.Value { return []value.Value{} })(t, v)
		}},
		{phrase.New("that lacks an element", "缺少一个元素"), resized(func(e []value.Value) []value.Value { return e[1:] })},
		{phrase.New("with an element too many", "多出一个元素"), resized(func(e []value.Value) []value.Value { return append(slices.Clip(e), e[0]) })},
		{phrase.New("with one element repeated throughout", "各元素全部相同"), resized(func(e []value.Value) []value.Value { return slices.Repeat(e[:1], len(e)) })},
		{phrase.New("with empty rows", "各行均为空"), func(t value.Type, v value.Value) value.Value {
			if _, depth := t.Leaf(); depth < 2 {
				return v
			}
			return slices.Repeat([]value.Value{[]value.Value{}}, len(v.([]value.Value)))
		}},
	}
}

func absurd(t value.Type, v value.Value) value.Value {
	switch v := v.(type) {
	case int64:
		return int64(math.MaxInt32 - 12345)
	case float64:
		return math.NaN()
	case bool:
		return !v
	case string:
		return "~"
	case value.Text:
		return value.Text{Content: "~ junk ~\n"}
	case []value.Value:
		spoiled := make([]value.Value, len(v))
		for i, element := range v {
			spoiled[i] = absurd(t, element)
		}
		return spoiled
	}
	return v
}

// junkTally counts, for each kind of junk, the answers tried and those rejected.
// Some junk happens to be right, so only a kind that is never rejected is a fault.
type junkTally map[phrase.Text]struct{ tried, rejected int }

// sandboxedTrials is the number of tests on which a checker that takes a process for each answer is tried.
const sandboxedTrials = 10

func (v *survey) tryChecker(ctx context.Context, in value.Input, expected value.Value, stored bool) error {
	if v.problem.Costly && v.tests > sandboxedTrials {
		return nil
	}
	// A stored answer may be a note to the checker, such as the best cost, and no valid output.
	if !stored {
		ruling, err := v.problem.Check(ctx, in, expected, expected)
		if err != nil {
			return err
		}
		if !ruling.Accepted {
			return phrase.New("the reference's own answer is rejected: %s", "参考解自己的答案未通过：%s", ruling.Reason)
		}
	}
	for _, kind := range junkKinds() {
		junk := spoilAnswer(v.problem.Signature, in, expected, kind)
		if sameValue(junk, expected) {
			continue
		}
		ruling, err := v.problem.Check(ctx, in, expected, junk)
		if err != nil {
			return phrase.New("an answer %s made the checker fail: %s", "答案%s时，检查器出错：%s", kind.name, reasonOf(err))
		}
		counts := v.junk[kind.name]
		if counts.tried++; !ruling.Accepted {
			counts.rejected++
		}
		v.junk[kind.name] = counts
	}
	return nil
}

func spoilAnswer(s value.Signature, in value.Input, answer value.Value, kind junkKind) value.Value {
	if !s.IsClass() {
		return kind.spoil(s.Answer(), answer)
	}
	results := slices.Clone(answer.([]value.Value))
	for i, call := range in.Calls {
		results[1+i] = kind.spoil(s.Methods[s.MethodIndex(call.Method)].Returns, results[1+i])
	}
	return results
}

func (v *survey) checkerSection() Section {
	s := newSection("Checker", "检查器")
	s.Faults = v.checkerFaults[:min(len(v.checkerFaults), mostFaults)]
	if v.problem.Interactor != nil {
		s.note("the interactor is tried by the filed solutions alone", "交互器仅由随题解法检验")
		return s
	}
	say := s.fault
	if v.problem.Limits.Uniform {
		// Some contest problems do accept almost anything, and many checkers were never meant to meet junk.
		say, s.Notes, s.Faults = s.note, s.Faults, nil
	}
	var tried, rejected int
	for _, kind := range junkKinds() {
		counts := v.junk[kind.name]
		if tried, rejected = tried+counts.tried, rejected+counts.rejected; counts.tried > 0 && counts.rejected == 0 {
			say("it accepts every answer %s", "答案%s时，它全部判为通过", kind.name)
		}
	}
	s.note("it rejects %d of %d spoiled answers", "它拒绝了 %[2]d 个被破坏的答案中的 %[1]d 个", rejected, tried)
	return s
}
