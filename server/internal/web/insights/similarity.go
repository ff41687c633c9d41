package insights

import (
	"cmp"
	"math"

	"github.com/duipai-oj/duipai/server/internal/classroom/similarity"
	"github.com/duipai-oj/duipai/server/internal/web/classes"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// passageColours is how many colours insight.css has for passages.
const passageColours = 4

type similarityView struct {
	Heading                   heading
	Compared                  int
	Pairs                     []similarPairView
	Doubts                    []doubtView
	LeastPercent, ClosestKept int
	// Telling says that at least two solutions have enough of their own to be compared.
	Telling bool
}

type doubtView struct {
	Doubt     similarity.Doubt
	Solutions []similarity.Solution
}

type similarPairView struct{ similarity.Pair }

// Percent is 100 only when nothing differs.
func (v similarPairView) Percent() int { return int(math.Floor(v.Score*100 + 1e-6)) }

// Both lists the two solutions.
func (v similarPairView) Both() []similarity.Solution { return []similarity.Solution{v.Left, v.Right} }

func (p *Pages) showSimilarity(r *kit.Request) error {
	classID, id := classes.Param(r, "class"), classes.Param(r, "id")
	report, err := p.Similarity.Report(r.Ctx(), r.Viewer, classID, id, r.Param("slug"))
	if err != nil {
		return err
	}
	view := similarityView{
		Heading: heading{report.Work, "similarity"}, Compared: report.Compared,
		LeastPercent: 100 * similarity.LeastScore, ClosestKept: similarity.ClosestKept,
		Telling: report.Compared-len(report.Doubtful) >= 2,
	}
	for _, pair := range report.Pairs {
		view.Pairs = append(view.Pairs, similarPairView{pair})
	}
	for _, doubt := range []similarity.Doubt{similarity.TooShort, similarity.TooCommon} {
		alike := doubtView{Doubt: doubt}
		for _, solution := range report.Doubtful {
			if solution.Doubt == doubt {
				alike.Solutions = append(alike.Solutions, solution)
			}
		}
		if len(alike.Solutions) > 0 {
			view.Doubts = append(view.Doubts, alike)
		}
	}
	return r.Show("insight-similarity", view)
}

type sideBySideView struct {
	similarPairView
	Heading  heading
	Sides    []codeSideView
	Doubt    similarity.Doubt
	MaxBytes int
}

type codeSideView struct {
	similarity.Solution
	Lines []similarity.Line
	// Side and Opposite name the anchors of passages.
	Side, Opposite string
}

// Colour chooses a passage's class.
func (codeSideView) Colour(passage int) int { return passage % passageColours }

func (p *Pages) showSimilarPair(r *kit.Request) error {
	classID, id := classes.Param(r, "class"), classes.Param(r, "id")
	left, right := classes.Param(r, "submission"), classes.Param(r, "other")
	both, err := p.Similarity.Compare(r.Ctx(), r.Viewer, classID, id, r.Param("slug"), left, right)
	if err != nil {
		return err
	}
	return r.Show("insight-pair", sideBySideView{
		similarPairView: similarPairView{both.Pair}, Heading: heading{both.Work, "similarity"},
		Sides: []codeSideView{
			{both.Left, both.LeftLines, "left", "right"}, {both.Right, both.RightLines, "right", "left"},
		},
		Doubt: cmp.Or(both.Left.Doubt, both.Right.Doubt), MaxBytes: similarity.MaxSourceBytes,
	})
}
