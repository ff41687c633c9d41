package draw

import (
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"

	"github.com/duipai-oj/duipai/judge/charset"
)

// Changes is two sources as one, line by line.
type Changes struct {
	Lines          []Line
	Added, Removed int
}

// Line has its number in each source, or zero in the one that lacks it.
type Line struct {
	Old, New int
	Spans    []Span
}

// Span is a piece of a line. Marked is set on the words in which an edited line differs.
type Span struct {
	Text   string
	Marked bool
}

var wordOrSign = regexp.MustCompile(`(?s)\w+|[ \t]+|.`)

// Compare finds what turns one source into another. How their lines end makes no difference.
func Compare(older, newer string) Changes {
	before, after := linesOf(older), linesOf(newer)
	var changes Changes
	i, j := 0, 0
	keepUntil := func(end int) {
		for ; i < end; i, j = i+1, j+1 {
			changes.Lines = append(changes.Lines, Line{Old: i + 1, New: j + 1, Spans: []Span{{Text: before[i]}}})
		}
	}
	for _, edit := range lcs.DiffLines(before, after) {
		keepUntil(edit.Start)
		removed, added := markWords(before[edit.Start:edit.End], after[edit.ReplStart:edit.ReplEnd])
		for _, spans := range removed {
			i++
			changes.Lines = append(changes.Lines, Line{Old: i, Spans: spans})
		}
		for _, spans := range added {
			j++
			changes.Lines = append(changes.Lines, Line{New: j, Spans: spans})
		}
		changes.Removed, changes.Added = changes.Removed+len(removed), changes.Added+len(added)
	}
	keepUntil(len(before))
	return changes
}

func linesOf(source string) (lines []string) {
	for line := range strings.Lines(charset.Clean(source)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines
}

// markWords compares a run of lines with the run that took its place.
// A run that was rewritten gets no marks, which would cover it.
func markWords(before, after []string) (removed, added [][]Span) {
	older, newer := wordsOf(before), wordsOf(after)
	gone, come, changed := make([]bool, len(older)), make([]bool, len(newer)), 0
	for _, edit := range lcs.DiffLines(older, newer) {
		changed += edit.End - edit.Start + edit.ReplEnd - edit.ReplStart
		for i := edit.Start; i < edit.End; i++ {
			gone[i] = true
		}
		for i := edit.ReplStart; i < edit.ReplEnd; i++ {
			come[i] = true
		}
	}
	if 2*changed > len(older)+len(newer) {
		clear(gone)
		clear(come)
	}
	return spansOf(older, gone), spansOf(newer, come)
}

// wordsOf ends each line with the word "\n".
func wordsOf(lines []string) (words []string) {
	for _, line := range lines {
		words = append(append(words, wordOrSign.FindAllString(line, -1)...), "\n")
	}
	return words
}

func spansOf(words []string, marked []bool) (lines [][]Span) {
	var line []Span
	start := 0
	for i, word := range words {
		if i > start && (word == "\n" || marked[i] != marked[start]) {
			line, start = append(line, Span{Text: strings.Join(words[start:i], ""), Marked: marked[start]}), i
		}
		if word == "\n" {
			lines, line, start = append(lines, line), nil, i+1
		}
	}
	return lines
}
