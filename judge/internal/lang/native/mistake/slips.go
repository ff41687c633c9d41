package mistake

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	redirection  = regexp.MustCompile(`\bfreopen\s*\([^;]*\bstd(?:in|out)\s*\)`)
	formatted    = regexp.MustCompile(`\b(?:printf|scanf)\s*\(`)
	windowsWidth = regexp.MustCompile(`%\d*I64[dui]`)
	reading      = regexp.MustCompile(
		`\b(?:scanf|getchar|gets)\s*\(|\bcin\s*>>|\bgetline\s*\(\s*(?:std::)?cin\b|\bstdin\s*\)`)
	printing = regexp.MustCompile(`\b(?:printf|puts|putchar)\s*\(|\bcout\s*<<`)
)

func slip(cause string, line int, message phrase.Text) finding.Finding {
	return finding.Finding{Kind: finding.Format, Cause: cause, Line: line, Message: message}
}

// slips are the mistakes that the source and the texts of a failed case show.
func (s *Source) slips(failure lang.Failure) []finding.Finding {
	if failure.Signature.IsStreams() {
		return slices.Concat(s.redirections(failure), s.windowsFormats())
	}
	if reads := s.outsideMain(reading); len(reads) > 0 {
		return []finding.Finding{finding.ReadsInput(s.LineAt(reads[0]))}
	}
	prints := s.outsideMain(printing)
	if len(prints) > 0 && failure.PrintedTheAnswer() {
		return []finding.Finding{finding.PrintsAnswer(s.LineAt(prints[len(prints)-1]))}
	}
	return nil
}

// outsideMain leaves out the matches in a main that was left in, as that never runs.
func (s *Source) outsideMain(pattern *regexp.Regexp) []int {
	var main Function
	for _, function := range s.Functions() {
		if function.Name == "main" {
			main = function
		}
	}
	var offsets []int
	for _, match := range pattern.FindAllStringIndex(s.Code, -1) {
		if match[0] < main.Open || match[0] > main.Close {
			offsets = append(offsets, match[0])
		}
	}
	return offsets
}

// callText is a call as it was written, given a match that has its opening parenthesis.
func (s *Source) callText(match []int) string {
	open := match[0] + strings.Index(s.Code[match[0]:], "(")
	return s.Text[open:max(open, s.Partner(open))]
}

func (s *Source) redirections(failure lang.Failure) []finding.Finding {
	if failure.UsesFiles {
		return nil
	}
	var findings []finding.Finding
	for _, match := range redirection.FindAllStringIndex(s.Code, 2) {
		if strings.Contains(s.callText(match), `"/dev/`) || !s.surelyRuns(match[0]) {
			continue
		}
		findings = append(findings, slip("local-file", s.LineAt(match[0]), phrase.New(
			"this line turns to a file with `freopen`, but this problem uses standard input and output; "+
				"remove it, or put it under `#ifndef ONLINE_JUDGE`",
			"这一行用 `freopen` 改为读写文件，但本题使用标准输入输出；请删去它，或把它放进 `#ifndef ONLINE_JUDGE` 中")))
	}
	return findings
}

// surelyRuns is false for a statement under an if, such as one that first looks whether a file is there.
func (s *Source) surelyRuns(at int) bool {
	function := s.FunctionAt(s.LineAt(at))
	before := s.Code[min(function.Open, at):at]
	isCalled := function.Name == "main" || strings.Count(s.Code, function.Name) > 1
	return isCalled && !lang.Mentions(before, "if")
}

func (s *Source) windowsFormats() []finding.Finding {
	const mostCalls = 200
	for _, match := range formatted.FindAllStringIndex(s.Code, mostCalls) {
		format := windowsWidth.FindString(s.callText(match))
		if format != "" {
			return []finding.Finding{slip("wrong-format", s.LineAt(match[0]), phrase.New(
				"%s works only on Windows; write `%%lld` for a `long long`",
				"%s 只在 Windows 上有效；`long long` 请用 `%%lld`", finding.Code(format)))}
		}
	}
	return nil
}
