// Package planted reads right programs in which mistakes are marked, for tests and measurements of diagnosis.
//
// A mark is «right¦wrong», or «right¦wrong¦wrong» for several mistakes in one place. A wrong text may end in a label,
// as in «i < n¦i <= n‹memory 7 12›», which gives the mistake's kind and the lines at which it shows.
package planted

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

var (
	mark  = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)
	label = regexp.MustCompile(`‹(\w+)((?: \d+)*)›$`)
)

// Mistake is a program with one mistake.
type Mistake struct {
	Source string
	// Edit says what is wrong, as in `"<=" for "<"`.
	Edit string
	// Lines are those of the wrong text. For lines that are left out, they are those around the gap.
	Lines []int
	// Kind and ShowsAt come from the label, if there is one.
	Kind    string
	ShowsAt []int
}

// Parse returns the right program, and a wrong one for each mistake that is marked in it.
func Parse(text string) (right string, mistakes []Mistake) {
	for _, at := range mark.FindAllStringSubmatchIndex(text, -1) {
		before, after := unmarked(text[:at[0]]), unmarked(text[at[1]:])
		for wrong := range strings.SplitSeq(text[at[4]:at[5]], "¦") {
			mistake := Plant(before, text[at[2]:at[3]], label.ReplaceAllString(wrong, ""), after)
			mistake.Kind, mistake.ShowsAt = readLabel(wrong)
			mistakes = append(mistakes, mistake)
		}
	}
	return unmarked(text), mistakes
}

func unmarked(text string) string { return mark.ReplaceAllString(text, "$1") }

func readLabel(wrong string) (kind string, lines []int) {
	match := label.FindStringSubmatch(wrong)
	if match == nil {
		return "", nil
	}
	for digits := range strings.FieldsSeq(match[2]) {
		line, _ := strconv.Atoi(digits) // The pattern lets only digits through.
		lines = append(lines, line)
	}
	return match[1], lines
}

// Plant makes the program that has wrong in place of right.
func Plant(before, right, wrong, after string) Mistake {
	mistake := Mistake{
		Source: before + wrong + after,
		Edit:   fmt.Sprintf("%q for %q", strings.TrimSpace(wrong), strings.TrimSpace(right)),
	}
	line := 1 + strings.Count(before, "\n")
	if wrong == "" && strings.HasSuffix(right, "\n") {
		mistake.Lines = []int{line - 1}
	}
	for i := range 1 + strings.Count(strings.TrimSuffix(wrong, "\n"), "\n") {
		mistake.Lines = append(mistake.Lines, line+i)
	}
	return mistake
}
