package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/contest"
)

// contestFamilies are the messages whose names are put together.
func contestFamilies() []string {
	return slices.Concat(
		family("contest_phase.", contestPhases()...),
		family("contest_rules.", contest.ICPC, contest.IOI),
		family("contest_source.", contestSourceKinds()...),
		family("contest_cell.", "first", "solved", "pending", "partial", "failed"),
	)
}
