package lang

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/finding"
)

// Streams are the patterns of code that uses standard input and output, in a language with braces and a main.
type Streams struct{ Reads, Prints *regexp.Regexp }

// MainFunction matches the function where a program starts, in the languages that call it main.
var MainFunction = regexp.MustCompile(`\bmain\s*\(`)

// FunctionSlips finds a function or a class that treats its problem as one on standard input.
func (s Streams) FunctionSlips(f Failure, source Excerpt) (found []finding.Finding) {
	// What a main that was left in does, itself or through other functions, is no mistake.
	if MainFunction.MatchString(source.Code) {
		source = source.Body(f.Signature.Name)
	}
	if reads := source.LinesWith(s.Reads); len(reads) > 0 {
		found = append(found, finding.ReadsInput(reads[0]))
	}
	if prints := source.LinesWith(s.Prints); len(prints) > 0 && !f.Crashed && f.PrintedTheAnswer() {
		found = append(found, finding.PrintsAnswer(Only(prints)))
	}
	return found
}
