package example_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/example"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// These tests are of the code that serves such a language. A copy of this folder does not need them.

func TestTheSelfTestOfAWholeProgramChecksItsAnswer(t *testing.T) {
	host, err := sandbox.NewHost(sandbox.Options{})
	if err != nil {
		judgetest.Skip(t, "this host cannot isolate: %v", err)
	}
	defer host.Close()
	compiled := lang.Commands{
		Program: "gcc", VersionFlag: "--version",
		Compile: []string{"{program} -xc {sources} -o {out}/program"}, Run: "{out}/program {memory}",
	}
	for name, c := range map[string]struct {
		change func(*lang.Language)
		fault  string
	}{
		"as it is":     {func(*lang.Language) {}, ""},
		"wrong answer": {func(l *lang.Language) { l.SelfTest = "print 41;" }, `printed "41", and not 42`},
		"no check":     {func(l *lang.Language) { l.SelfTest = "print (;" }, "did not compile"},
		"no program":   {func(l *lang.Language) { l.Locate = lang.Commands{Program: "no-such"}.Locate }, "not on PATH"},
		"compiled": {func(l *lang.Language) {
			l.Locate = compiled.Locate
			l.SelfTest = "#include <stdio.h>\n#include <stdlib.h>\n" +
				`int main(int n, char **words) { printf("%d", atoi(words[1]) == 256 + 32 ? 42 : 0); }`
		}, ""},
	} {
		language := example.Language()
		c.change(&language)
		err := runner.New(host, t.TempDir()).Language(language).Examine(t.Context())
		if (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("%s: got %v, want %q", name, err, c.fault)
		}
	}
}

func TestDiagnosisSaysWhatItCanWithoutInstruments(t *testing.T) {
	judgetest.AddPerl(t)
	j := judgetest.New(t)
	judgetest.Need(t, j, "perl")
	w, clinic := workshop.New(t, j), diagnose.New(j)
	p := w.Load(&pack.Package{
		Slug: "double", Kind: problem.KindStdio, Limits: pack.Limits{TimeMS: 300, Uniform: true},
		Tests: []pack.Test{{Name: "small", Input: w.Put("21\n"), Answer: w.Put("42\n"), Sample: true}},
	})
	for source, want := range map[string]struct {
		verdict judge.Verdict
		// slipAt is the line of a slip in the form of the output.
		slipAt int
	}{
		"my $n = <STDIN>;\nprint 'Answer: ', 2 * $n;": {judge.WrongAnswer, 2},
		"print 3 * <STDIN>;":                          {judge.WrongAnswer, 0},
		"die 'no';":                                   {judge.RuntimeError, 0},
		"1 while 1;":                                  {judge.TimeLimitExceeded, 0},
	} {
		s := judge.Submission{Solution: judge.Solution{Language: "perl", Source: source}}
		report := workshop.Must(j.Submit(t.Context(), p, s, nil))
		smaller := workshop.Must(clinic.Counterexample(t.Context(), p, s, report))
		request := diagnose.Request{Submission: s, Report: report, Counterexample: smaller}
		diagnosis := workshop.Must(clinic.Diagnose(t.Context(), p, request))
		hasSlip := slices.ContainsFunc(diagnosis.Findings, func(f finding.Finding) bool {
			return f.Kind == finding.Format && f.Line == want.slipAt
		})
		if report.Verdict != want.verdict || hasSlip != (want.slipAt > 0) || diagnosis.Repair != nil {
			t.Errorf("%s gets %s and %+v", source, report.Verdict, diagnosis)
		}
	}
	traced := workshop.Must(clinic.Trace(t.Context(), p, judge.Solution{Language: "perl", Source: "print 42;"}, "21"))
	if !strings.Contains(traced.Missing.En, "does not support") {
		t.Errorf("a trace is %+v", traced)
	}
}

func TestTheEditorIsToldOfIt(t *testing.T) {
	judgetest.AddPerl(t)
	all := judge.Editings()
	perl := all[len(all)-1]
	if perl.ID != "perl" || !strings.Contains(perl.Keywords, "unless") || !strings.Contains(perl.Library, "chomp") {
		t.Errorf("the editor gets %+v", perl)
	}
}
