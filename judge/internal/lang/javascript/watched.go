package javascript

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// event is a line of what collector-watched.js writes.
type event struct {
	// What is one of:
	//   exception         one was thrown
	//   member            a member was taken of a read that found nothing
	//   undefined         such a read was returned, printed or joined to a text
	//   nan               arithmetic first gave NaN
	//   unsafe            it first passed 2^53
	//   unsafe-remainder  a remainder was first taken of such a number
	//   joined            a + with no quotes in it first gave a string, which is Text
	//   sorted-as-text    a sort with no comparison left numbers out of order
	What string `json:"what"`
	Line int    `json:"line"`
	// Text is the expression.
	Text   string            `json:"text"`
	Miss   *miss             `json:"miss"`
	Values map[string]string `json:"values"`
}

// miss is a read by index that found nothing. Its Length is negative unless it was of an array or a string.
type miss struct {
	Line   int    `json:"line"`
	Text   string `json:"text"`
	Index  string `json:"index"`
	Length int64  `json:"length"`
}

// watched is empty unless the solution was run with lang.Watched.
type watched struct {
	source lang.Excerpt
	// last has the last event of each kind.
	last map[string]event
}

func readWatched(observed []byte, source lang.Excerpt) watched {
	w := watched{source: source, last: map[string]event{}}
	for e := range observe.Each[event](observed) {
		w.last[e.What] = e
	}
	return w
}

func (m miss) sentence() finding.Finding {
	if m.Length < 0 {
		return finding.MissingKey(m.Line, m.Text, m.Index)
	}
	index, err := strconv.ParseInt(m.Index, 10, 64)
	if err == nil && 0 <= index && index < m.Length {
		return finding.NotYetSet(m.Line, m.Text+"["+m.Index+"]")
	}
	if err == nil {
		access := finding.Access{Name: m.Text, Index: index, Length: m.Length}
		return finding.OutOfRange(finding.Exception, m.Line, access)
	}
	message := phrase.New("this line reads %s, but an index must be an integer", "这一行读取了 %s，但下标必须是整数",
		finding.Code(m.Text+"["+m.Index+"]"))
	return finding.Finding{Kind: finding.Exception, Cause: "float-for-integer", Line: m.Line, Message: message}
}

// valuesIn picks the variables that a text names, in its order.
func (e event) valuesIn(code lang.Excerpt) (values []finding.Named) {
	for _, name := range code.Names() {
		if text := e.Values[name]; text != "" {
			values = append(values, finding.Named{Name: name, Value: text})
		}
	}
	return values
}

func (w watched) valuesAtException(line int) []finding.Named {
	if thrown := w.last["exception"]; thrown.Line == line {
		return thrown.valuesIn(w.source.Line(line))
	}
	return nil
}

// thrownValue explains the throw of what is no Error, and so has no stack.
func (w watched) thrownValue(heading string) []finding.Finding {
	thrown, isValue := strings.CutPrefix(heading, "uncaught ")
	line := w.last["exception"].Line
	if !isValue || !lang.Mentions(w.source.Line(line).Code, "throw") {
		return nil
	}
	return []finding.Finding{finding.Thrown(line, thrown)}
}

// fatalMiss is the read whose result a line took a member of.
func (w watched) fatalMiss(line int) (finding.Finding, bool) {
	e := w.last["member"]
	if e.Miss == nil || e.Line != line {
		return finding.Finding{}, false
	}
	return e.Miss.sentence(), true
}

// wrongAnswer blames an event only if the answer shows its trace, or if no program means it to happen.
func (w watched) wrongAnswer(f lang.Failure) []finding.Finding {
	shows := func(word string) bool {
		return strings.Contains(f.Actual+f.Message, word) && !strings.Contains(f.Expected, word)
	}
	if e := w.last["undefined"]; e.Miss != nil && shows("undefined") {
		return []finding.Finding{e.Miss.sentence().With(e.valuesIn(w.source.Line(e.Miss.Line)))}
	}
	if e, happened := w.last["nan"]; happened && shows("NaN") {
		return []finding.Finding{e.notANumber().With(e.valuesIn(syntax.Excerpt(e.Text)))}
	}
	if e, happened := w.last["unsafe-remainder"]; happened && f.Actual != "" {
		return []finding.Finding{e.inexact()}
	}
	if e, happened := w.last["unsafe"]; happened && isRounded(f.FirstDifference()) {
		return []finding.Finding{e.inexact()}
	}
	if e := w.last["joined"]; f.Signature.IsStreams() && isPasted(e.Text, f) {
		return []finding.Finding{finding.JoinsText(e.Line, "Number()")}
	}
	if e, happened := w.last["sorted-as-text"]; happened {
		return []finding.Finding{{Kind: finding.KnownMistake, Cause: "sorted-as-text", Line: e.Line, Message: phrase.New(
			"`sort()` orders numbers as text, with 10 before 9. Write `sort((a, b) => a - b)`.",
			"`sort()` 会把数当作字符串排序，10 排在 9 前面。请写成 `sort((a, b) => a - b)`。")}}
	}
	return nil
}

var twoNumbers = regexp.MustCompile(`^-?[\d.]+-?[\d.]+$`)

// isPasted reports whether a wrong word starts with two numbers that were joined, and is longer than the right one.
func isPasted(joined string, f lang.Failure) bool {
	want, got := f.FirstDifference()
	return twoNumbers.MatchString(joined) && strings.HasPrefix(got, joined) && want != "" && len(want) < len(got)
}

func (e event) notANumber() finding.Finding {
	if e.Miss != nil {
		found := e.Miss.sentence()
		found.Message = phrase.New("%s; that gives `undefined`, and the arithmetic `NaN`",
			"%s；读到的是 `undefined`，运算结果因此成了 `NaN`", found.Message)
		return found
	}
	message := phrase.New("%s is the first calculation that gives `NaN`, which then spreads to the answer",
		"%s 是第一个结果为 `NaN` 的运算，答案也因此成了 `NaN`", finding.Code(e.Text))
	return finding.Finding{Kind: finding.Exception, Cause: "nan", Line: e.Line, Message: message}
}

func (e event) inexact() finding.Finding {
	message := phrase.New("%s passes 2^53, beyond which a number is rounded; compute with `BigInt`",
		"%s 超过了 2^53，再大的数会被舍入；请改用 `BigInt` 计算", finding.Code(e.Text))
	return finding.Finding{Kind: finding.Overflow, Cause: "beyond-safe-integer", Line: e.Line, Message: message}
}

const (
	safeBits = 53
	// agreeingBits leaves room for the errors of many operations to add up.
	agreeingBits = 36
	// longestNumber bounds the work on an answer that is one long word.
	longestNumber = 400
)

// isRounded reports whether the first difference is in an integer beyond 2^53, and only in its last digits.
func isRounded(want, got string) bool {
	if len(want)+len(got) > longestNumber {
		return false
	}
	exact, isInteger := new(big.Int).SetString(want, 10)
	rounded, err := strconv.ParseFloat(got, 64)
	if !isInteger || err != nil || exact.BitLen() <= safeBits {
		return false
	}
	nearest, _ := exact.Float64()
	return math.Abs(rounded/nearest-1) < 1.0/(1<<agreeingBits)
}
