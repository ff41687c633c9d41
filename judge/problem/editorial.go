package problem

import (
	"path"
	"regexp"
	"strings"
)

// Editorial explains a problem. Its texts are Markdown.
type Editorial struct {
	// Opening is what comes before the first level-2 heading.
	Opening string
	// Hints are meant to be shown one at a time.
	Hints      []string
	Approaches []Approach
}

// Approach is one way to solve a problem.
type Approach struct {
	Title, Text string
	// Code holds the filed accepted solutions that follow this approach.
	Code []Solution
}

var (
	hintHeading = regexp.MustCompile(`(?i)^(?:hint|提示)\s*\d*$`)
	codeLine    = regexp.MustCompile(`^\s*<!--\s*code\s*[:：]\s*(.*?)\s*-->\s*$`)
	fence       = regexp.MustCompile("^ {0,3}(`{3,}|~{3,})")
)

// ParseEditorial splits Markdown at its level-2 headings. One that reads "Hint" or "提示" starts a hint, and any other an
// approach. In an approach, a line <!-- code: NAME --> stands for the accepted solutions whose file is NAME with any extension.
func ParseEditorial(markdown string, solutions []Solution) Editorial {
	var editorial Editorial
	for i, s := range splitSections(markdown) {
		text := strings.TrimSpace(strings.Join(s.lines, ""))
		switch {
		case i == 0:
			editorial.Opening = text
		case hintHeading.MatchString(s.title):
			editorial.Hints = append(editorial.Hints, text)
		default:
			editorial.Approaches = append(editorial.Approaches, Approach{Title: s.title, Text: text, Code: acceptedNamed(solutions, s.code)})
		}
	}
	return editorial
}

// maxSections bounds the cost of a page, where each may repeat a solution. Later headings stay in the last one's text.
const maxSections = 100

type section struct {
	title       string
	lines, code []string
}

func splitSections(markdown string) []section {
	sections, openFence := []section{{}}, ""
	for line := range strings.Lines(strings.TrimPrefix(markdown, "\ufeff")) {
		last := &sections[len(sections)-1]
		title, isHeading := strings.CutPrefix(line, "## ")
		marks, code := fence.FindStringSubmatch(line), codeLine.FindStringSubmatch(line)
		switch {
		case openFence != "":
			if marks != nil && strings.HasPrefix(marks[1], openFence) {
				openFence = ""
			}
		case marks != nil:
			openFence = marks[1]
		case isHeading && len(sections) <= maxSections:
			sections = append(sections, section{title: strings.TrimSpace(title)})
			continue
		case code != nil:
			last.code = append(last.code, code[1])
			continue
		}
		last.lines = append(last.lines, line)
	}
	return sections
}

// acceptedNamed gives each solution once, however often it is named.
func acceptedNamed(solutions []Solution, names []string) (found []Solution) {
	taken := make([]bool, len(solutions))
	for _, name := range names {
		for i, s := range solutions {
			isNamed := s.Name == name || strings.TrimSuffix(s.Name, path.Ext(s.Name)) == name
			if s.Folder == FiledAccepted && isNamed && !taken[i] {
				found = append(found, s)
				taken[i] = true
			}
		}
	}
	return found
}
