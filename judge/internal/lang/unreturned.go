package lang

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Dynamic is a language in which a function that ends without a return has a result all the same.
type Dynamic struct {
	// Nothing is that result, such as None.
	Nothing string
	// Print matches a call that prints.
	Print *regexp.Regexp
	// OneRow matches the making of a grid from one row, with its name as a group. NewRows is the right way.
	OneRow  *regexp.Regexp
	NewRows string
	// Body finds a function of the source by its name. Its Code is empty if there is a doubt.
	Body func(source Excerpt, name string) Body
}

// Body is the statements of a function. The functions within it are blanked in Code.
type Body struct {
	Excerpt
	// Ends says that the last statement is a return, and under no condition.
	Ends bool
}

var (
	returnWord = regexp.MustCompile(`\breturn\b`)
	noValue    = regexp.MustCompile(`^[ \t\r]*(?:[\n;}#]|//|$)`)
)

// returns lists the lines of the returns that have a value, and of those that have none.
func (b Body) returns() (valued, bare []int) {
	line, counted := b.Number, 0
	for _, match := range returnWord.FindAllStringIndex(b.Code, -1) {
		line += strings.Count(b.Code[counted:match[0]], "\n")
		counted = match[0]
		if noValue.MatchString(b.Text[match[1]:]) {
			bare = append(bare, line)
		} else {
			valued = append(valued, line)
		}
	}
	return valued, bare
}

func (b Body) lastLine() int {
	return b.Number + strings.Count(strings.TrimRight(b.Code, " \t\r\n};"), "\n")
}

// Unreturned explains a function or a method that gave no result: it printed it, or some path lacks a return.
func (d Dynamic) Unreturned(f Failure, source Excerpt) []finding.Finding {
	if f.Signature.IsStreams() {
		return d.printedNothing(f, source)
	}
	var found []finding.Finding
	for _, function := range f.Signature.Functions() {
		if function.Returns.Kind == value.KindVoid || !d.gotNothing(f, function) {
			continue
		}
		found = append(found, d.blame(f, source, function)...)
	}
	// Of several methods, it is not known which was being called.
	if len(found) != 1 {
		return nil
	}
	return found
}

// mostPrintedNames bounds the passes over the source.
const mostPrintedNames = 20

// printedNothing explains a whole program that prints the result of a function which has
// no return with a value, or ends by calling itself and dropping the result.
func (d Dynamic) printedNothing(f Failure, source Excerpt) []finding.Finding {
	if !f.Shows(d.Nothing) {
		return nil
	}
	printedCall := regexp.MustCompile(d.Print.String() + `\s*(\w+)\(`)
	for _, name := range Groups(printedCall, source.Code, mostPrintedNames) {
		body := d.Body(source, name)
		if strings.TrimSpace(body.Code) == "" || body.Ends {
			continue
		}
		valued, _ := body.returns()
		last := body.lastLine()
		if len(valued) == 0 || slices.Contains(body.droppedCalls(name, valued), last) {
			return []finding.Finding{finding.ReturnsNothing(last, name, d.Nothing)}
		}
	}
	return nil
}

func isNode(t value.Type) bool { return t.Kind == value.KindList || t.Kind == value.KindTree }

// gotNothing tells a whole result that is nothing from an element that is, by the driver's words.
func (d Dynamic) gotNothing(f Failure, function value.Function) bool {
	_, wanted, isRefused := strings.Cut(f.Message, "got "+d.Nothing+" where ")
	if isNode(function.Returns) {
		return isRefused || f.Actual == "[]"
	}
	spelled := function.Returns.String()
	return isRefused && strings.Contains(wanted, "("+spelled+")") == strings.HasSuffix(spelled, "[]")
}

func (d Dynamic) blame(f Failure, source Excerpt, function value.Function) []finding.Finding {
	body := d.Body(source, function.Name)
	if strings.TrimSpace(body.Code) == "" {
		return nil
	}
	valued, bare := body.returns()
	prints := body.LinesWith(d.Print)
	if f.PrintedTheAnswer() && len(prints) > 0 && (len(valued) == 0 || !isNode(function.Returns)) {
		return []finding.Finding{finding.PrintsAnswer(prints[len(prints)-1])}
	}
	// Nothing is a fine list or tree, so only a function that never returns one is surely wrong.
	if isNode(function.Returns) && len(valued) > 0 {
		return nil
	}
	line := 0
	switch {
	case body.Ends && len(bare) == 1:
		line = bare[0]
	case body.Ends || len(bare) > 0 && len(valued) > 0:
		return nil
	default:
		line = body.droppedCall(function.Name, valued)
	}
	return []finding.Finding{finding.ReturnsNothing(line, function.Name, d.Nothing)}
}

// droppedCall is the line on which a function calls itself and drops the result, or else its last line.
func (b Body) droppedCall(name string, valued []int) int {
	if lines := b.droppedCalls(name, valued); len(valued) > 0 && len(lines) > 0 {
		return lines[0]
	}
	return b.lastLine()
}

func (b Body) droppedCalls(name string, valued []int) []int {
	call := regexp.MustCompile(`(?m)^[ \t]*(?:\w+\.)?` + regexp.QuoteMeta(name) + `\(`)
	return slices.DeleteFunc(b.LinesWith(call), func(line int) bool { return slices.Contains(valued, line) })
}

// mostGrids bounds the work on a source that makes nothing else.
const mostGrids = 20

// SharedRows explains a wrong answer by a grid whose rows are all one list, and which is changed cell by cell.
func (d Dynamic) SharedRows(f Failure, source Excerpt) []finding.Finding {
	if f.Actual == "" {
		return nil
	}
	for _, match := range d.OneRow.FindAllStringSubmatchIndex(source.Code, mostGrids) {
		row := `\b` + regexp.QuoteMeta(source.Code[match[2]:match[3]]) + subscript
		changesCell := regexp.MustCompile(row + cellChange)
		replacesRow := regexp.MustCompile(row + `\s*=[^=]`)
		if !changesCell.MatchString(source.Code) || replacesRow.MatchString(source.Code) {
			continue
		}
		message := phrase.New(
			"The rows of this grid are all one list, so a change to one shows in all. Make each anew: %s.",
			"这个二维数组的每一行都是同一个列表，修改一行就会改动所有行。请逐行新建：%s。", finding.Code(d.NewRows))
		line := source.Part(match[2], match[3]).Number
		return []finding.Finding{{Kind: finding.KnownMistake, Cause: "shared-rows", Line: line, Message: message}}
	}
	return nil
}

const (
	subscript  = `\[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]`
	cellChange = `(?:(?:` + subscript + `)+\s*(?:[-+*|^]?=[^=]|\+\+|--)|\.(?:append|push)\()`
)
