package golang

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	streams = lang.Streams{
		Reads:  regexp.MustCompile(`\bfmt\.Scan|\bos\.Stdin\b`),
		Prints: regexp.MustCompile(`\bfmt\.Print|` + builtinPrint.String()),
	}
	builtinPrint = regexp.MustCompile(`(?m)(?:^|[^.\w\n])print(?:ln)?\(`)
)

// maxExamined bounds the lines of one sort that are looked into, as each takes a pass over the source.
const maxExamined = 40

// linesWith returns the first lines that match a pattern.
func linesWith(source lang.Excerpt, pattern *regexp.Regexp) (lines []lang.Excerpt) {
	numbers := source.LinesWith(pattern)
	for _, number := range numbers[:min(len(numbers), maxExamined)] {
		lines = append(lines, source.Line(number))
	}
	return lines
}

// slips are the mistakes in input and output that Go lets pass in silence.
func slips(f lang.Failure, source lang.Excerpt) []finding.Finding {
	if !f.Signature.IsStreams() {
		return streams.FunctionSlips(f, source)
	}
	reading := slices.Concat(missingAmpersand(source), foreignFormat(source), localFile(f, source))
	if f.Crashed {
		return reading
	}
	formats := slices.Concat(wrongFormat(f, source), formatInPrintln(f, source))
	return slices.Concat(reading, formats, wrongStream(f, source), unflushed(f, source))
}

var (
	scanCall  = regexp.MustCompile(`\bfmt\.[FS]?[Ss]can`)
	reference = regexp.MustCompile(`^(?:[\w\[\]]+\.)*([A-Za-z_]\w*)(?:\[[^:]*\])*$`)
	// firstTarget is how many arguments come before those that a function reads into.
	firstTarget = map[string]int{
		"Scan": 0, "Scanln": 0, "Scanf": 1, "Fscan": 1, "Fscanln": 1, "Fscanf": 2, "Sscan": 1, "Sscanln": 1, "Sscanf": 2,
	}
)

func missingAmpersand(source lang.Excerpt) []finding.Finding {
	examined := 0
	for _, line := range linesWith(source, scanCall) {
		for _, call := range line.Calls(slices.Collect(maps.Keys(firstTarget))...) {
			for _, target := range call.Arguments[min(firstTarget[call.Name], len(call.Arguments)):] {
				match := reference.FindStringSubmatch(target)
				if match == nil || examined == maxExamined {
					continue
				}
				examined++
				if holdsPlainValues(source.Code, match[1]) {
					return []finding.Finding{finding.MissingAmpersand(line.Number, "fmt."+call.Name, target)}
				}
			}
		}
	}
	return nil
}

// holdsPlainValues reports whether a name is declared with numbers or strings, and nowhere with a pointer.
func holdsPlainValues(code, name string) bool {
	const plainType = `(?:\[\w*\])*(?:u?int\d*|float\d+|string|byte|rune|bool)\b`
	declared := `\b` + name + `(?:[ \t]*,[ \t]*\w+)*`
	// A string's literal is blank in the code.
	plain := regexp.MustCompile(declared +
		`(?:[ \t]+` + plainType + `|[ \t]*:=[ \t]*(?:-?\d|\n|(?:make\()?` + plainType + `))`)
	pointer := regexp.MustCompile(declared +
		`(?:[ \t]+(?:\[\w*\])*(?:\*\w|any\b|interface\b)|[ \t]*:?=[ \t]*(?:&|new\())`)
	return plain.MatchString(code) && !pointer.MatchString(code)
}

var (
	formatCall = regexp.MustCompile(`\bfmt\.\w+f\(`)
	formatOfC  = regexp.MustCompile(`(?:^|[^%])(%[\d.]*(?:ll?[dfu]|[iu]\b))`)
)

// foreignFormat finds one of C's conversions.
func foreignFormat(source lang.Excerpt) []finding.Finding {
	for _, line := range linesWith(source, formatCall) {
		for _, literal := range syntax.Literals(line.Text) {
			if match := formatOfC.FindStringSubmatch(literal.Text); match != nil {
				return []finding.Finding{finding.UnknownFormat(line.Number, match[1])}
			}
		}
	}
	return nil
}

// complaint is what fmt prints in place of a value.
var complaint = regexp.MustCompile(`%!([a-hj-km-tv-zA-Z])\((?:(MISSING)\)|([^=()]+)=)`)

func wrongFormat(f lang.Failure, source lang.Excerpt) []finding.Finding {
	match := complaint.FindStringSubmatch(f.Actual)
	if match == nil || strings.Contains(f.Expected, "%!") {
		return nil
	}
	conversion := regexp.MustCompile(`%[-+# \d.]*` + match[1])
	var candidates []int
	for _, line := range linesWith(source, printfCall) {
		if conversion.MatchString(line.Text) {
			candidates = append(candidates, line.Number)
		}
	}
	if match[2] != "" {
		return []finding.Finding{finding.FormatLacksValue(lang.Only(candidates), "%"+match[1])}
	}
	return []finding.Finding{finding.WrongFormat(lang.Only(candidates), "%"+match[1], match[3])}
}

var (
	printfCall    = regexp.MustCompile(`\bfmt\.[FS]?[Pp]rintf\(`)
	printlnCall   = regexp.MustCompile(`\bfmt\.F?[Pp]rint(?:ln)?\(`)
	anyConversion = regexp.MustCompile(`%[\d.]*[dsfvc]`)
)

func formatInPrintln(f lang.Failure, source lang.Excerpt) []finding.Finding {
	conversion := anyConversion.FindString(f.Actual)
	if conversion == "" || strings.Contains(f.Expected, conversion) {
		return nil
	}
	for _, line := range linesWith(source, printlnCall) {
		isFormat := func(l lang.Literal) bool { return strings.Contains(l.Text, conversion) }
		if slices.ContainsFunc(syntax.Literals(line.Text), isFormat) && !printfCall.MatchString(line.Code) {
			advice := phrase.New("only `Printf` and `Fprintf` fill in a format", "只有 `Printf` 和 `Fprintf` 才会按格式填入数值")
			return []finding.Finding{finding.UnfilledFormat(line.Number, conversion, advice)}
		}
	}
	return nil
}

func wrongStream(f lang.Failure, source lang.Excerpt) []finding.Finding {
	lines := source.LinesWith(builtinPrint)
	if len(lines) == 0 || strings.TrimSpace(f.Prints) == "" {
		return nil
	}
	// With nothing else that prints, even a wrong answer was meant for the judge.
	if !f.PrintedTheAnswer() && (f.Actual != "" || writesOutput.MatchString(source.Code)) {
		return nil
	}
	return []finding.Finding{finding.PrintsToStandardError(lines[len(lines)-1], "println", "fmt.Println")}
}

var (
	writesOutput   = regexp.MustCompile(`\bfmt\.Print|\bos\.Stdout\b`)
	bufferedOutput = regexp.MustCompile(`(\w+)(?:\s+\*bufio\.Writer)?\s*:?=\s*bufio\.NewWriter(?:Size)?\(\s*os\.Stdout\b`)
)

func unflushed(f lang.Failure, source lang.Excerpt) []finding.Finding {
	match := bufferedOutput.FindStringSubmatchIndex(source.Code)
	if match == nil || !f.OutputStopsShort() {
		return nil
	}
	writer := source.Part(match[2], match[3])
	if lang.Mentions(source.Code, "Flush") {
		return skippedFlush(f, source, writer.Code)
	}
	if !regexp.MustCompile(`\b` + writer.Code + `\s*[.,)]`).MatchString(source.Code) {
		return nil
	}
	return []finding.Finding{finding.Unflushed(writer.Number, writer.Code+".Flush()")}
}

var (
	anyFlush  = regexp.MustCompile(`(\bdefer\s+\w+\.)?\bFlush\b`)
	cleanExit = regexp.MustCompile(`\bos\.Exit\(\s*0\s*\)`)
)

// skippedFlush finds an os.Exit in a program that flushes only by defer, and has printed nothing.
func skippedFlush(f lang.Failure, source lang.Excerpt, writer string) []finding.Finding {
	exits := source.LinesWith(cleanExit)
	flushes := anyFlush.FindAllStringSubmatch(source.Code, -1)
	isDirect := func(flush []string) bool { return flush[1] == "" }
	if len(exits) == 0 || f.Actual != "" || slices.ContainsFunc(flushes, isDirect) {
		return nil
	}
	found := finding.Unflushed(lang.Only(exits), writer+".Flush()")
	found.Message = phrase.New("`os.Exit` skips deferred calls, so what is in the buffer is lost; call %s before it",
		"`os.Exit` 不会执行 `defer` 的调用，缓冲区中的输出因此丢失；请在它之前调用 %s", finding.Code(writer+".Flush()"))
	return []finding.Finding{found}
}

var (
	openCall      = regexp.MustCompile(`\b(?:os|ioutil)\.(?:Open|ReadFile)\(`)
	replacesStdin = regexp.MustCompile(`\bos\.Stdin\s*(?:,\s*\w+\s*)?=[^=]`)
	condition     = regexp.MustCompile(`\b(?:if|case)\b`)
)

// localFile finds a file that failed to open: the program has said so, or has no other input.
func localFile(f lang.Failure, source lang.Excerpt) []finding.Finding {
	if f.UsesFiles {
		return nil
	}
	reported := missingFile.FindStringSubmatch(f.Message + "\n" + f.Prints + "\n" + f.Actual)
	for _, line := range linesWith(source, openCall) {
		literals := syntax.Literals(line.Text)
		if len(literals) != 1 || strings.HasPrefix(literals[0].Text, "/dev/") {
			continue
		}
		if reported != nil && reported[1] == literals[0].Text || !mayReadStdin(source) {
			return []finding.Finding{finding.OpensFile(line.Number, literals[0].Text)}
		}
	}
	return nil
}

// mayReadStdin is false if a source never reads it, or replaces it before any condition.
func mayReadStdin(source lang.Excerpt) bool {
	body := source.Body("main").Code
	if at := replacesStdin.FindStringIndex(body); at != nil {
		return condition.MatchString(body[:at[0]])
	}
	return streams.Reads.MatchString(source.Code)
}
