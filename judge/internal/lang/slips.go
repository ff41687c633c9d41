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
