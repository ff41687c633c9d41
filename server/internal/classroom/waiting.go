package classroom

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Wait says that a student sent work in a contest whose results are not public yet, so that it does not count yet.
// It is the same whatever the verdict.
type Wait struct {
	// ContestID and Contest, its title, are zero where the viewer may not know of the contest.
	ContestID int64
	Contest   string
}

// Text is the sentence that stands beside the grade.
func (w Wait) Text() phrase.Text {
	if w.ContestID == 0 {
		return phrase.New("the grade waits for a contest's results", "成绩要等一场比赛公布结果后才能确定")
	}
	return phrase.New("the grade waits for the results of the contest “%s”", "成绩要等比赛“%s”公布结果后才能确定", w.Contest)
}

// Waiting reports whether any of the grades waits for a contest.
func (r Result) Waiting() bool {
	return slices.ContainsFunc(r.Marks, func(m Mark) bool { return m.Wait != nil })
}

// markWaits notes the grades that withheld work may yet raise.
func (g Gradebook) markWaits(viewer access.Viewer, withheld []store.WithheldWork) {
	if len(withheld) == 0 {
		return
	}
	records := make(map[int64]Record, len(g.Records))
	for _, record := range g.Records {
		records[record.UserID] = record
	}
	for _, work := range withheld {
		record, isStudent := records[work.UserID]
		at := slices.IndexFunc(g.Assignments, func(a Assignment) bool { return a.ID == work.AssignmentID })
		if !isStudent || at < 0 {
			continue
		}
		wait := Wait{}
		if viewer.CanSeeContest(work.ContestOwnerID, work.ByInvitation, work.Admitted) {
			wait = Wait{ContestID: work.ContestID, Contest: work.Contest}
		}
		for i, p := range g.Assignments[at].Problems {
			mark := &record.Results[at].Marks[i]
			if p.Slug == work.Problem && mark.Best.Points < float64(p.Points) {
				mark.Wait = &wait
			}
		}
	}
}
