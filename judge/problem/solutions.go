package problem

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// The folders under _solutions, each named for the verdict that its files must earn.
const (
	FiledAccepted     = "accepted"
	FiledWrongAnswer  = "wrong_answer"
	FiledTimeLimit    = "time_limit"
	FiledRuntimeError = "run_time_error"
	// FiledPartial holds solutions that earn part of the score. Each states what, in a comment line
	// such as "Expect: TLE, score 30" or "Expect: WA or TLE, score 20 to 50".
	FiledPartial = "partially_accepted"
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
	// Required, if set, lists verdicts of which some test must earn one, though another may fail first.
	Required []string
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
		if err := solutions[i].readExpectation(); err != nil {
			return nil, fmt.Errorf("%s of %s: %w", name, p.Slug, err)
		}
	}
	return append(solutions, p.Filed...), nil
}

var expectation = regexp.MustCompile(`(?m)^(?:#|//) Expect: ([A-Z]+(?: or [A-Z]+)*), score (\d+(?:\.\d+)?)(?: to (\d+(?:\.\d+)?))?\r?$`)

func (s *Solution) readExpectation() error {
	if s.Folder != FiledPartial {
		return nil
	}
	if match := expectation.FindStringSubmatch(s.Source); match != nil {
		s.Permitted = strings.Split(match[1], " or ")
		// The pattern lets only numbers through.
		s.MinScore, _ = strconv.ParseFloat(match[2], 64)
		s.MaxScore, _ = strconv.ParseFloat(cmp.Or(match[3], match[2]), 64)
	}
	if s.MaxScore == 0 || s.MinScore > s.MaxScore {
		return errors.New(`it needs a comment line such as "Expect: TLE, score 30", with a score above zero`)
	}
	return nil
}
