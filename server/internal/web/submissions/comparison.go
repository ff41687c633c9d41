package submissions

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// histogramHeight is that of the tallest bar, in the drawing's own units.
const histogramHeight = 60

type comparisonView struct {
	Language       string
	Others, Needed int
	// Time and Memory are nil while there are too few Others.
	Time, Memory *histogramView
}

type histogramView struct {
	peers.Spread
	Own, Least, Most string
	Columns          []histogramColumn
}

// AllTied says that a share of people beaten would mislead.
func (h histogramView) AllTied() bool { return h.Beaten == 0 && h.Ahead == 0 }

type histogramColumn struct {
	peers.Bar
	Span        string
	Top, Height int
}

// viewComparison returns nil for a submission that is not compared.
func (p *Pages) viewComparison(r *kit.Request, judged submission.Summary, language string) (*comparisonView, error) {
	found, err := p.Peers.Compare(r.Ctx(), r.Viewer, judged.ID)
	if _, refused := refusal.As(err); refused {
		return nil, nil
	}
	formatTime := func(ns int64) string { return kit.FormatDuration(time.Duration(ns)) }
	return &comparisonView{
		Language: language, Others: found.Others, Needed: peers.FewestOthers,
		Time:   viewHistogram(found.Time, int64(judged.Time), formatTime),
		Memory: viewHistogram(found.Memory, judged.MemoryKB, kit.FormatMemory),
	}, err
}

func viewHistogram(spread *peers.Spread, own int64, format func(int64) string) *histogramView {
	if spread == nil {
		return nil
	}
	view := &histogramView{
		Spread: *spread, Own: format(own), Least: format(spread.Bars[0].Least),
		Most: format(spread.Bars[len(spread.Bars)-1].Most),
	}
	tallest := 1
	for _, bar := range spread.Bars {
		tallest = max(tallest, bar.People)
	}
	for _, bar := range spread.Bars {
		// One person among thousands still shows.
		height := max(histogramHeight*bar.People/tallest, 3*min(bar.People, 1))
		view.Columns = append(view.Columns, histogramColumn{
			Bar: bar, Span: format(bar.Least) + " – " + format(bar.Most), Top: histogramHeight - height, Height: height,
		})
	}
	return view
}
