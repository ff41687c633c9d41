package wordbreak_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/word-break"
)

func byRegexp(s string, words []string) bool {
	return regexp.MustCompile("^(?:" + strings.Join(words, "|") + ")+$").MatchString(s)
}

func TestHiddenCases(t *testing.T) { problemtest.Agree(t, problem.Problem(), byRegexp, 1<<20) }
