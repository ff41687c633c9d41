package submission

import (
	"reflect"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/sight"
)

// diagnosis asks as the author, and does not wait.
func (d desk) diagnosis(id int64, wantReady bool) diagnose.Diagnosis {
	d.t.Helper()
	found, ready, err := d.Diagnosis(d.t.Context(), d.users[0], id, 0)
	if err != nil || ready != wantReady {
		d.t.Fatalf("the diagnosis is ready: %t (%v), want %t", ready, err, wantReady)
	}
	return found
}

func said(kind finding.Kind, line int, message string) finding.Finding {
	return finding.Finding{Kind: kind, Cause: message, Line: line, Message: phrase.Verbatim(message)}
}

func TestADiagnosisFollowsItsCounterexampleAndIsMadeOnceForAVerdict(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	for _, input := range []string{"first", "after the rejudge"} {
		d.diagnosis(id, false)
		d.finish(d.claim(worker.Judge), verdict(judge.TimeLimitExceeded))
		d.diagnosis(id, false)
		search := d.claim(worker.Counterexample)
		d.diagnosis(id, false)
		d.finish(search, worker.Outcome{Found: &judge.Case{Input: input}})
		d.diagnosis(id, false)
		job := d.claim(worker.Diagnose)
		if task := job.Task; task.Counterexample.Input != input || task.Report.Verdict != judge.TimeLimitExceeded {
			t.Errorf("the task is %+v", task)
		}
		made := diagnose.Diagnosis{Findings: []finding.Finding{said(finding.Endless, 1, input)}}
		d.finish(job, worker.Outcome{Diagnosis: &made})
		for range 2 {
			if got := d.diagnosis(id, true); !reflect.DeepEqual(got, made) {
				t.Errorf("the diagnosis is %+v, want %+v", got, made)
			}
		}
		must(t, d.RejudgeOne(t.Context(), d.admin, id))
	}
}

func TestADiagnosisThatFailsGivesWhatTheVerdictFound(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	notes := []finding.Finding{said(finding.Overflow, 1, "too large")}
	d.finish(d.claim(worker.Judge), worker.Outcome{Report: judge.Report{Verdict: judge.Accepted, Findings: notes}})
	d.diagnosis(id, false)
	for range 3 {
		d.finish(d.claim(worker.Diagnose), worker.Outcome{Failure: "broken"})
	}
	if got := d.diagnosis(id, true); !reflect.DeepEqual(got.Findings, notes) || got.Missing.IsZero() {
		t.Errorf("the diagnosis is %+v", got)
	}
}

func TestCodeThatDoesNotCompileNeedsNoJob(t *testing.T) {
	d := newDesk(t, 1)
	id := d.submit(0)
	d.finish(d.claim(worker.Judge), verdict(judge.CompileError))
	if got := d.diagnosis(id, true); !reflect.DeepEqual(got, diagnose.Diagnosis{}) {
		t.Errorf("the diagnosis is %+v", got)
	}
}

func TestFindingsOfHiddenTestsQuoteNoValue(t *testing.T) {
	warning := said(finding.Warning, 1, "unused")
	secret := phrase.Verbatim("734003317")
	notes := []finding.Finding{
		{Kind: finding.Overflow, Line: 2, Message: secret}, {Kind: finding.Overflow, Line: 734003317}, warning,
	}
	message := finding.Finding{Kind: finding.Overflow}.WithoutValues().Message
	want := []finding.Finding{
		{Kind: finding.Overflow, Line: 2, Message: message}, {Kind: finding.Overflow, Message: message}, warning,
	}
	student := sight.Submission{Diagnosis: sight.Open, Tests: sight.Homework}
	if got := shownNotes(notes, "a\nb", student); !reflect.DeepEqual(got, want) {
		t.Errorf("a student sees %+v, want %+v", got, want)
	}
	for origin, kept := range map[judge.Origin]int{judge.FromExample: 3, judge.FromFile: 0, judge.FromGenerator: 0} {
		report := judge.Report{Findings: notes, Failure: &judge.Case{Origin: origin, Findings: notes}}
		got := withoutSecretFindings(report, "a\nb")
		if !reflect.DeepEqual(got.Findings, want) || len(got.Failure.Findings) != kept {
			t.Errorf("after a test that is %s, the job is given %+v and %+v", origin, got.Findings, got.Failure)
		}
	}
}
