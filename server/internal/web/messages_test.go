package web

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/misconception"
	"github.com/duipai-oj/duipai/server/internal/classroom/similarity"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/web/classes"
	"github.com/duipai-oj/duipai/server/internal/web/contests"
	"github.com/duipai-oj/duipai/server/internal/web/editor"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

func family[T ~string](prefix string, names ...T) []string {
	ids := make([]string, len(names))
	for i, name := range names {
		ids[i] = prefix + string(name)
	}
	return ids
}

// explained is a family in which each name has a longer text too.
func explained[T ~string](section string, names ...T) []string {
	return append(family(section+".", names...), family(section+"_help.", names...)...)
}

// composedMessages are those whose names are put together, so that no search of the sources finds them.
func composedMessages() []string {
	used := slices.Concat(
		family("theme.", kit.Themes()...),

		explained("verdict", parts.Verdicts()...),
		family("status.", submission.Queued, submission.Judging),
		family("speaker.", "judge", "solution"),
		family("trend.", diagnose.TrendUnknown, diagnose.TrendFlat, diagnose.TrendLinear, diagnose.TrendBetween, diagnose.TrendQuadratic),
		family("shared.", "tab"),

		family("difficulty.", practice.Difficulties()...),
		family("standing.", practice.Standings()...),
		family("problem_order.", practice.Orders()...),
		family("board_measure.", practice.Measures()...),
		family("period.", ranking.Periods()...),
		family("month.m", strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12")...),
		family("weekday.d", strings.Fields("0 1 2 3 4 5 6")...),

		explained("sudoku_grade", strings.Fields("0 1 2 3 4 5")...),
		explained("sudoku_standing", trainer.Unranked, trainer.Ranked, trainer.Hinted, trainer.Counted),

		explained("site_role", account.Roles()...),
		explained("kind", editor.Kinds()...),
		explained("role", editor.Roles()...),
		family("state.", catalog.States()...),
		family("aggregation.", editor.Aggregations()...),
		family("origin.", judge.FromExample, judge.FromEdge, judge.FromGenerator),
		family("proposal_state.", proposal.Open, proposal.Approved, proposal.Rejected),
		family("proposal_source.", proposal.FromStress, proposal.FromFresh, proposal.FromLearner),

		family("status_class.", monitor.Classes()...),
		family("status_state.", monitor.States()...),

		family("contest_phase.", contests.Phases()...),
		family("contest_rules.", contest.ICPC, contest.IOI),
		family("problem_source.", "hidden", "draft", "listed", "built_in"),
		family("contest_cell.", "first", "solved", "pending", "partial", "failed"),

		family("course_role.", access.Student, access.Assistant, access.Teacher),
		family("course_phase.", classroom.Upcoming, classroom.Open, classroom.Late, classroom.Closed),
		family("course_action.", classes.RosterPreviewView{}.Actions()...),

		explained("insight_kind", misconception.NoSmallCase, misconception.TooSlow, misconception.TooLarge, misconception.CompileError, misconception.NotRun),
		explained("insight_doubt", similarity.TooShort, similarity.TooCommon),
		family("insight_standing.", misconception.Unsolved, misconception.SolvedSince, misconception.SolvedBefore),
	)
	for _, purpose := range []string{"signin.", "register.", "setup."} {
		used = append(used, family(purpose, "title", "lead", "action")...)
	}
	for _, lesson := range trainer.Lessons() {
		used = append(used, family("sudoku_"+string(lesson.Topic)+".", "title", "summary", "idea", "search", "task")...)
	}
	for _, p := range problems.All().Loaded() {
		used = append(used, family("tag.", p.Tags...)...)
	}
	return used
}
