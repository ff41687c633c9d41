package web

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/ranking"
)

// practiceFamilies are the messages whose names are put together.
func practiceFamilies() []string {
	return slices.Concat(
		family("standing.", practice.Standings()...), family("problem_order.", practice.Orders()...),
		family("board_measure.", practice.Measures()...), family("period.", ranking.Periods()...),
		family("site_role.", account.Roles()...), family("site_role_help.", account.Roles()...),
		family("month.m", strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12")...), family("weekday.d", strings.Fields("0 1 2 3 4 5 6")...),
	)
}
