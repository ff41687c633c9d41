package problem

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Statement returns the Markdown that sets the task, in "en" or "zh". The
// title, examples and constraints are not part of it.
func (p *Problem) Statement(locale string) (string, error) {
	// A problem written in one language is shown in it to everyone.
	if text := cmp.Or(p.Statements.In(locale), p.Statements.Zh); text != "" || p.Files == nil {
		return text, nil
	}
	name := "statement.en.md"
	if strings.HasPrefix(locale, "zh") {
		name = "statement.zh.md"
	}
	text, err := fs.ReadFile(p.Files, name)
	if err != nil {
		return "", fmt.Errorf("reading the statement of %s: %w", p.Slug, err)
	}
	return string(text), nil
}

// The folders under _solutions, each named for the verdict that its files must earn.
const (
	FiledAccepted    = "accepted"
	FiledWrongAnswer = "wrong_answer"
	FiledTimeLimit   = "time_limit"
	FiledRuntime     = "run_time_error"
)

// Solution is a solution filed with the problem.
type Solution struct {
	// Folder is one of the Filed constants.
	Folder string
	// Name is the file name, whose extension tells the language.
	Name   string
	Source string
	// Files are the other files of a whole program, by name.
	Files map[string]string
	// Language is the language's id, if the extension does not tell it.
	Language string
	// Permitted, if set, lists the verdicts that it may earn, and Folder is then only a label.
	Permitted []string
	// MinScore and MaxScore, unless MaxScore is zero, bound the score that it must earn.
	MinScore, MaxScore float64
}

// Solutions returns the filed solutions, ordered by folder and name.
func (p *Problem) Solutions() ([]Solution, error) {
	if p.Files == nil {
		return p.Filed, nil
	}
	names, err := fs.Glob(p.Files, "_solutions/*/*")
	if err != nil {
		return nil, fmt.Errorf("listing the solutions of %s: %w", p.Slug, err)
	}
	solutions := make([]Solution, len(names))
	for i, name := range names {
		source, err := fs.ReadFile(p.Files, name)
		if err != nil {
			return nil, fmt.Errorf("reading a solution of %s: %w", p.Slug, err)
		}
		solutions[i] = Solution{Folder: path.Base(path.Dir(name)), Name: path.Base(name), Source: string(source)}
	}
	return append(solutions, p.Filed...), nil
}
