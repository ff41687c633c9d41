package python

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var errorStream = lang.ErrorStream{Prints: regexp.MustCompile(`\bstderr\b`), Used: "sys.stderr", Right: "print()"}

// programSlips explain the wrong answer of a whole program.
func programSlips(f lang.Failure, source lang.Excerpt) []finding.Finding {
	if !f.Signature.IsStreams() {
		return nil
	}
	return slices.Concat(
		prompts(f, source), joinedText(f, source), plainBraces(f, source), uncalledMain(f, source),
		errorStream.Slips(f, source),
	)
}

var (
	inputCall = regexp.MustCompile(`\binput\s*\(`)
	// promptStart stops before anything that is not printed as it is written.
	promptStart = regexp.MustCompile(`^input\s*\(\s*[a-zA-Z]{0,2}(?:"([^"\\{%\n]+)|'([^'\\{%\n]+))`)
)

// mostInputCalls bounds the work on a source that is nothing else.
const mostInputCalls = 100

// prompts finds the first input("...") whose text has got into the output.
func prompts(f lang.Failure, source lang.Excerpt) []finding.Finding {
	for _, call := range inputCall.FindAllStringIndex(source.Code, mostInputCalls) {
		rest := source.Part(call[0], len(source.Code))
		match := promptStart.FindStringSubmatch(rest.Text)
		if match == nil {
			continue
		}
		prompt := strings.TrimSpace(match[1] + match[2])
		if prompt != "" && strings.Count(f.Actual, prompt) > strings.Count(f.Expected, prompt) {
			return []finding.Finding{finding.Prompt(rest.Number, prompt)}
		}
	}
	return nil
}

var (
	converts  = regexp.MustCompile(`\b(?:int|float|eval|Decimal|Fraction|ord|len|numpy|loads)\b`)
	sumOfTwo  = regexp.MustCompile(`[\w)\]][ \t]*\+=?[ \t]*[A-Za-z_]`)
	onlyDigit = regexp.MustCompile(`^[-\d.]+$`)
)

// joinedText finds a program that converts nothing, and prints the numbers of its input run together.
func joinedText(f lang.Failure, source lang.Excerpt) []finding.Finding {
	want, got := f.FirstDifference()
	words := strings.Fields(f.Input)
	isJoined := len(words) > 1 && got == strings.Join(words, "") && onlyDigit.MatchString(got) && len(want) < len(got)
	line := lang.Only(source.LinesWith(sumOfTwo))
	if !isJoined || line == 0 || converts.MatchString(source.Code) {
		return nil
	}
	return []finding.Finding{finding.JoinsText(line, "int()")}
}

var field = regexp.MustCompile(`\{[A-Za-z_][^{}\n]*\}`)

// plainBraces finds a string that lacks its f.
func plainBraces(f lang.Failure, source lang.Excerpt) []finding.Finding {
	printed := field.FindString(f.Actual)
	if printed == "" || !f.Shows(printed) {
		return nil
	}
	var lines []int
	for _, literal := range syntax.Literals(source.Text) {
		if strings.Contains(literal.Text, printed) {
			lines = append(lines, literal.Line)
		}
	}
	line := lang.Only(lines)
	if line == 0 {
		return nil
	}
	advice := phrase.New("put `f` before the string to fill in the value", "请在字符串前加上 `f`，才会填入它的值")
	return []finding.Finding{finding.UnfilledFormat(line, printed, advice)}
}

var (
	mainHeader = regexp.MustCompile(`(?m)^def[ \t]+main\b`)
	mainWord   = regexp.MustCompile(`\bmain\b`)
)

func uncalledMain(f lang.Failure, source lang.Excerpt) []finding.Finding {
	// A problem's own file may be what calls it.
	isImported := f.File != "solution.py"
	line := lang.Only(source.LinesWith(mainHeader))
	if f.Actual != "" || line == 0 || isImported || len(mainWord.FindAllStringIndex(source.Code, 2)) > 1 {
		return nil
	}
	return []finding.Finding{{Kind: finding.Format, Cause: "no-output", Line: line, Message: phrase.New(
		"`main` is defined here, but nothing calls it; add `main()` at the end",
		"这里定义了 `main`，但没有任何地方调用它；请在末尾加上 `main()`")}}
}
