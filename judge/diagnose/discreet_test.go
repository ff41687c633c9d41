package diagnose_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestACrashOnAHiddenTestKeepsItsLineAndLosesItsValues(t *testing.T) {
	const secret = "734003317"
	j := judgetest.Parallel(t, "python")
	w := workshop.New(t, j)
	p := w.Load(w.Doubler("1", secret))
	clinic := judgetest.PatientClinic(j)
	for crash, kind := range map[string]finding.Kind{
		"[0][n]": finding.Exception, "raise KeyError(n)": finding.Exception, "int(f'{n} 1')": finding.Format,
	} {
		source := "n = int(input())\nif n > 9:\n    " + crash + "\nprint(2 * n)"
		solution := judge.Solution{Language: "python", Source: source}
		request := diagnose.Request{Submission: judge.Submission{Solution: solution}}
		request.Report = must(j.Submit(t.Context(), p, request.Submission, nil))
		if open := fmt.Sprint(request.Report.Failure.Findings); !strings.Contains(open, secret) {
			t.Errorf("%s has nothing to hide: %s", crash, open)
		}
		request.KeepSecrets = true
		d := must(clinic.Diagnose(t.Context(), p, request))
		wantFinding(t, d, kind, 3, "hidden test")
		if told := fmt.Sprint(d.Findings, d.Repair); strings.Contains(told, secret) {
			t.Errorf("%s tells the test: %s", crash, told)
		}
	}
}

func TestADiagnosisThatIsInterruptedGivesNoPartialResult(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	request := diagnose.Request{Submission: judge.Submission{Solution: python("return sum(numbers[1:])")}}
	request.Report = must(j.Submit(t.Context(), total, request.Submission, nil))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	d, err := diagnose.New(j).Diagnose(judge.WithPauses(ctx, interrupt), total, request)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %+v and %v", d, err)
	}
}
