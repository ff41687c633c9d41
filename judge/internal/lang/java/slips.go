package java

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	streams = lang.Streams{
		Reads: regexp.MustCompile(`\bSystem\.in\b`), Prints: regexp.MustCompile(`\bSystem\.out\.print`),
	}
	errorStream = lang.ErrorStream{
		Prints: regexp.MustCompile(`\bSystem\.err\.print`), Used: "System.err", Right: "System.out",
	}
)

// slips explain a failure that came with no exception.
func slips(f lang.Failure, source lang.Excerpt) []finding.Finding {
	if !f.Signature.IsStreams() {
		return streams.FunctionSlips(f, source)
	}
	if f.Crashed {
		return nil
	}
	if found := errorStream.Slips(f, source); found != nil {
		return found
	}
	return slices.Concat(localFile(f, source), unflushed(f, source), leftOverLine(source, f.Input))
}

var (
	bufferedOutput = regexp.MustCompile(
		`(\w+)\s*=\s*(?:new\s+[\w.]*(?:Writer|Stream)\s*\(\s*)+System\.out\b([^;]*)`)
	mayFlush = regexp.MustCompile(`\btry\s*\(|::\s*(?:flush|close)\b|\.\s*flush\s*\(`)
)

func unflushed(f lang.Failure, source lang.Excerpt) []finding.Finding {
	match := bufferedOutput.FindStringSubmatchIndex(source.Code)
	if match == nil || !f.OutputStopsShort() || mayFlush.MatchString(source.Code) {
		return nil
	}
	making, name := source.Part(match[0], match[1]), source.Code[match[2]:match[3]]
	buffers := strings.Contains(making.Code, "Writer") || strings.Contains(making.Code, "Buffered")
	flushesItself := strings.Contains(making.Code, "true")
	isUsed := regexp.MustCompile(`\b` + name + `\s*[.,)]`).MatchString(source.Code)
	isClosed := regexp.MustCompile(`\b` + name + `\s*\.\s*close\s*\(`).MatchString(source.Code)
	if !buffers || flushesItself || !isUsed || isClosed {
		return nil
	}
	return []finding.Finding{finding.Unflushed(making.Number, name+".flush()")}
}

var opensFile = regexp.MustCompile(`\bnew\s+[\w.]*\bFile(?:Reader|InputStream)?\s*\(`)

// localFile finds a program that has caught the failure to open a file, and has no other input.
func localFile(f lang.Failure, source lang.Excerpt) []finding.Finding {
	lines := source.LinesWith(opensFile)
	if f.UsesFiles || len(lines) == 0 || streams.Reads.MatchString(source.Code) {
		return nil
	}
	names := syntax.Literals(source.Line(lines[0]).Text)
	if len(names) != 1 || strings.HasPrefix(names[0].Text, "/dev/") {
		return nil
	}
	return []finding.Finding{finding.OpensFile(lines[0], names[0].Text)}
}

var newScanner = regexp.MustCompile(`\bnew\s+(?:Scanner|InputStreamReader)\s*\(\s*System\.in\b`)

// secondScanner tells why input may seem to have ended early.
func secondScanner(source lang.Excerpt) []finding.Finding {
	lines := source.LinesWith(newScanner)
	if len(lines) < 2 {
		return nil
	}
	return []finding.Finding{{Kind: finding.Format, Cause: "second-reader", Line: lines[1], Message: phrase.New(
		"this line makes another reader of `System.in`, but each reads ahead and keeps what it took; share one",
		"这一行又创建了一个读取 `System.in` 的对象，但每个对象都会预读并留下读到的内容；请共用同一个")}}
}

var (
	readsWord  = regexp.MustCompile(`\.\s*(next(?:Int|Long|Double|Float|Short|Byte|BigInteger|BigDecimal)?)\s*\(\s*\)`)
	readsLine  = regexp.MustCompile(`(?:([=(,+]|return)\s*)?[\w.]+\s*\.\s*nextLine\s*\(\s*\)`)
	keptIn     = regexp.MustCompile(`(\w+)\s*$`)
	loopWord   = regexp.MustCompile(`\b(?:for|while)\b`)
	skipsEmpty = regexp.MustCompile(`\.\s*(?:skip|useDelimiter)\s*\(|\.\s*is(?:Empty|Blank)\s*\(\s*\)\s*\)\s*\{?\s*` +
		`(?:continue|\w+\s*=\s*\w+\.nextLine)`)
)

// leftOverLine finds a first nextLine that gets only the end of the line on which nextInt or the like stopped.
func leftOverLine(source lang.Excerpt, input string) []finding.Finding {
	match := readsLine.FindStringSubmatchIndex(source.Code)
	if match == nil || match[2] < 0 || !strings.Contains(source.Code, "Scanner") || skipsEmpty.MatchString(source.Code) {
		return nil
	}
	before := source.Code[:match[0]]
	if variable := keptIn.FindString(before); source.Code[match[2]] == '=' && isUnused(source.Code, variable) {
		return nil
	}
	words := readsWord.FindAllStringSubmatchIndex(before, -1)
	if len(words) == 0 {
		return nil
	}
	first, last := words[0], words[len(words)-1]
	// Reads in other methods may run in any order, or never.
	if methodStart.MatchString(before[first[0]:]) {
		return nil
	}
	endsLine := endsLineAfter(input, len(words))
	if loopWord.MatchString(before[first[0]:last[0]]) {
		endsLine = before[last[2]:last[3]] != "next" && numbersEndLine.MatchString(input)
	}
	if !endsLine {
		return nil
	}
	line := source.Part(match[1], match[1]).Number
	return []finding.Finding{{Kind: finding.Format, Cause: "left-over-line", Line: line, Message: phrase.New(
		"`nextLine` here gives the empty rest of the line on which %s stopped; call `nextLine()` once before, to skip that",
		"这里的 `nextLine` 读到的是 %s 留下的空行尾；请先多调用一次 `nextLine()` 跳过它", finding.Code(before[last[2]:last[3]]))}}
}

var (
	methodStart    = regexp.MustCompile(`\b(?:static|public|private|void)\b`)
	numbersEndLine = regexp.MustCompile(`^[-\d.\s]*\d[ \t\r]*\n[^-\d.\s]`)
)

func isUnused(code, variable string) bool {
	name := strings.TrimSpace(variable)
	return name != "" && len(regexp.MustCompile(`\b`+name+`\b`).FindAllStringIndex(code, 2)) < 2
}

// endsLineAfter reports whether a line of the input ends after so many words, and more input follows.
func endsLineAfter(input string, words int) bool {
	for line := range strings.Lines(strings.TrimSpace(input)) {
		words -= len(strings.Fields(line))
		if words <= 0 {
			return words == 0 && strings.HasSuffix(line, "\n")
		}
	}
	return false
}
