package submission

import (
	"reflect"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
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

func (d desk) submitC(user int) int64 {
	d.t.Helper()
	judgetest.Need(d.t, judgetest.New(d.t), "c")
	summary, err := d.Submit(d.t.Context(), d.users[user], slug, judge.Solution{Language: "c", Source: "int x;"})
	must(d.t, err)
	return summary.ID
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
	id := d.submitC(0)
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

func TestCodeInWhichNoMoreCanBeFoundNeedsNoJob(t *testing.T) {
	d := newDesk(t, 1)
	for _, result := range []judge.Verdict{judge.CompileError, judge.Accepted} {
		id := d.submit(0)
		d.finish(d.claim(worker.Judge), verdict(result))
		if got := d.diagnosis(id, true); !reflect.DeepEqual(got, diagnose.Diagnosis{}) {
			t.Errorf("after %s the diagnosis is %+v", result, got)
		}
	}
}

func TestNotesOnAcceptedCodeWaitForAllOtherWork(t *testing.T) {
	d := newDesk(t, 1)
	accepted := d.submitC(0)
	d.finish(d.claim(worker.Judge), verdict(judge.Accepted))
	d.diagnosis(accepted, false)
	failed := d.submit(0)
	d.finish(d.claim(worker.Judge), verdict(judge.TimeLimitExceeded))
	d.diagnosis(failed, false)
	d.finish(d.claim(worker.Counterexample), worker.Outcome{})
	for _, id := range []int64{failed, accepted} {
		d.diagnosis(id, false)
		d.finish(d.claim(worker.Diagnose), worker.Outcome{Diagnosis: &diagnose.Diagnosis{}})
		d.diagnosis(id, true)
	}
}

func TestNotesOnHiddenTestsQuoteNoValue(t *testing.T) {
	warning := said(finding.Warning, 1, "unused")
	notes := []finding.Finding{{Kind: finding.Overflow, Line: 2, Message: phrase.Verbatim("734003317")}, warning}
	got := shownNotes(notes, sight.Submission{Diagnosis: sight.Open, Tests: sight.Homework})
	if len(got) != 2 || got[0].Line != 2 || !strings.Contains(got[0].Message.En, "hidden test") || got[1] != warning {
		t.Errorf("a student sees %+v", got)
	}
}
