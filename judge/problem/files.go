package problem

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// Statement returns the Markdown that sets the task, in "en" or "zh". The
// title, examples and constraints are not part of it.
func (p *Problem) Statement(locale string) (string, error) {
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
}

// Solutions returns the filed solutions, ordered by folder and name.
func (p *Problem) Solutions() ([]Solution, error) {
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
	return solutions, nil
}
