package conformance

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/pack"
)

// testDescriptor names what a descriptor lacks, where another test would only fail.
func (s suite) testDescriptor(t *testing.T) {
	l := s.descriptor
	stub, _ := l.Starter(lang.StarterSolution)
	_, tokens := judge.Tokenize(s.solution(stub))
	owner, _ := judge.LanguageOfFile("solution" + l.Extension)
	texts := []string{l.Notes.En, l.Notes.Zh, l.Remedy.En, l.Remedy.Zh}
	for need, isMet := range map[string]bool{
		"a Name and a Command":                  l.Name != "" && l.Command != "",
		"an Extension that no other has":        owner == l.ID,
		"Notes and a Remedy in both languages":  !slices.Contains(texts, ""),
		"a TimeFactor of at least 1":            l.TimeFactor >= 1,
		"a Comment that its Syntax knows":       strings.TrimSpace(l.Syntax.Code(l.Comment+" words")) == "",
		"a starter for solutions, with tokens":  len(tokens) > 0,
		"keywords in its Lexicon":               len(l.Lexicon.Keywords()) > 0,
		"a Packaging.Run for exported programs": l.Packaging.Run != "",
		"a driver if it has Functions, or none": l.WholeOnly() == (s.toolchain.Build == nil),
	} {
		if !isMet {
			t.Errorf("the descriptor needs %s", need)
		}
	}
}

// testWholeOnly stands in for the tests of functions.
func (s suite) testWholeOnly(t *testing.T) {
	w := workshop.New(t, s.judge)
	sum := w.Load(summing(w, pack.Limits{TimeMS: 3000}))
	stub, _ := judge.Stub(s.language.ID, sum)
	RequireSoundStub(t, stub, s.submit(t, sum, stub))
	if report := s.submit(t, sum, s.descriptor.SelfTest); report.Verdict != judge.Accepted {
		t.Errorf("the self-test gets %s: %s", report.Verdict, workshop.Explanation(report))
	}

	if _, exists := judge.Stub(s.language.ID, Total); exists {
		t.Error("a function has a stub")
	}
	_, err := s.judge.Submit(t.Context(), Total, judge.Submission{Solution: s.solution(stub)}, nil)
	refused, isRefused := errors.AsType[*judge.InputError](err)
	if !isRefused || refused.Reason != lang.Unfit(s.language.Name) {
		t.Errorf("a function is not refused: %v", err)
	}
}
