package java

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// explain reads the exception as Trace.java wrote it, and then looks for slips in the source.
func explain(f lang.Failure) []finding.Finding {
	source := syntax.Excerpt(f.Source)
	thrown, hasLine := parseException(f, source)
	if !f.Crashed || !hasLine {
		return slips(f, source)
	}
	if !f.UsesFiles && (thrown.class == "FileNotFoundException" || thrown.class == "NoSuchFileException") {
		name, _, _ := strings.Cut(thrown.detail, " (")
		return []finding.Finding{finding.OpensFile(thrown.line.Number, name)}
	}
	found := thrown.explain()
	inputEnded := found.Cause == finding.InputExhausted(0).Cause
	if !f.Signature.IsStreams() && inputEnded {
		return []finding.Finding{finding.ReadsInput(found.Line)}
	}
	findings := []finding.Finding{found}
	if !f.Signature.IsStreams() {
		return findings
	}
	if inputEnded {
		return append(findings, secondScanner(source)...)
	}
	if thrown.mayComeFromEmptyText() {
		return append(leftOverLine(source, f.Input), findings...)
	}
	return append(findings, localFile(f, source)...)
}

// exception is what was thrown, and where.
type exception struct {
	// class has no package.
	class, detail string
	// callee is the JDK's method that the solution had called, if it came from one.
	callee frame
	// own are the solution's frames, the innermost first.
	own []frame
	// line is that of the innermost of them.
	line, source lang.Excerpt
	scene        lang.Scene
}

type frame struct {
	class, method string
	line          int
}

var (
	heading    = regexp.MustCompile(`^(?:[\pL\pN_$]+[.$])*([\pL\pN_]+)(?:: (.*))?`)
	stackFrame = regexp.MustCompile(`(?m)^    at (\S+/)?(?:\S+\.)?([^\s.]+)\.([^\s.]+)\((?:([^:]*):(\d+)|[^:]*)\)$`)
)

// parseException takes the deepest cause that has a line of the solution.
func parseException(f lang.Failure, source lang.Excerpt) (deepest exception, found bool) {
	for cause := range strings.SplitSeq(f.Message, "\nCaused by: ") {
		match := heading.FindStringSubmatch(cause)
		if match == nil {
			continue
		}
		e := exception{class: match[1], detail: match[2], source: source}
		e.readFrames(f, cause)
		if len(e.own) > 0 {
			e.line = source.Line(e.own[0].line)
			e.scene = lang.SceneOf(f, e.line)
			deepest, found = e, true
		}
	}
	return deepest, found
}

func (e *exception) readFrames(f lang.Failure, trace string) {
	for _, match := range stackFrame.FindAllStringSubmatch(trace, -1) {
		at := frame{class: match[2], method: match[3], line: int(lang.Number(match[5]))}
		if match[4] != "" && f.IsOwn(match[4]) {
			e.own = append(e.own, at)
		} else if len(e.own) == 0 {
			e.callee = at
		}
	}
}

func (e exception) explain() finding.Finding {
	if found := e.particular(); found.Kind != "" {
		return found
	}
	return finding.Thrown(e.line.Number, strings.TrimSuffix(e.class+": "+e.detail, ": "))
}

// particular is zero if there is nothing to say beyond the JVM's own words. So are the methods that it calls.
func (e exception) particular() finding.Finding {
	line := e.line.Number
	switch e.class {
	case "ArrayIndexOutOfBoundsException", "StringIndexOutOfBoundsException", "IndexOutOfBoundsException":
		return e.outOfBounds()
	case "NullPointerException":
		return e.null()
	case "ArithmeticException":
		return e.arithmetic()
	case "StackOverflowError":
		// The innermost frames may be of a helper. The trace is cut within the recursion, so its last is not.
		repeated := e.own[len(e.own)-1]
		return finding.EndlessRecursion(repeated.line, repeated.function())
	case "EmptyStackException", "NoSuchElementException":
		return e.noElement()
	case "ConcurrentModificationException":
		return e.concurrentModification()
	case "NumberFormatException", "InputMismatchException":
		return e.notANumber()
	case "NegativeArraySizeException":
		return finding.NegativeSize(line, strconv.FormatInt(lang.Number(e.detail), 10))
	case "ClassCastException":
		return e.cast()
	case "IllegalArgumentException":
		return e.illegalArgument()
	case "UnsupportedOperationException":
		return e.unmodifiable()
	default:
		return e.badFormat()
	}
}

func (f frame) function() string {
	switch {
	case f.method == "<init>":
		return f.class[strings.LastIndex(f.class, "$")+1:]
	case strings.HasPrefix(f.method, "lambda$"):
		return "lambda"
	default:
		return f.method
	}
}

// receiver is what the line calls a method on, if that is beyond doubt.
func (e exception) receiver(method string) string {
	return lang.OnlyOf(e.line.Calls(method), func(call lang.Call) string { return call.Receiver })
}

// mayComeFromEmptyText reports whether the exception is what comes of taking an empty line apart.
func (e exception) mayComeFromEmptyText() bool {
	return e.class == "NumberFormatException" && (e.detail == `For input string: ""` || e.detail == "empty String") ||
		strings.HasSuffix(e.class, "IndexOutOfBoundsException") && emptyBounds.MatchString(e.detail) ||
		e.callee.class == "StringTokenizer"
}

// emptyBounds allows for split, which makes one word of an empty line.
var emptyBounds = regexp.MustCompile(`length 0$|^Index 1 out of bounds for length 1$|out of range: (?:0|-1)$`)
