package javascript

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	errorStream = lang.ErrorStream{
		Prints: regexp.MustCompile(`\bconsole\.error\b`), Used: "console.error", Right: "console.log",
	}
	parseIntAsCallback = regexp.MustCompile(`\.map\(\s*parseInt\s*\)`)
	forEachBlock       = regexp.MustCompile(`\.forEach\(\s*(?:function\b[^(]*)?(?:` + parameters + `|\w+)\s*(?:=>)?\s*\{`)
	returnsValue       = regexp.MustCompile(`\breturn[ \t]*[^\s;}]`)
)

func mappedParseInt(f lang.Failure, source lang.Excerpt) []finding.Finding {
	lines := source.LinesWith(parseIntAsCallback)
	if len(lines) == 0 || !f.Shows("NaN") {
		return nil
	}
	return []finding.Finding{{Kind: finding.Format, Cause: "not-a-number", Line: lines[0], Message: phrase.New(
		"`map` gives `parseInt` each index as its base, which makes `NaN`; write `map(Number)`",
		"`map` 会把下标作为进制传给 `parseInt`，于是得到 `NaN`；请写成 `map(Number)`")}}
}

func printedBigInt(f lang.Failure, source lang.Excerpt) []finding.Finding {
	want, got := f.FirstDifference()
	if !f.Signature.IsStreams() || !twoNumbers.MatchString(want+"0") || got != want+"n" {
		return nil
	}
	line := lang.Only(source.LinesWith(dynamic.Print))
	return []finding.Finding{{Kind: finding.Format, Cause: "extra-text", Line: line, Message: phrase.New(
		"`console.log` writes a `BigInt` with an `n`, as in %s; convert it with `String()` first",
		"`console.log` 输出 `BigInt` 时会带上 `n`，如 %s；请先用 `String()` 转换", finding.Code(got))}}
}

// returnInCallback moves the blame for a missing result to a return that leaves only the callback of a forEach.
func returnInCallback(unreturned []finding.Finding, source lang.Excerpt) []finding.Finding {
	callback := forEachBlock.FindStringIndex(source.Code)
	if len(unreturned) != 1 || unreturned[0].Cause != "missing-return" || callback == nil {
		return unreturned
	}
	lines := source.Part(callback[1], lang.Closing(source.Code, callback[1]-1)).LinesWith(returnsValue)
	if len(lines) == 0 {
		return unreturned
	}
	unreturned[0].Line = lines[0]
	unreturned[0].Message = phrase.New(
		"this `return` leaves only the callback of `forEach`, which drops its value; use a `for` loop",
		"这个 `return` 只结束了 `forEach` 的回调函数，返回值会被丢弃；请改用 `for` 循环")
	return unreturned
}
