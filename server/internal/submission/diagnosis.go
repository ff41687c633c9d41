package submission

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Diagnosis returns what the viewer may see of a submission's diagnosis. The first call has it made; ready is false
// while that goes on beyond wait. Where it is closed to the viewer, the refusal is NotFound and says why.
func (s *Service) Diagnosis(ctx context.Context, viewer access.Viewer, id int64, wait time.Duration,
) (found diagnose.Diagnosis, ready bool, err error) {
	var allowed sight.Submission
	stored, ready, err := inquire[diagnose.Diagnosis](ctx, s, viewer, id, wait, inquiry{
		what: phrase.New(theDiagnosis, theDiagnosisZh), priority: diagnosisPriority, limiter: s.diagnoses,
		gate: func(now sight.Submission) sight.Gate { return now.Diagnosis },
		kind: func(now sight.Submission) worker.Kind {
			allowed = now
			return diagnosisFor(now.Tests)
		},
		isEmpty: func(row store.Summary) bool { return needsNoJob(row.Verdict, row.Language) },
		applies: requireDiagnosable, before: pendingSearch,
	})
	if err != nil || !ready {
		return diagnose.Diagnosis{}, false, err
	}
	if stored == nil {
		found, err = s.diagnosisByVerdict(ctx, viewer, id)
		return found, err == nil, err
	}
	if !allowed.Repairs.IsOpen() {
		stored.Repair = nil
	}
	return *stored, true, nil
}

const theDiagnosis, theDiagnosisZh = "the diagnosis of this code", "这份代码的诊断"

// DiagnosisHidden says why the viewer may see no diagnosis, and is zero if they may.
func (s Submission) DiagnosisHidden() phrase.Text {
	return s.Sight.Diagnosis.Why(theDiagnosis, theDiagnosisZh)
}

// EarlyDiagnosis is what the verdict itself has found, which takes no job.
func (s Submission) EarlyDiagnosis() diagnose.Diagnosis {
	if s.Failure == nil {
		return diagnose.Diagnosis{Findings: s.Findings}
	}
	return diagnose.Diagnosis{Findings: slices.Concat(s.Failure.Findings, s.Findings)}
}

// diagnosisByVerdict is for code that needs no job, and for a job that failed.
func (s *Service) diagnosisByVerdict(ctx context.Context, viewer access.Viewer, id int64) (diagnose.Diagnosis, error) {
	judged, err := s.Get(ctx, viewer, id, 0)
	if err != nil {
		return diagnose.Diagnosis{}, err
	}
	early := judged.EarlyDiagnosis()
	if !needsNoJob(judged.Verdict, judged.Language) {
		early.Missing = phrase.New("the judge failed while it looked further; admins can see why among its faults",
			"评测系统在进一步诊断时出错；管理员可在评测故障中查看原因")
	}
	return early, nil
}

func diagnosisFor(tests sight.Gate) worker.Kind {
	if tests.IsOpen() {
		return worker.Diagnose
	}
	return worker.GeneratedDiagnose
}

func requireDiagnosable(_ store.Queries, row store.Summary) error {
	if row.Verdict != judge.JudgeError {
		return nil
	}
	return refusal.New(refusal.NotFound, "there is no diagnosis, since the judge failed on this submission",
		"评测系统在评测这份提交时出错，因此没有诊断")
}

// needsNoJob tells where the verdict has found all that there is. Only a checked build sees more in accepted code.
func needsNoJob(verdict judge.Verdict, language string) bool {
	return verdict == judge.CompileError || verdict == judge.Accepted && !judge.IsCheckable(language)
}

// diagnosisPriority leaves the notes on accepted code to a worker that nobody else wants.
func diagnosisPriority(row store.Summary) store.Priority {
	if row.Verdict == judge.Accepted {
		return store.PriorityIdle
	}
	return store.PriorityDiagnosis
}

// pendingSearch puts the counterexample first, so that the findings speak of the input that the learner is shown.
func pendingSearch(q store.Queries, row seen) (job store.Job, pending bool, err error) {
	if !HasCounterexample(row.Verdict) {
		return store.Job{}, false, nil
	}
	kind := searchFor(row.sight.Tests)
	_, stored, err := store.Finding[judge.Case](q, row.ID, kind)
	return store.Job{Subject: subjectOf(kind, row.Summary), Priority: store.PriorityCounterexample}, !stored, err
}

func prepareDiagnosis(q store.Queries, job store.Job) (worker.Task, error) {
	task, err := prepareCounterexample(q, job)
	if err != nil {
		return worker.Task{}, err
	}
	search := worker.Counterexample
	if job.Kind == worker.GeneratedDiagnose {
		search = worker.GeneratedCounterexample
	}
	task.Counterexample, _, err = store.Finding[judge.Case](q, job.SubmissionID, search)
	return task, err
}

// recordDiagnosis stores nil after a failure, so that nobody waits for the job again.
func recordDiagnosis(tx store.Tx, job store.Job, _ worker.Task, outcome worker.Outcome) error {
	return tx.SetFinding(job.SubmissionID, job.Kind, outcome.Diagnosis)
}
