package submissions

import (
	"slices"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// diagnosisView is the findings on a submission, and the hints that the reader has asked for.
type diagnosisView struct {
	ID        int64
	Workspace string
	Own       bool
	// Failed says that there is a mistake to look for. Otherwise there can only be notes.
	Failed   bool
	Working  bool
	Findings []FindingView
	// Hints are those revealed. No other reaches the page, where a search or a screen reader would find it.
	Hints []hintView
	// Next is the kind of the hint that comes next, if there is one.
	Next hintKind
	// NothingFound says that the work is done, and has neither explained the failure nor given a hint.
	NothingFound  bool
	RepairsClosed bool
	// Remark says why there is no more to tell.
	Remark phrase.Text
}

// NextHint is the number that asks for one more hint.
func (v diagnosisView) NextHint() int { return len(v.Hints) + 1 }

// IsEndless reports whether a loop never ends, so that a growth curve would tell nothing.
func (v *diagnosisView) IsEndless() bool {
	return v != nil && slices.ContainsFunc(v.Findings, func(f FindingView) bool { return f.Kind == finding.Endless })
}

// viewDiagnosis has the diagnosis made if there is none. It returns nil where there is nothing to say.
func (p *Pages) viewDiagnosis(
	r *kit.Request, judged submission.Submission, wait time.Duration,
) (*diagnosisView, error) {
	if judged.Status != submission.Done || judged.Verdict == judge.JudgeError {
		return nil, nil
	}
	view := &diagnosisView{
		ID: judged.ID, Workspace: workspaceOf(judged.Summary), Own: judged.UserID == r.Viewer.ID,
		Failed: submission.HasCounterexample(judged.Verdict),
	}
	if gate := judged.Sight.Diagnosis; !gate.IsOpen() {
		if gate != sight.Homework || !view.Failed {
			return nil, nil
		}
		view.Remark = judged.DiagnosisHidden()
		return view, nil
	}
	found, ready, err := p.Submissions.Diagnosis(r.Ctx(), r.Viewer, judged.ID, wait)
	refused, isRefused := refusal.As(err)
	if err != nil && !isRefused {
		return nil, err
	}
	if ready {
		revealed, _ := strconv.Atoi(r.Query("hint")) // Anything but a number reveals nothing.
		view.fill(found, judged, revealed)
		return view, nil
	}
	view.Findings = ViewFindings(judged.EarlyDiagnosis().Findings, judged.Source, judged.Verdict)
	view.Working = !isRefused
	if isRefused && view.Failed {
		view.Remark = refused.Text
	}
	return view, nil
}

func (v *diagnosisView) fill(found diagnose.Diagnosis, judged submission.Submission, revealed int) {
	v.Findings = ViewFindings(found.Findings, judged.Source, judged.Verdict)
	if !v.Failed {
		return
	}
	hints := hintsOf(found, judged.Source)
	revealed = min(max(revealed, 0), len(hints))
	v.Hints = revealedHints(hints, revealed)
	if revealed < len(hints) {
		v.Next = hints[revealed].Kind
	}
	v.NothingFound = len(hints) == 0 && !slices.ContainsFunc(found.Findings, explainsFailure)
	v.RepairsClosed = revealed > 0 && v.Next == "" && !judged.Sight.Repairs.IsOpen()
	v.Remark = found.Missing
}

// followDiagnosis waits for the diagnosis. Without a script, it then leads back to the submission.
func (p *Pages) followDiagnosis(r *kit.Request) error {
	judged, err := p.readable(r, r.Param("id"))
	if err != nil {
		return err
	}
	view, err := p.viewDiagnosis(r, judged, kit.FollowWait)
	if err != nil {
		return err
	}
	if !r.WantsFragment() {
		return r.Redirect(submissionPath(judged.ID))
	}
	return r.Fragment("diagnosis", view)
}
