package javascript

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	stackFrame = regexp.MustCompile(`(?m)^ {4}at (?:(?:.*[ .])?([^\s.]+) (?:\[as \S+\] )?\()?([^\s():]+):(\d+):(\d+)`)

	nullMember  = regexp.MustCompile(`^TypeError: Cannot (?:read|set) properties of (undefined|null) \(\w+ '(.*)'\)`)
	nullPattern = regexp.MustCompile(`^TypeError: Cannot destructure .*'([^']*)' as it is (undefined|null)`)
	notFunction = regexp.MustCompile(`^TypeError: (.*) is not a function$`)
	notIterable = regexp.MustCompile(`^TypeError: (.*) is not iterable$`)
	notDefined  = regexp.MustCompile(`^ReferenceError: (\S+) is not defined`)
	tooEarly    = regexp.MustCompile(`^ReferenceError: Cannot access '(.*)' before initialization`)
	nullSpread  = regexp.MustCompile(`^TypeError: (?:object )?(undefined|null) is not iterable`)
	badBigInt   = regexp.MustCompile(`^SyntaxError: Cannot convert (.+?)(?: to a BigInt)?$`)
	noSuchFile  = regexp.MustCompile(`^Error: E(?:NOENT|ROFS|ACCES): .*, open '(.*)'`)

	readsInput = regexp.MustCompile(`\b(?:readFileSync|readline|prompt)\s*\(|\bstdin\b`)
	assigned   = regexp.MustCompile(`([\pL_$][\pL\pN_$]*)\s*(?:\+\+|--|[-+*/%|&^]?=(?:[^=>]|$))`)
)

func explain(f lang.Failure) []finding.Finding {
	source := syntax.Excerpt(f.Source)
	watched := readWatched(f.Watched, source)
	if f.Crashed {
		return explainException(f, source, watched)
	}
	return slices.Concat(
		returnInCallback(dynamic.Unreturned(f, source), source), mappedParseInt(f, source), watched.wrongAnswer(f),
		dynamic.SharedRows(f, source), printedBigInt(f, source), errorStream.Slips(f, source),
	)
}

// exception is where the solution's innermost frame was, by the stack that the driver wrote.
type exception struct {
	heading string
	source  lang.Excerpt
	line    lang.Excerpt
	// at is the byte of the line that V8 blames.
	at        int
	function  string
	usesFiles bool
}

func explainException(f lang.Failure, source lang.Excerpt, watched watched) []finding.Finding {
	frames := slices.DeleteFunc(stackFrame.FindAllStringSubmatch(f.Message, -1), func(frame []string) bool {
		return !f.IsOwn(frame[2])
	})
	heading, _, _ := strings.Cut(f.Message, "\n")
	if len(frames) == 0 {
		return watched.thrownValue(heading)
	}
	overflows := strings.HasPrefix(heading, "RangeError: Maximum call stack size exceeded")
	// The innermost frame of an overflow has only just started, and the next is at the call.
	frame := frames[0]
	if overflows && len(frames) > 1 {
		frame = frames[1]
	}
	number, column := int(lang.Number(frame[3])), int(lang.Number(frame[4]))
	e := exception{heading: heading, source: source, line: source.Line(number), function: frame[1], usesFiles: f.UsesFiles}
	e.at = byteAt(e.line.Text, column)
	if !f.Signature.IsStreams() && readsInput.MatchString(e.line.Code) {
		return []finding.Finding{finding.ReadsInput(number)}
	}
	found := e.sentence(overflows)
	if miss, isKnown := watched.fatalMiss(number); isKnown && found.Cause == "null" {
		found = miss
	}
	return []finding.Finding{found.With(watched.valuesAtException(number))}
}

// byteAt takes a column that counts UTF-16 units from 1.
func byteAt(line string, column int) int {
	for at, r := range line {
		if column <= 1 {
			return at
		}
		column -= utf16.RuneLen(r)
	}
	return len(line)
}

func (e exception) sentence(overflows bool) finding.Finding {
	line := e.line.Number
	if overflows && e.function != "" && e.function != "<anonymous>" && !strings.Contains(e.line.Code, "...") {
		return finding.EndlessRecursion(line, e.function)
	}
	if match := nullMember.FindStringSubmatch(e.heading); match != nil {
		return e.null(match[1], match[2])
	}
	if match := nullPattern.FindStringSubmatch(e.heading); match != nil && e.has(match[1]) {
		return finding.Null(finding.Exception, line, match[1], match[2])
	}
	if match := notFunction.FindStringSubmatch(e.heading); match != nil && e.has(match[1]) {
		return finding.NotCallable(line, match[1])
	}
	if match := notIterable.FindStringSubmatch(e.heading); match != nil && e.has(match[1]) {
		return finding.NotIterable(line, match[1])
	}
	if match := notDefined.FindStringSubmatch(e.heading); match != nil {
		return e.unknownName(match[1])
	}
	if match := tooEarly.FindStringSubmatch(e.heading); match != nil {
		return finding.NotYetSet(line, match[1])
	}
	if match := noSuchFile.FindStringSubmatch(e.heading); match != nil && !e.usesFiles {
		return finding.OpensFile(line, match[1])
	}
	if match := badBigInt.FindStringSubmatch(e.heading); match != nil {
		return finding.NotANumber(line, match[1], "BigInt", `split(" ")`)
	}
	if match := nullSpread.FindStringSubmatch(e.heading); match != nil {
		return finding.SomethingNull(finding.Exception, line, match[1])
	}
	return e.fixedSentence()
}

func (e exception) has(expression string) bool { return strings.Contains(e.line.Text, expression) }

func (e exception) say(cause string, message phrase.Text) finding.Finding {
	return finding.Finding{Kind: finding.Exception, Cause: cause, Line: e.line.Number, Message: message}
}

// fixedSentence is for the errors that V8 always words alike.
func (e exception) fixedSentence() finding.Finding {
	switch e.heading {
	case "TypeError: Assignment to constant variable.":
		return e.assignsConstant()
	case "TypeError: Cannot mix BigInt and other types, use explicit conversions":
		return e.say("mixes-bigint", phrase.New(
			"this line mixes a `BigInt` with an ordinary number; write `1n` for `1`, or convert with `BigInt()`",
			"这一行把 `BigInt` 和普通的数混在一起运算；请把 `1` 写成 `1n`，或用 `BigInt()` 转换"))
	case "TypeError: Reduce of empty array with no initial value":
		return e.say("empty-container", phrase.New(
			"this line calls `reduce` on an empty array; give it a starting value",
			"这一行对空数组调用了 `reduce`；请给它一个初始值"))
	case "RangeError: Invalid array length":
		return e.say("negative-size", phrase.New(
			"this line gives an array a length that is negative, not an integer, or far too large",
			"这一行给数组指定的长度是负数、不是整数，或者过大"))
	case "TypeError: require(...).readFileSync(...).split is not a function",
		"TypeError: require(...).readFileSync(...).trim is not a function",
		"TypeError: fs.readFileSync(...).split is not a function", "TypeError: fs.readFileSync(...).trim is not a function":
		return e.say("wrong-type", phrase.New("`readFileSync` gives bytes here, not a string; pass it `\"utf8\"` too",
			"这里的 `readFileSync` 返回的是字节而不是字符串；请再传入参数 `\"utf8\"`"))
	case "RangeError: Division by zero":
		return finding.DivisionByZero(e.line.Number, e.line.Divisor())
	default:
		return finding.Thrown(e.line.Number, e.heading)
	}
}

func (e exception) assignsConstant() finding.Finding {
	var names []string
	for _, match := range assigned.FindAllStringSubmatchIndex(e.line.Code, -1) {
		name := e.line.Code[match[2]:match[3]]
		// V8 blames the operator, or for ++ the name.
		if match[0] <= e.at && e.at < match[1] {
			names = append(names, name)
		}
	}
	if len(names) != 1 {
		return e.say("assigns-constant", phrase.New(
			"this line changes a variable that is declared with `const`; use `let`",
			"这一行修改了用 `const` 声明的变量；请改用 `let` 声明"))
	}
	return e.say("assigns-constant", phrase.New("this line changes %s, which is declared with `const`; use `let`",
		"这一行修改了 %s，但它是用 `const` 声明的；请改用 `let` 声明", finding.Code(names[0])))
}

// null names what a member was taken of: the access that V8 blames, or else the only one that fits.
func (e exception) null(nothing, member string) finding.Finding {
	var owners, blamed []string
	for _, access := range e.line.Accesses() {
		if access.Member != "" && access.Member != member {
			continue
		}
		owners = append(owners, access.Owner)
		// A read is blamed at its start, and a write at the operator after it.
		isRead := e.at == access.Start || access.Member != "" && e.at == access.Start+1
		if isRead || e.at >= access.End && strings.TrimSpace(e.line.Code[access.End:e.at]) == "" && e.isAtAssignment() {
			blamed = append(blamed, access.Owner)
		}
	}
	owner := cmp.Or(lang.Only(blamed), lang.Only(owners))
	switch {
	case owner == "":
		return finding.SomethingNull(finding.Exception, e.line.Number, nothing)
	case owner == "readline()":
		return finding.InputExhausted(e.line.Number)
	case strings.HasSuffix(owner, ")"):
		return finding.NullResult(e.line.Number, owner, nothing)
	default:
		return finding.Null(finding.Exception, e.line.Number, owner, nothing)
	}
}

func (e exception) isAtAssignment() bool { return strings.HasPrefix(e.line.Code[e.at:], "=") }

var (
	declaration = regexp.MustCompile(`\b(?:let|const|var|function|class)\s+([\pL_$][\pL\pN_$]*)`)
	// foreignNames are what other languages call things.
	foreignNames = map[string]string{
		"None": "null", "NULL": "null", "nil": "null", "True": "true", "False": "false", "self": "this", "math": "Math",
		"max": "Math.max", "min": "Math.min", "abs": "Math.abs", "floor": "Math.floor", "sqrt": "Math.sqrt",
		"prompt": "readline", "input": "readline", "alert": "console.log", "int": "Number",
	}
)

func (e exception) unknownName(name string) finding.Finding {
	method := regexp.MustCompile(`(?m)^\s*` + regexp.QuoteMeta(name) + `\s*` + parameters + `\s*\{`)
	if lang.Mentions(e.source.Code, "this."+name) || method.MatchString(e.source.Code) {
		return finding.UnknownName(e.line.Number, name, "this."+name)
	}
	if slices.Contains(lang.Groups(declaration, e.source.Code, -1), name) {
		return e.say("out-of-scope", phrase.New(
			"this line uses %s outside the block or function that declares it; declare it further out",
			"这一行在声明 %s 的代码块或函数之外使用了它；请把声明移到外层", finding.Code(name)))
	}
	if foreignNames[name] != "" {
		return finding.UnknownName(e.line.Number, name, foreignNames[name])
	}
	return finding.UnknownName(e.line.Number, name, lang.Likely(name, e.source.Names()))
}
