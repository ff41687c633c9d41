package java

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Each class and each JDK has its own wording.
var (
	badIndex = regexp.MustCompile(`^(?:[Ii]ndex:? |\w+ index out of range: )(-?\d+)(?:\D*(?:length|Size:) (\d+))?$`)
	badRange = regexp.MustCompile(`^(?:Range \[|begin |start )(-?\d+), (?:end )?(-?\d+)\D*length (\d+)$`)
)

func (e exception) outOfBounds() finding.Finding {
	method := e.callee.method
	if bounds := badRange.FindStringSubmatch(e.detail); bounds != nil && method != "insert" {
		written := "[" + bounds[1] + ", " + bounds[2] + ")"
		return finding.BadRange(e.line.Number, e.receiver(method), written, lang.Number(bounds[3]))
	}
	match := badIndex.FindStringSubmatch(e.detail)
	if match == nil {
		return finding.Finding{}
	}
	return e.scene.BadIndex(e.line.Number, method, e.indexed(method), lang.Number(match[1]), lang.Length(match[2]))
}

// indexed lists what the line gives an index to by a method, or with no method by brackets.
func (e exception) indexed(method string) (all []lang.Subscript) {
	if method == "" {
		return e.subscripts()
	}
	// The receiver of another method, as of Arrays.sort, may not be what the index is of.
	if !slices.Contains(strings.Fields("get set add remove charAt setCharAt deleteCharAt codePointAt"), method) {
		return nil
	}
	for _, call := range e.line.Calls(method) {
		if call.Receiver == "" {
			return nil
		}
		if len(call.Arguments) > 0 {
			all = append(all, lang.Subscript{Name: call.Receiver, Index: call.Arguments[0]})
		}
	}
	return all
}

// openAssignment is the start of a statement that assigns to an element and goes on in the next line.
var openAssignment = regexp.MustCompile(`\]\s*[-+*/%|&^]?=[^=;{][^;{]*$`)

// subscripts leaves out the brackets of types.
func (e exception) subscripts() []lang.Subscript {
	// The JVM blames a store on the last line of its statement, which then does not show the array.
	if openAssignment.MatchString(e.source.Before(e.line.Number).Code) {
		return nil
	}
	return slices.DeleteFunc(e.line.Subscripts(), func(s lang.Subscript) bool {
		return s.Index == "" || strings.Contains(e.line.Text, "new "+s.Name+"[")
	})
}

var (
	nullResult   = regexp.MustCompile(`because the return value of "(?:[^"(]*\.)?([^".(]+)\.([^".(]+)\([^"]*" is null$`)
	nullVariable = regexp.MustCompile(`because "([^"<(]+)" is null$`)
	addsElement  = regexp.MustCompile(`^(?:add|offer|push)(?:First|Last)?$`)
)

func (e exception) null() finding.Finding {
	line := e.line.Number
	if e.callee.class == "StringTokenizer" && len(e.line.Calls("readLine")) > 0 {
		return finding.InputExhausted(line)
	}
	if found, isKnown := e.nullArgument(); isKnown {
		return found
	}
	// Within the JDK, a message names the JDK's variables.
	if e.callee.method != "" {
		return finding.SomethingNull(finding.Exception, line, "null")
	}
	if match := nullResult.FindStringSubmatch(e.detail); match != nil {
		return e.nullFrom(match[1], match[2])
	}
	if match := nullVariable.FindStringSubmatch(e.detail); match != nil {
		return finding.Null(finding.Exception, line, e.asWritten(match[1]), "null")
	}
	return finding.SomethingNull(finding.Exception, line, "null")
}

// nullArgument explains a null that was put in a queue, as most refuse it.
func (e exception) nullArgument() (finding.Finding, bool) {
	isQueue := e.callee.class == "ArrayDeque" || e.callee.class == "PriorityQueue"
	if !isQueue || e.detail != "" || !addsElement.MatchString(e.callee.method) {
		return finding.Finding{}, false
	}
	var arguments []string
	for _, call := range e.line.Calls(e.callee.method) {
		arguments = append(arguments, call.Arguments...)
	}
	found := finding.SomethingNull(finding.Exception, e.line.Number, "null")
	if argument := lang.Only(arguments); argument != "" {
		found = finding.Null(finding.Exception, e.line.Number, argument, "null")
	}
	found.Message = phrase.New("%s, and %s takes no `null`", "%s，而 %s 不接受 `null`",
		found.Message, finding.Code(e.callee.class))
	return found, true
}

// asWritten takes off the class or the this that the JVM puts before a field, unless the line has it too.
func (e exception) asWritten(expression string) string {
	for rest, found := expression, true; found; _, rest, found = strings.Cut(rest, ".") {
		start, _, _ := strings.Cut(rest, "[")
		if strings.Contains(e.line.Code, start) {
			return rest
		}
	}
	return expression
}

// nullFrom explains a null that a method has returned.
func (e exception) nullFrom(class, method string) finding.Finding {
	line := e.line.Number
	if method == "readLine" {
		return finding.InputExhausted(line)
	}
	isQueue := strings.HasSuffix(class, "Queue") || strings.HasSuffix(class, "Deque") || class == "LinkedList"
	if isQueue && (strings.HasPrefix(method, "poll") || strings.HasPrefix(method, "peek")) {
		return finding.TakesFromEmpty(line, e.receiver(method))
	}
	calls := e.line.Calls(method)
	if len(calls) != 1 {
		return finding.Null(finding.Exception, line, method+"(…)", "null")
	}
	call := calls[0]
	if strings.HasSuffix(class, "Map") && method == "get" && call.Receiver != "" && len(call.Arguments) == 1 {
		found := finding.MissingKey(line, call.Receiver, call.Arguments[0])
		found.Message = phrase.New("%s, so `get` gives `null`; try `getOrDefault`",
			"%s，所以 `get` 返回了 `null`；可以改用 `getOrDefault`", found.Message)
		return found
	}
	written := strings.TrimPrefix(call.Receiver+"."+method, ".") + "(" + strings.Join(call.Arguments, ", ") + ")"
	return finding.Null(finding.Exception, line, written, "null")
}

func (e exception) arithmetic() finding.Finding {
	switch {
	case !strings.HasSuffix(e.detail, " by zero"):
		return finding.Finding{}
	case e.callee.method != "":
		return finding.DivisionByZero(e.line.Number, "")
	default:
		return finding.DivisionByZero(e.line.Number, e.line.Divisor())
	}
}

func (e exception) noElement() finding.Finding {
	line := e.line.Number
	switch {
	case e.callee.class == "Scanner":
		return finding.InputExhausted(line)
	case e.callee.class == "StringTokenizer":
		return finding.Finding{Kind: finding.Format, Cause: "line-exhausted", Line: line, Message: phrase.New(
			"this line asks for more words than the line that was read has; compare what you read with the input's format",
			"读入的那一行已经没有更多的词可取；请对照输入格式检查读入的内容")}
	case e.callee.method == "" || e.callee.method == "next" || e.callee.method == "previous":
		return finding.Finding{}
	case e.callee.class == "Collections" || strings.HasPrefix(e.callee.class, "Optional"):
		return finding.TakesFromEmpty(line, "")
	default:
		return finding.TakesFromEmpty(line, e.receiver(e.callee.method))
	}
}

var forEach = regexp.MustCompile(`\bfor\s*\([^:;]*:\s*([\pL\pN_.]+?)(?:\.(?:keySet|values|entrySet)\(\))?\s*\)`)

func (e exception) concurrentModification() finding.Finding {
	if strings.HasPrefix(e.callee.method, "compute") {
		found := finding.ChangedWhileIterating(e.line.Number, "")
		found.Message = phrase.New("the function given to %s changed the same map; use `get` and `put` instead",
			"传给 %s 的函数修改了同一个映射；请改用 `get` 和 `put`", finding.Code(e.callee.method))
		return found
	}
	if e.callee.method != "next" && e.callee.method != "forEach" {
		return finding.Finding{}
	}
	return finding.ChangedWhileIterating(e.line.Number, lang.Only(lang.Groups(forEach, e.line.Code, -1)))
}

var (
	inputString = regexp.MustCompile(`^For input string: "(.*)"$`)
	wholeNumber = regexp.MustCompile(`^[-+]?\d+$`)
	numberTypes = map[string]string{
		"Integer": "int", "Long": "long", "Double": "double", "Float": "float", "Short": "short", "Byte": "byte",
		"nextInt": "int", "nextLong": "long", "nextDouble": "double", "nextFloat": "float", "nextShort": "short",
		"nextByte": "byte", "nextBoolean": "boolean", "nextBigInteger": "BigInteger", "nextBigDecimal": "BigDecimal",
	}
)

const splitting = `split(" ")`

func (e exception) notANumber() finding.Finding {
	line, typeName := e.line.Number, numberTypes[e.callee.class]+numberTypes[e.callee.method]
	text := inputString.FindStringSubmatch(e.detail)
	switch {
	case typeName == "":
		return finding.Finding{}
	case text != nil && wholeNumber.MatchString(text[1]):
		return finding.TooLargeNumber(line, text[1], typeName)
	case text != nil:
		return finding.NotANumber(line, text[1], typeName, splitting)
	case e.detail == "empty String":
		return finding.NotANumber(line, "", typeName, splitting)
	case e.class == "InputMismatchException":
		return finding.Finding{Kind: finding.Exception, Cause: "not-a-number", Line: line, Message: phrase.New(
			"this line reads a value of type %s, but the input's next word is not one; check the input's format",
			"这一行要读入 %s 类型的值，但输入中的下一个词不是；请对照输入格式检查读入的内容", finding.Code(typeName))}
	case strings.Contains(e.detail, "null") && len(e.line.Calls("readLine")) > 0:
		return finding.InputExhausted(line)
	default:
		return finding.Finding{}
	}
}

var (
	badCast     = regexp.MustCompile(`^class (\S+) cannot be cast to class (\S+)`)
	binaryName  = regexp.MustCompile(`^(\[*)(?:.*[.$]|L)?(.+?);?$`)
	elementCode = map[string]string{"I": "int", "J": "long", "C": "char", "D": "double", "Z": "boolean", "B": "byte"}
)

// simpleName turns the JVM's name of a class into the source's: [I into int[], and a.b.C$D into D.
func simpleName(name string) string {
	if !strings.HasPrefix(name, "[") {
		return name[strings.LastIndexAny(name, ".$")+1:]
	}
	match := binaryName.FindStringSubmatch(name)
	return cmp.Or(elementCode[match[2]], match[2]) + strings.Repeat("[]", len(match[1]))
}

func (e exception) cast() finding.Finding {
	match := badCast.FindStringSubmatch(e.detail)
	if match == nil {
		return finding.Finding{}
	}
	actual, wanted := simpleName(match[1]), simpleName(match[2])
	if wanted != "Comparable" || e.callee.method == "" {
		return finding.WrongType(e.line.Number, actual, wanted)
	}
	return finding.Finding{Kind: finding.Exception, Cause: "not-comparable", Line: e.line.Number, Message: phrase.New(
		"this line has to put values of type %s in order, but they have none; give the collection or the sort a comparator",
		"这一行需要比较 %s 类型的值，但它们没有大小顺序；请为容器或排序提供比较器", finding.Code(actual))}
}

var negativeCapacity = regexp.MustCompile(`^Illegal (?:initial )?[Cc]apacity: (-\d+)$`)

func (e exception) illegalArgument() finding.Finding {
	if strings.HasPrefix(e.detail, "Comparison method violates") {
		return finding.BadComparator(finding.Exception, e.line.Number)
	}
	if match := negativeCapacity.FindStringSubmatch(e.detail); match != nil {
		return finding.NegativeSize(e.line.Number, match[1])
	}
	return finding.Finding{}
}

func (e exception) unmodifiable() finding.Finding {
	if !strings.HasPrefix(e.callee.class, "ImmutableCollections") && e.callee.class != "AbstractList" {
		return finding.Finding{}
	}
	return finding.Finding{Kind: finding.Exception, Cause: "unmodifiable", Line: e.line.Number, Message: phrase.New(
		"this line changes a collection that forbids it, as those from `List.of` and `Arrays.asList` do; copy it first",
		"这一行修改了一个不允许这样修改的容器，例如 `List.of` 或 `Arrays.asList` 的结果；请先复制一份")}
}

var (
	formatMismatch = regexp.MustCompile(`^(\w) != (\S+)$`)
	quotedFormat   = regexp.MustCompile(`'(.+)'$`)
)

func (e exception) badFormat() finding.Finding {
	mismatch, quoted := formatMismatch.FindStringSubmatch(e.detail), quotedFormat.FindStringSubmatch(e.detail)
	switch {
	case e.class == "IllegalFormatConversionException" && mismatch != nil:
		class := simpleName(mismatch[2])
		return finding.WrongFormat(e.line.Number, "%"+mismatch[1], cmp.Or(numberTypes[class], class))
	case e.class == "UnknownFormatConversionException" && quoted != nil:
		return finding.UnknownFormat(e.line.Number, "%"+strings.TrimPrefix(quoted[1], "%"))
	case e.class == "MissingFormatArgumentException" && quoted != nil:
		return finding.FormatLacksValue(e.line.Number, quoted[1])
	default:
		return finding.Finding{}
	}
}
