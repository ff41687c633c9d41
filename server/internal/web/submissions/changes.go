package submissions

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/draw"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// changesView sets a submission's code against that of another.
type changesView struct {
	submission.Summary
	Names parts.Names
	// Others are the choices for With, which is zero when there is nothing to compare.
	Others []submission.Summary
	With   int64
	// Sides are the older and the newer of the two.
	Sides []submission.Submission
	draw.Changes
}

func (p *Pages) showChanges(r *kit.Request) error {
	this, err := p.readable(r, r.Param("id"))
	if err != nil {
		return err
	}
	view := changesView{Summary: this.Summary}
	if view.Names, err = parts.NamesOf(r, p.Catalog); err != nil {
		return err
	}
	if view.Others, err = p.otherSubmissions(r, this.Summary); err != nil {
		return err
	}
	var other submission.Submission
	if with := r.Query("with"); with != "" {
		other, err = p.readable(r, with)
	} else if len(view.Others) > 0 {
		other, err = p.Submissions.Get(r.Ctx(), r.Viewer, nearestSubmission(view.Others, this.Summary).ID, 0)
	}
	switch {
	case err != nil:
		return err
	case other.ID == 0:
		return r.ShowOrSend("changes-page", "changes", view)
	case other.Problem != this.Problem:
		return refusal.New(refusal.Invalid, "submissions %d and %d are to different problems",
			"提交 %d 和 %d 不属于同一道题", this.ID, other.ID)
	case !slices.ContainsFunc(view.Others, func(s submission.Summary) bool { return s.ID == other.ID }):
		view.Others = append(view.Others, other.Summary)
	}
	view.With, view.Sides = other.ID, []submission.Submission{other, this}
	if other.ID > this.ID {
		slices.Reverse(view.Sides)
	}
	view.Changes = draw.Compare(view.Sides[0].Source, view.Sides[1].Source)
	if r.Query("part") == "lines" {
		return r.ShowOrSend("changes-page", "changed-lines", view)
	}
	return r.ShowOrSend("changes-page", "changes", view)
}

// readable returns a submission whose code the viewer may read.
func (p *Pages) readable(r *kit.Request, idText string) (submission.Submission, error) {
	id, err := kit.ParseID(idText)
	if err != nil {
		return submission.Submission{}, err
	}
	found, err := p.Submissions.Get(r.Ctx(), r.Viewer, id, 0)
	if err != nil {
		return submission.Submission{}, err
	}
	return found, found.RequireReadable()
}

// otherSubmissions are the viewer's latest on the same page as one of their own.
func (p *Pages) otherSubmissions(r *kit.Request, own submission.Summary) ([]submission.Summary, error) {
	if own.UserID != r.Viewer.ID {
		return nil, nil
	}
	list, err := p.Submissions.List(r.Ctx(), r.Viewer, submission.Filter{Problem: own.Problem},
		paging.Request{Limit: paging.MaxLimit})
	unfit := func(s submission.Summary) bool { return s.ID == own.ID || workspaceOf(s) != workspaceOf(own) }
	return slices.DeleteFunc(list.Items, unfit), err
}

// nearestSubmission prefers the same language, then one that came before, then the closest.
func nearestSubmission(others []submission.Summary, to submission.Summary) submission.Summary {
	distance := func(s submission.Summary) []int64 {
		return []int64{
			int64(cmp.Compare(s.Language, to.Language) & 1), int64(cmp.Compare(s.ID, to.ID)),
			max(s.ID-to.ID, to.ID-s.ID),
		}
	}
	return slices.MinFunc(others, func(a, b submission.Summary) int { return slices.Compare(distance(a), distance(b)) })
}
