package rust

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var streams = lang.Streams{
	Reads:  regexp.MustCompile(`\bstdin\s*\(`),
	Prints: regexp.MustCompile(`\be?print(?:ln)?!`),
}

var errorStream = lang.ErrorStream{Prints: regexp.MustCompile(`\beprint(?:ln)?!`), Used: "eprintln!", Right: "println!"}

func explain(f lang.Failure) []finding.Finding {
	source := syntax.Excerpt(f.Source)
	slips := functionSlips(f, source)
	if !f.Crashed {
		return append(slips, errorStream.Slips(f, source)...)
	}
	if strings.HasPrefix(f.Message, "stack overflow") {
		return append(recursion(f.Message, source), slips...)
	}
	p, found := parsePanic(f, source)
	if !found {
		return append(slips, returnedError(f, source)...)
	}
	// Where there is no input, a failure to read it is only the symptom.
	if len(slips) > 0 && p.isOfReading() {
		return slips
	}
	return append([]finding.Finding{p.explain()}, slips...)
}

var (
	errorOfMain = regexp.MustCompile(`(?m)^Error: ` + badParse.String())
	parsing     = regexp.MustCompile(`\.parse\b`)
)

// returnedError is for a main that passed on a failure to parse with ?, which leaves no place.
func returnedError(f lang.Failure, source lang.Excerpt) []finding.Finding {
	match := errorOfMain.FindStringSubmatch(f.Prints)
	line := lang.Only(source.LinesWith(parsing))
	if match == nil || line == 0 {
		return nil
	}
	return []finding.Finding{badNumber(line, match[1])}
}

func functionSlips(f lang.Failure, source lang.Excerpt) []finding.Finding {
	if f.Signature.IsStreams() {
		return nil
	}
	f.Signature.Name = snakeCase(f.Signature.Name)
	return streams.FunctionSlips(f, source)
}

// panicking is a panic, at a place in the solution.
type panicking struct {
	words        string
	source, line lang.Excerpt
	// at is an offset in the line, or -1 if the panic began in the library.
	at        int
	usesFiles bool
}

var (
	panicHead = regexp.MustCompile(`\Apanicked(?: at (\S+):(\d+):(\d+))?: (.*)`)
	// olderHead is that of a whole program before Rust 1.73.
	olderHead = regexp.MustCompile(`\Apanicked at '(.*)', (\S+:\d+:\d+)`)
	ownFrame  = regexp.MustCompile(`(?m)^    at solution\.rs:(\d+)`)
)

func parsePanic(f lang.Failure, source lang.Excerpt) (panicking, bool) {
	match := panicHead.FindStringSubmatch(olderHead.ReplaceAllString(f.Message, "panicked at $2: $1"))
	if match == nil {
		return panicking{}, false
	}
	p := panicking{words: match[4], source: source, at: -1, usesFiles: f.UsesFiles}
	if match[1] != "" && f.IsOwn(match[1]) {
		p.line = source.Line(int(number(match[2])))
		p.at = offsetOfColumn(p.line.Text, int(number(match[3])))
	} else if frame := ownFrame.FindStringSubmatch(f.Message); frame != nil {
		p.line = source.Line(int(number(frame[1])))
	}
	return p, p.line.Number > 0
}

// number reads a usize that has wrapped below zero as the negative number that was meant.
func number(digits string) int64 {
	n, _ := strconv.ParseUint(digits, 10, 64) // It is 0 for what is no number.
	return int64(n)
}

// offsetOfColumn counts as a panic's place does: a tab is four columns, and a Chinese character two.
func offsetOfColumn(line string, column int) int {
	const firstWide = '\u2e80'
	for offset, r := range line {
		if column == 1 {
			return offset
		}
		switch {
		case r == '\t':
			column -= 4
		case r >= firstWide:
			column -= 2
		default:
			column--
		}
	}
	return -1
}

var (
	badParse = regexp.MustCompile(`Parse(?:Int|Float)Error \{ kind: (\w+) \}$`)
	overflow = regexp.MustCompile(`^attempt to .* with overflow$`)
	borrowed = regexp.MustCompile(`^(?:RefCell )?already (?:mutably )?borrowed`)
	fileName = regexp.MustCompile(`\b(?:open|create|read_to_string|read)\(\s*"([^"]*)"`)
)

const failedAssertion = "assertion failed: "

func (p panicking) explain() finding.Finding {
	if found, isOfIndex := p.explainIndex(); isOfIndex {
		return found
	}
	if match := badParse.FindStringSubmatch(p.words); match != nil {
		return badNumber(p.line.Number, match[1])
	}
	line := p.line.Number
	file := fileName.FindStringSubmatch(p.line.Text)
	switch {
	case p.isNone():
		return p.none()
	case p.words == "attempt to divide by zero", strings.HasSuffix(p.words, "with a divisor of zero"):
		return finding.DivisionByZero(line, p.line.Divisor())
	case overflow.MatchString(p.words):
		return finding.Finding{Kind: finding.Overflow, Cause: "integer-overflow", Line: line, Message: phrase.New(
			"the result of this line's arithmetic does not fit its type; use a wider one, such as `i64`",
			"这一行的运算结果超出了类型的范围；请改用范围更大的类型，如 `i64`")}
	case p.words == "capacity overflow":
		return finding.Finding{Kind: finding.Exception, Cause: "negative-size", Line: line, Message: phrase.New(
			"this line asks for far too many elements; a `usize` that goes below 0 wraps around to a huge number",
			"这一行申请的元素过多；`usize` 小于 0 时会回绕成一个极大的数")}
	case borrowed.MatchString(p.words):
		return finding.Finding{Kind: finding.Exception, Cause: "already-borrowed", Line: line, Message: phrase.New(
			"this line borrows a `RefCell` while an earlier borrow of it is still alive, and one of them is mutable; "+
				"end the earlier one first, as by copying what you need into a variable",
			"这一行借用了一个 `RefCell`，但之前对它的借用尚未结束，且其中有可变借用；请先结束之前的借用，例如把需要的值复制到变量中")}
	case strings.HasPrefix(p.words, failedAssertion):
		return finding.FailedAssertion(line, strings.TrimPrefix(p.words, failedAssertion))
	case file != nil && !p.usesFiles && strings.Contains(p.words, "Os { code: "):
		return finding.OpensFile(line, file[1])
	default:
		return finding.Thrown(line, p.words)
	}
}

var (
	unwrapping = regexp.MustCompile(`^(?:unwrap|expect)\b`)
	reading    = regexp.MustCompile(`\b(?:stdin|lines|split_whitespace|split_ascii_whitespace)\(`)
	// taking are the methods that give None only when there are no elements.
	taking = regexp.MustCompile(`^(.+?)\.(?:(?:pop|peek|first|last|front|back)(?:_front|_back|_mut|_first|_last)?\(\)|` +
		`(?:into_)?iter\(\)\.(?:max|min|last|next)\(\))$`)
	lookUp = regexp.MustCompile(`^([\w.]+)\.(?:get|get_mut|remove)\(&([^()]+)\)$`)
	// viewing are the methods that only look into an Option.
	viewing = regexp.MustCompile(`(?:\.(?:as_ref|as_mut|as_deref|as_deref_mut|clone|cloned|copied|take)\(\))+$`)
)

// unwrapped is the expression whose unwrap or expect has panicked, or empty if the line does not show it.
func (p panicking) unwrapped() string {
	if p.at < 0 || !unwrapping.MatchString(p.line.Code[p.at:]) {
		return ""
	}
	calls := lang.Excerpt{Text: p.line.Text[:p.at] + "here()", Code: p.line.Code[:p.at] + "here()"}.Calls("here")
	if len(calls) == 0 {
		return ""
	}
	return viewing.ReplaceAllString(calls[len(calls)-1].Receiver, "")
}

// isNone knows an Option's expect by its message, to which a Result's would add the error.
func (p panicking) isNone() bool {
	return p.words == "called `Option::unwrap()` on a `None` value" ||
		p.at >= 0 && strings.HasPrefix(p.line.Text[p.at:], `expect("`+p.words+`")`)
}

func (p panicking) isOfReading() bool {
	return badParse.MatchString(p.words) || p.isNone() && strings.HasSuffix(p.unwrapped(), ".next()")
}

func (p panicking) none() finding.Finding {
	line, option := p.line.Number, p.unwrapped()
	if match := taking.FindStringSubmatch(option); match != nil && !strings.Contains(match[1], "(") {
		return finding.TakesFromEmpty(line, match[1])
	}
	if match := lookUp.FindStringSubmatch(option); match != nil {
		return finding.MissingKey(line, match[1], match[2])
	}
	if iterator, isNext := strings.CutSuffix(option, ".next()"); isNext && p.isInput(iterator) {
		return finding.InputExhausted(line)
	}
	if option == "" {
		return finding.SomethingNull(finding.Exception, line, "None")
	}
	return finding.Null(finding.Exception, line, option, "None")
}

// isInput reports whether an iterator goes through the lines of standard input, or through all its words.
func (p panicking) isInput(iterator string) bool {
	definition := regexp.MustCompile(`\blet\s+mut\s+` + regexp.QuoteMeta(iterator) + `\b[^;]*`).FindString(p.source.Code)
	made := cmp.Or(definition, iterator)
	isByLine := strings.Contains(p.source.Code, "read_line") || strings.Contains(p.source.Code, ".lines()")
	isOfOneLine := isByLine && strings.Contains(made, "whitespace")
	return streams.Reads.MatchString(p.source.Code) && reading.MatchString(made) && !isOfOneLine
}

func badNumber(line int, kind string) finding.Finding {
	found := finding.Finding{Kind: finding.Exception, Cause: "not-a-number", Line: line}
	switch kind {
	case "Empty":
		found.Message = phrase.New(
			"this line parses an empty text as a number; the input may have ended, or have a blank line or two spaces here",
			"这一行要把空文本解析为数字；可能是输入已经读完，或此处是空行或连续的空格")
	case "PosOverflow", "NegOverflow":
		found.Kind, found.Cause = finding.Overflow, "number-too-large"
		found.Message = phrase.New("this line parses a number that its type cannot hold; use a wider type, such as `i64`",
			"这一行解析的数超出了类型的范围；请改用范围更大的类型，如 `i64`")
	default:
		found.Message = phrase.New(
			"this line parses text that is not a valid number of that type; check for a line break that needs `trim()`, "+
				"several numbers on one line, or a minus sign with an unsigned type",
			"这一行解析的文本不是该类型的数；请检查是否有需要 `trim()` 的换行符、一行中是否有多个数，或是否把负数读作无符号类型")
	}
	return found
}

var ownFunction = regexp.MustCompile(`\bfn\s+(\w+)`)

// These bound the work on a source and a message that were made to be slow.
const maxFunctions, maxFrames = 500, 10

// extent is a function, by its lines.
type extent struct {
	name        string
	first, last int
}

func extents(code string) (all []extent) {
	s := &solution{code: code}
	s.partners, s.balanced = lang.Pairs(s.code)
	for _, head := range ownFunction.FindAllStringSubmatchIndex(code, maxFunctions) {
		all = append(all, extent{code[head[2]:head[3]], s.line(head[0]), s.line(s.itemEnd(head[0]))})
	}
	return all
}

// recursion blames the first frame whose line calls the function that it is in.
func recursion(message string, source lang.Excerpt) []finding.Finding {
	functions := extents(source.Code)
	blank := func(head string) string { return strings.Repeat(" ", len(head)) }
	var found []finding.Finding
	for _, frame := range ownFrame.FindAllStringSubmatch(message, maxFrames) {
		line := source.Line(int(number(frame[1])))
		// A function's own head is no call.
		line.Code = ownFunction.ReplaceAllStringFunc(line.Code, blank)
		for _, f := range functions {
			if !strings.Contains(line.Code, f.name) || len(line.Calls(f.name)) == 0 {
				continue
			}
			if f.first <= line.Number && line.Number <= f.last {
				return []finding.Finding{finding.EndlessRecursion(line.Number, f.name)}
			}
			// Functions that call each other show the same line again.
			if found == nil && strings.Count(message+"\n", frame[0]+"\n") > 1 {
				found = []finding.Finding{finding.EndlessRecursion(line.Number, f.name)}
			}
		}
	}
	return found
}
