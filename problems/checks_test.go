package problems_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

// checks are the table [checks] of a problem.toml, which docs/adding-a-problem.md explains.
type checks struct {
	BruteForceBytes int `toml:"brute_force_bytes"`
	Every           []sweep
	Refused, Valid  []string
	Answers         []struct {
		Input    string
		Accepted []string
		// Rejected maps an answer to a part of the reason.
		Rejected map[string]string
	}
}

func readTOML(t *testing.T, file string, into any) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := toml.Unmarshal([]byte(charset.Clean(string(text))), into); err != nil {
		t.Fatalf("%s: %v", file, err)
	}
}

func checksOf(t *testing.T, p *problem.Problem) checks {
	t.Helper()
	var settings struct{ Checks map[string]any }
	readTOML(t, filepath.Join(p.Slug, "problem.toml"), &settings)
	// The table is decoded on its own, so that a misspelt key is refused and no check is lost.
	table, err := toml.Marshal(settings.Checks)
	if err != nil {
		t.Fatal(err)
	}
	c := checks{BruteForceBytes: 4096}
	err = toml.NewDecoder(bytes.NewReader(table)).DisallowUnknownFields().Decode(&c)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		t.Fatalf("[checks] has an unknown key:\n%s", unknown.String())
	}
	if err != nil {
		t.Fatalf("[checks]: %v", err)
	}
	return c
}

var repetition = regexp.MustCompile(`\{([^{}]*) \* (\d+)\}`)

// expand writes out each {TEXT * COUNT}, the innermost first, and then a class's script.
func expand(p *problem.Problem, input string) string {
	for repetition.MatchString(input) {
		match := repetition.FindStringSubmatch(input)
		count, _ := strconv.Atoi(match[2]) // The pattern lets only digits through.
		input = strings.Replace(input, match[0], strings.Repeat(match[1], count), 1)
	}
	if p.Signature.IsClass() {
		return problem.Script(input)
	}
	return input
}

func TestBadInputsAreRefused(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		c := checksOf(t, p)
		unbroken := slices.Clone(p.Rules)
		for _, input := range c.Refused {
			in, err := p.Signature.ParseInput(expand(p, input))
			if err != nil {
				t.Fatalf("parsing %q: %v", input, err)
			}
			err = p.Validate(t.Context(), in)
			reason, refused := errors.AsType[phrase.Text](err)
			if !refused {
				t.Errorf("%q is not refused (error: %v)", input, err)
			}
			unbroken = slices.DeleteFunc(unbroken, func(rule phrase.Text) bool {
				// A Reader's faults name a line and a bound, and not one of the Rules.
				return p.Signature.IsStreams() || strings.Contains(reason.En, rule.En)
			})
		}
		for _, rule := range unbroken {
			t.Errorf("checks.refused needs an input that breaks this rule: %s", rule.En)
		}
		for _, input := range c.Valid {
			problemtest.Parse(t, p, input, expand(p, input))
		}
	})
}

// notation writes integers and arrays of them, one on each line.
func notation(values ...any) string {
	var lines []string
	for _, v := range values {
		lines = append(lines, strings.ReplaceAll(fmt.Sprint(v), " ", ","))
	}
	return strings.Join(lines, "\n")
}

// ruleOn judges an answer in notation.
func ruleOn(t *testing.T, p *problem.Problem, c problemtest.Case, answer string) problem.Ruling {
	t.Helper()
	actual, err := p.Signature.ParseAnswer(c.Input, answer)
	if err != nil {
		t.Fatalf("parsing the answer %s: %v", answer, err)
	}
	return rule(t, p, c.Input, c.Expected, actual)
}

func rule(t *testing.T, p *problem.Problem, in value.Input, expected, actual value.Value) problem.Ruling {
	ruling, err := p.Check(t.Context(), in, expected, actual)
	if err != nil {
		t.Fatalf("the checker fails on %.200s: %v", p.Signature.FormatInput(in), err)
	}
	if reason := ruling.Reason; !ruling.Accepted && (reason.Zh == "" || strings.Contains(reason.En+reason.Zh, "%!")) {
		t.Fatalf("the checker's reason is malformed: %q and %q", reason.En, reason.Zh)
	}
	return ruling
}

func TestExamplesAreRight(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		for i, example := range p.Examples {
			c := problemtest.Parse(t, p, fmt.Sprint("example ", i+1), example.Input)
			if p.Interactor != nil {
				continue
			}
			if ruling := ruleOn(t, p, c, example.Output); !ruling.Accepted {
				t.Errorf("the output of %s is rejected: %s", c.Name, ruling.Reason.En)
			}
		}
	})
}

func TestCheckersGiveTheirReasons(t *testing.T) {
	forEachProblem(t, func(t *testing.T, p *problem.Problem) {
		rejections := 0
		for _, answers := range checksOf(t, p).Answers {
			c := problemtest.Parse(t, p, answers.Input, expand(p, answers.Input))
			for _, answer := range answers.Accepted {
				if ruling := ruleOn(t, p, c, answer); !ruling.Accepted {
					t.Errorf("%s is rejected: %s", answer, ruling.Reason.En)
				}
			}
			for answer, want := range answers.Rejected {
				rejections++
				ruling := ruleOn(t, p, c, answer)
				if ruling.Accepted || ruling.Statistical || !strings.Contains(ruling.Reason.En, want) {
					t.Errorf("%s gets %+v, want a plain rejection with %q", answer, ruling, want)
				}
			}
		}
		comparison := library.Find(p.Slug).Package().Comparison.Name
		isOwn := p.ManyAnswers && p.Interactor == nil && (comparison == "" || comparison == check.ByLines)
		if isOwn && rejections == 0 {
			t.Error("it has a checker of its own, so checks.answers needs an answer that the checker rejects")
		}
	})
}
