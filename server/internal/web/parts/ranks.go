package parts

import (
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// BoardLine is a row of a leaderboard as it is shown.
type BoardLine[Row any] struct {
	Row Row
	Own bool
	// Elsewhere is the address of the page on which the viewer's row belongs, if that is not this one.
	Elsewhere string
}

// BoardLines puts the viewer's row, if it belongs to another page, before or after the others.
func BoardLines[Row any](r *kit.Request, rows []Row, own *Row, place func(Row) ranking.Place) []BoardLine[Row] {
	var lines []BoardLine[Row]
	for _, row := range rows {
		line := BoardLine[Row]{Row: row, Own: place(row).UserID == r.Viewer.ID}
		lines = append(lines, line)
		if line.Own {
			own = nil
		}
	}
	if own == nil {
		return lines
	}
	rank := place(*own).Rank
	// The link leads to a row a little above, since a browser takes the viewer's own, which sticks, for being in view
	// already.
	elsewhere := r.PageAddress(rank-1) + "#rank-" + strconv.FormatInt(rank-3, 10)
	apart := []BoardLine[Row]{{Row: *own, Own: true, Elsewhere: elsewhere}}
	if len(rows) > 0 && rank < place(rows[0]).Rank {
		return append(apart, lines...)
	}
	return append(lines, apart...)
}
