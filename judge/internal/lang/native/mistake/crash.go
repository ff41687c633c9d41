package mistake

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Explainer is Language.Explain for C or C++.
func Explainer(syntax lang.Syntax) func(lang.Failure) []finding.Finding {
	return func(failure lang.Failure) []finding.Finding {
		source := Read(syntax, failure.Source)
		findings := source.slips(failure)
		if !failure.Crashed {
			return findings
		}
		if found, explained := source.crash(failure); explained {
			findings = append(findings, found)
		}
		return findings
	}
}

// mostFrames is as many as the runtime shows.
const mostFrames = 10

var (
	frame = regexp.MustCompile(`(?m)^    at solution\.\w+:(\d+)$`)
	// A driver words an exception in the first way, and the library in the second.
	uncaught   = regexp.MustCompile(`^uncaught ([\w:<> *]+): (.*)`)
	terminated = regexp.MustCompile(`terminate called after throwing an instance of '(.*)'(?:\n  what\(\):  (.*))?`)
	assertion  = regexp.MustCompile("Assertion `(.*)' failed")
	arrow      = regexp.MustCompile(`->`)
)

func says(message, code string) bool {
	return strings.HasPrefix(message, lang.Translate(lang.Explain(code)).En)
}

func (s *Source) crash(failure lang.Failure) (found finding.Finding, explained bool) {
	var lines []int
	for _, digits := range lang.Groups(frame, failure.Message, mostFrames) {
		lines = append(lines, int(lang.Number(digits)))
	}
	if len(lines) == 0 {
		return found, false
	}
	line := lines[0]
	if thrown := uncaught.FindStringSubmatch(failure.Message); thrown != nil {
		return s.exception(line, thrown[1], thrown[2]), true
	}
	switch {
	case says(failure.Message, "stack-overflow"):
		return s.fullStack(lines)
	case says(failure.Message, "arithmetic-error") && strings.ContainsAny(s.LineCode(line), "/%"):
		return finding.DivisionByZero(line, s.Line(line).Divisor()), true
	case says(failure.Message, "segmentation-fault"):
		return BadAddress(line, s.Subject(line, arrow)), true
	case says(failure.Message, "aborted"):
		return s.abort(line, failure.Prints)
	}
	return found, false
}

func (s *Source) abort(line int, prints string) (found finding.Finding, explained bool) {
	if thrown := terminated.FindStringSubmatch(prints); thrown != nil {
		return s.exception(line, thrown[1], thrown[2]), true
	}
	failed := assertion.FindStringSubmatch(prints)
	if failed == nil || !lang.Mentions(s.LineCode(line), "assert") {
		return found, false
	}
	return finding.FailedAssertion(line, failed[1]), true
}

// BadAddress explains a segmentation fault. pointer is the one that the line follows, or empty if unknown.
func BadAddress(line int, pointer string) finding.Finding {
	message := phrase.New(
		"this line uses memory that is not the program's; look for an index out of range, "+
			"or a pointer that is null or was never set",
		"这一行访问了不属于程序的内存；请检查下标是否越界，指针是否为空或从未赋值")
	if pointer != "" {
		message = phrase.New("this line follows %s, which is null or points to nothing here",
			"这一行通过 %s 访问数据，但此时它是空指针或没有指向有效的对象", finding.Code(pointer))
	}
	return finding.Finding{Kind: finding.Memory, Cause: "bad-address", Line: line, Message: message}
}

var localArray = regexp.MustCompile(`(?m)^[ \t]*(?:(?:int|long|ll|double|char|bool|unsigned)\s+)+(\w+)\s*\[`)

// fullStack takes the lines of the innermost calls, in which a line that follows itself is given once.
func (s *Source) fullStack(lines []int) (found finding.Finding, explained bool) {
	for i, line := range lines {
		function := s.FunctionAt(line)
		if function.Name == "" {
			continue
		}
		call := regexp.MustCompile(`\b(?:` + regexp.QuoteMeta(function.Name) + `|self)\s*\(`)
		isInBody := func(match []int) bool { return match[0] > function.Open }
		if slices.ContainsFunc(s.Matches(line, call), isInBody) || slices.Contains(lines[i+1:], line) {
			return finding.EndlessRecursion(line, function.Name), true
		}
	}
	function := s.FunctionAt(lines[0])
	arrays := localArray.FindAllStringSubmatchIndex(s.Code[function.Open:max(function.Open, function.Close)], 2)
	if len(arrays) != 1 {
		return found, false
	}
	start, end := function.Open+arrays[0][2], function.Open+arrays[0][3]
	message := phrase.New("the stack has no room for the local array %s; check its size", "栈上放不下局部数组 %s；请检查它的大小",
		finding.Code(s.Quote(start, end)))
	line := s.LineAt(start)
	return finding.Finding{Kind: finding.Exception, Cause: "large-local-array", Line: line, Message: message}, true
}

var (
	checkedIndex = regexp.MustCompile(`\(which is (\d+)\) >=? .*\(which is (\d+)\)`)
	callOfAt     = regexp.MustCompile(`(?:\.|->)\s*at\s*\(`)
)

// exception takes a type and what() of an exception that nothing caught.
func (s *Source) exception(line int, class, what string) finding.Finding {
	explained := func(cause string, message phrase.Text) finding.Finding {
		return finding.Finding{Kind: finding.Exception, Cause: cause, Line: line, Message: message}
	}
	numbers := checkedIndex.FindStringSubmatch(what)
	switch {
	case numbers != nil:
		index, _ := strconv.ParseUint(numbers[1], 10, 64) // One that is too long gives the greatest.
		length, _ := strconv.ParseInt(numbers[2], 10, 64)
		//nolint:gosec // A negative index has wrapped.
		access := finding.Access{Name: s.Subject(line, callOfAt), Index: int64(index), Length: length}
		if access.Name != "" && strings.Contains(what, ">=") {
			return finding.OutOfRange(finding.Exception, line, access)
		}
		return explained("index-out-of-range", phrase.New("this line asks for position %d, but the length is only %d",
			"这一行要访问位置 %d，但长度只有 %d", access.Index, length))
	case strings.HasSuffix(what, "ap::at") || what == "_Map_base::at":
		return explained("missing-key", phrase.New("this line calls `at` with a key that the map does not have",
			"这一行调用了 `at`，但 map 中没有这个键"))
	case class == "std::invalid_argument" && strings.HasPrefix(what, "sto"):
		return explained("not-a-number", phrase.New("this line gives %s text that does not start with a number",
			"这一行传给 %s 的字符串不是以数字开头的", finding.Code(what)))
	case class == "std::out_of_range" && strings.HasPrefix(what, "sto"):
		return explained("number-too-large", phrase.New("this line gives %s a number that is too large for its type",
			"这一行传给 %s 的数超出了其类型的范围", finding.Code(what)))
	case class == "std::length_error" || class == "std::bad_array_new_length":
		return explained("negative-size", phrase.New("this line asks for a size that is negative or far too large",
			"这一行申请的大小是负数，或者过大"))
	case strings.Contains(what, "construction from null") || strings.Contains(what, "null not valid"):
		return explained("null", phrase.New("this line makes a string of a null pointer, or of the number 0",
			"这一行用空指针（或数字 0）构造了字符串"))
	}
	return finding.Thrown(line, strings.TrimSuffix(class+": "+what, ": "))
}
