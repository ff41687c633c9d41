package lang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
)

// AccessOf describes an access that went out of range, naming what it was of only if all suspects agree.
// Those whose index is written as another number are no suspects.
func AccessOf(suspects []Subscript, index, length int64) finding.Access {
	var names []string
	writes := true
	for _, suspect := range suspects {
		if isOtherNumber(suspect.Index, index) {
			continue
		}
		writes = writes && suspect.Writes
		if !slices.Contains(names, suspect.Name) {
			names = append(names, suspect.Name)
		}
	}
	return finding.Access{Name: Only(names), Index: index, Length: length, Writes: writes, Candidates: names}
}

func isOtherNumber(text string, number int64) bool {
	written, err := strconv.ParseInt(text, 0, 64)
	return err == nil && written != number
}

var answerWord = regexp.MustCompile(`[^\s,"'\[\]]+`)

// PrintedTheAnswer reports whether a case's prints are the expected answer, brackets, quotes and commas aside,
// while its actual answer is not.
func (f Failure) PrintedTheAnswer() bool {
	words := func(text string) []string { return answerWord.FindAllString(strings.ToLower(text), -1) }
	expected := words(f.Expected)
	return len(expected) > 0 && slices.Equal(words(f.Prints), expected) && !slices.Equal(words(f.Actual), expected)
}

// OutputStopsShort reports whether a whole program's output is only a start of what was expected, or nothing.
func (f Failure) OutputStopsShort() bool {
	expected, actual := strings.TrimSpace(f.Expected), strings.TrimSpace(f.Actual)
	return len(actual) < len(expected) && strings.HasPrefix(expected, actual)
}

// ErrorStream is how a language prints to standard error.
type ErrorStream struct {
	// Prints matches such a print. Used names it, and Right names what prints to standard output.
	Prints      *regexp.Regexp
	Used, Right string
}

// Slips finds a whole program whose answer went there.
func (s ErrorStream) Slips(f Failure, source Excerpt) []finding.Finding {
	lines := source.LinesWith(s.Prints)
	if len(lines) == 0 || f.Crashed || !f.Signature.IsStreams() || !f.PrintedTheAnswer() {
		return nil
	}
	return []finding.Finding{finding.PrintsToStandardError(Only(lines), s.Used, s.Right)}
}

// FirstDifference gives the first words in which the answers differ. They are empty if one is a start of the other.
func (f Failure) FirstDifference() (want, got string) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(" \r\n,[]", r) }
	wanted, gotten := strings.FieldsFunc(f.Expected, isSeparator), strings.FieldsFunc(f.Actual, isSeparator)
	for i := range min(len(wanted), len(gotten)) {
		if wanted[i] != gotten[i] {
			return wanted[i], gotten[i]
		}
	}
	return "", ""
}

// Shows reports whether a word is in the actual answer, and not in the expected one.
func (f Failure) Shows(word string) bool {
	return strings.Contains(f.Actual, word) && !strings.Contains(f.Expected, word)
}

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
