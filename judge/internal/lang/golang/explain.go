package golang

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// explain reads the traceback that explainCrash attached. A slip in reading may be the cause of a panic, so it follows.
func explain(f lang.Failure) []finding.Finding {
	source := syntax.Excerpt(f.Source)
	c, hasLine := parseCrash(f, source)
	if !hasLine {
		return append(slips(f, source), loggedConversion(f, source)...)
	}
	// The line that opens a file is more to blame than the one that panics with its error.
	if match := missingFile.FindStringSubmatch(c.cause); match != nil && !f.UsesFiles {
		line := cmp.Or(lang.Only(source.LinesWith(openCall)), c.line.Number)
		return []finding.Finding{finding.OpensFile(line, match[1])}
	}
	return append([]finding.Finding{c.explain()}, slips(f, source)...)
}

// crash is a panic or a fatal error.
type crash struct {
	cause  string
	source lang.Excerpt
	// own are the solution's frames, the innermost first, and line is that of the first.
	own   []call
	line  lang.Excerpt
	scene lang.Scene
	// inLibrary says that it began in code that the line had called.
	inLibrary bool
}

type call struct {
	function string
	line     int
}

var anyFrame = regexp.MustCompile(`(?m)^(\S+)\(.*\)\n\t(?:\S*/)?([^\s/]+):(\d+)`)

func parseCrash(f lang.Failure, source lang.Excerpt) (crash, bool) {
	c := crash{source: source}
	c.cause, _, _ = strings.Cut(f.Message, "\n")
	for _, match := range anyFrame.FindAllStringSubmatch(f.Evidence, -1) {
		function, isRuntime := match[1], strings.HasPrefix(match[1], "runtime.") || match[1] == "panic"
		if f.IsOwn(match[2]) {
			c.own = append(c.own, call{function: function, line: int(lang.Number(match[3]))})
		} else if len(c.own) == 0 && !isRuntime {
			c.inLibrary = true
		}
	}
	if !f.Crashed || len(c.own) == 0 {
		return crash{}, false
	}
	c.line = source.Line(c.own[0].line)
	c.scene = lang.SceneOf(f, c.line)
	return c, true
}

var (
	badIndex    = regexp.MustCompile(`^panic: .* index out of range \[(-?\d+)\](?: with length (\d+))?`)
	badRange    = regexp.MustCompile(`^panic: .* slice bounds out of range (\[[-\d:]+\])(?: with length (\d+))?`)
	badType     = regexp.MustCompile(`^panic: interface conversion: .* is (.*), not (.*)`)
	missingFile = regexp.MustCompile(`\bopen (.+): (?:no such file or directory|read-only file system)`)
)

func (c crash) explain() finding.Finding {
	line := c.line.Number
	if match := badIndex.FindStringSubmatch(c.cause); match != nil {
		return c.outOfRange(lang.Number(match[1]), lang.Length(match[2]))
	}
	if match := badRange.FindStringSubmatch(c.cause); match != nil {
		return finding.BadRange(line, nameOf(c.subscripts(isRange)), match[1], lang.Length(match[2]))
	}
	if match := badType.FindStringSubmatch(c.cause); match != nil {
		local := strings.NewReplacer("main.", "")
		return finding.WrongType(line, local.Replace(match[1]), local.Replace(match[2]))
	}
	converts := cmp.Or(lang.Only(c.source.LinesWith(conversionCall)), line)
	if found, isOfText := badConversion(converts, c.cause); isOfText {
		return found
	}
	words := strings.TrimPrefix(strings.TrimPrefix(c.cause, "panic: "), "runtime error: ")
	switch {
	case strings.HasPrefix(words, "invalid memory address or nil pointer"):
		return c.nilPointer()
	case words == "assignment to entry in nil map":
		return c.nilMap()
	case words == "integer divide by zero" && !c.inLibrary:
		return finding.DivisionByZero(line, c.line.Divisor())
	case words == "fatal error: stack overflow":
		return c.recursion()
	case strings.HasSuffix(words, "all goroutines are asleep - deadlock!"):
		return finding.Deadlock(line)
	case strings.HasPrefix(words, "makeslice: "):
		return finding.Finding{Kind: finding.Exception, Cause: "negative-size", Line: line, Message: phrase.New(
			"this line makes a slice whose length is negative, far too large, or more than its capacity",
			"这一行创建的切片长度为负数、过大，或超过了它的容量")}
	case words == "EOF":
		return finding.InputExhausted(line)
	default:
		return finding.Thrown(line, c.cause)
	}
}

var (
	conversionError = regexp.MustCompile(`strconv\.(\w+): parsing (".*"): (invalid syntax|value out of range)`)
	conversionCall  = regexp.MustCompile(`\bstrconv\.(?:Atoi|Parse\w+)\(`)
	convertedTo     = map[string]string{"Atoi": "int", "ParseInt": "int", "ParseUint": "uint", "ParseFloat": "float64"}
)

// badConversion explains an error of strconv's, if the words have one.
func badConversion(line int, words string) (finding.Finding, bool) {
	match := conversionError.FindStringSubmatch(words)
	if match == nil {
		return finding.Finding{}, false
	}
	text, err := strconv.Unquote(match[2])
	typeName := convertedTo[match[1]]
	// A value out of range is left in its own words, as only the call knows the number of bits.
	if err != nil || typeName == "" || match[3] != "invalid syntax" {
		return finding.Finding{}, false
	}
	return finding.NotANumber(line, text, typeName, "strings.Fields"), true
}

// loggedConversion is for a program that gave such an error to log.Fatal, which leaves no traceback.
func loggedConversion(f lang.Failure, source lang.Excerpt) []finding.Finding {
	found, isOfText := badConversion(lang.Only(source.LinesWith(conversionCall)), f.Prints)
	if !f.Crashed || !isOfText {
		return nil
	}
	return []finding.Finding{found}
}

func isRange(s lang.Subscript) bool {
	code := syntax.Code(s.Index)
	return lang.NextOutside(code, 0, ":") < len(code)
}

// subscripts are those of the line that are wanted, without the brackets of types.
func (c crash) subscripts(wanted func(lang.Subscript) bool) []lang.Subscript {
	if c.inLibrary {
		return nil
	}
	return slices.DeleteFunc(c.line.Subscripts(), func(s lang.Subscript) bool {
		return s.Index == "" || s.Name == "map" || strings.HasPrefix(s.Name, "[") || !wanted(s)
	})
}

func nameOf(subscripts []lang.Subscript) string {
	return lang.OnlyOf(subscripts, func(s lang.Subscript) string { return s.Name })
}

const declaredAs = `\b(\w+)[ \t]*(?::?=[ \t]*(?:make\()?|[ \t])`

// These find declarations, with the name in their first group.
var (
	mapDeclaration   = regexp.MustCompile(declaredAs + `map\[`)
	sliceDeclaration = regexp.MustCompile(declaredAs + `(?:\[|string\b)`)
	functionVariable = regexp.MustCompile(`\b(\w+)[ \t]+func\(`)
	namedLiteral     = regexp.MustCompile(`\b(\w+)\s*=\s*func\(`)
)

// declaredOnly lists the names that are declared in one way, and nowhere in another.
func (c crash) declaredOnly(wanted, other *regexp.Regexp) map[string]bool {
	names := map[string]bool{}
	for _, name := range lang.Groups(wanted, c.source.Code, -1) {
		names[name] = true
	}
	for _, name := range lang.Groups(other, c.source.Code, -1) {
		delete(names, name)
	}
	return names
}

func lastName(expression string) string { return expression[strings.LastIndex(expression, ".")+1:] }

func (c crash) outOfRange(index, length int64) finding.Finding {
	// heap.Pop swaps the first element with the last, whose index is -1 if there is none.
	if len(c.own) > 1 && strings.HasSuffix(c.own[0].function, ".Swap") && length <= 0 {
		caller := c.source.Line(c.own[1].line)
		if pops := caller.Calls("Pop"); len(pops) == 1 && pops[0].Receiver == "heap" && len(pops[0].Arguments) == 1 {
			return finding.TakesFromEmpty(caller.Number, strings.TrimPrefix(pops[0].Arguments[0], "&"))
		}
	}
	isMap := c.declaredOnly(mapDeclaration, sliceDeclaration)
	suspects := c.subscripts(func(s lang.Subscript) bool { return !isRange(s) && !isMap[lastName(s.Name)] })
	access := lang.AccessOf(suspects, index, length)
	if index == -1 && access.Name != "" && isLastOfEach(suspects) {
		return finding.TakesFromEmpty(c.line.Number, access.Name)
	}
	return c.scene.BadIndex(c.line.Number, "", suspects, index, length)
}

// isLastOfEach reports whether all subscripts are of the form s[len(s)-1].
func isLastOfEach(subscripts []lang.Subscript) bool {
	return !slices.ContainsFunc(subscripts, func(s lang.Subscript) bool {
		return strings.ReplaceAll(s.Index, " ", "") != "len("+s.Name+")-1"
	})
}

func (c crash) nilMap() finding.Finding {
	found := finding.Finding{Kind: finding.Exception, Cause: "nil-map", Line: c.line.Number, Message: phrase.New(
		"this line writes to a map that is still `nil`; create it with `make` first",
		"这一行写入了一个仍为 `nil` 的 map；请先用 `make` 创建它")}
	if name := nameOf(c.subscripts(c.isAssigned)); name != "" {
		found.Message = phrase.New("this line writes to the map %s, which is still `nil`; create it with `make` first",
			"这一行写入了 %s，但这个 map 仍为 `nil`；请先用 `make` 创建它", finding.Code(name))
	}
	return found
}

var assigns = regexp.MustCompile(`^\s*(?:\+\+|--|,|(?:[-+*/%|&^]|<<|>>)?=[^=])`)

// isAssigned allows for m[k]++ and m[k] += 1. It errs on the side of yes, which only leaves a name in doubt.
func (c crash) isAssigned(s lang.Subscript) bool {
	parts := strings.Split(c.line.Text, s.Name+"["+s.Index+"]")
	return len(parts) == 1 || slices.ContainsFunc(parts[1:], assigns.MatchString)
}

var (
	dereference = regexp.MustCompile(`(?:[^\w\s)\]]|^|\breturn|\bif|\brange)\s*\*[\w(]`)
	calledName  = regexp.MustCompile(`(?:^|[^.\w])(\w+)\(`)
)

func (c crash) nilPointer() finding.Finding {
	suspects := slices.DeleteFunc(c.line.Owners(), isPackageName)
	isNeverAssigned := c.declaredOnly(functionVariable, namedLiteral)
	for _, match := range calledName.FindAllStringSubmatch(c.line.Code, -1) {
		if isNeverAssigned[match[1]] && !slices.Contains(suspects, match[1]) {
			suspects = append(suspects, match[1])
		}
	}
	inDoubt := c.inLibrary || dereference.MatchString(c.line.Code) || slices.Contains(suspects, "")
	found := finding.SomethingNull(finding.Exception, c.line.Number, "nil")
	if inDoubt {
		return found
	}
	if name := cmp.Or(lang.Only(suspects), c.scene.OnlyNull(suspects)); name != "" {
		return finding.Null(finding.Exception, c.line.Number, name, "nil")
	}
	if len(suspects) == 2 {
		found = finding.EitherNull(finding.Exception, c.line.Number, suspects[0], suspects[1], "nil")
	}
	found.WantsTrace = len(suspects) > 1
	return found
}

// isPackageName knows only the packages that no variable is likely to be named after, as one may be after list.
func isPackageName(name string) bool {
	return slices.Contains(strings.Fields("fmt math os slices sort strconv strings"), name)
}

var closureSuffix = regexp.MustCompile(`\.func\d+(?:\.\d+)*$`)

// recursion blames the call that the traceback has most often.
func (c crash) recursion() finding.Finding {
	counts, repeated := map[call]int{}, c.own[0]
	for _, frame := range c.own {
		counts[frame]++
		if counts[frame] > counts[repeated] {
			repeated = frame
		}
	}
	name := strings.TrimSuffix(repeated.function, "[...]")
	if !closureSuffix.MatchString(name) {
		return finding.EndlessRecursion(repeated.line, lastName(name))
	}
	calls := c.source.Line(repeated.line).Calls(lang.Groups(namedLiteral, c.source.Code, -1)...)
	called := lang.OnlyOf(calls, func(call lang.Call) string { return call.Name })
	return finding.EndlessRecursion(repeated.line, cmp.Or(called, "func"))
}
