package wordbreak_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func byRegexp(s string, words []string) bool {
	return regexp.MustCompile("^(?:" + strings.Join(words, "|") + ")+$").MatchString(s)
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("word-break").Load(), byRegexp, 1<<20)
}
