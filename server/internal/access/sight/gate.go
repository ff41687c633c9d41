package sight

import (
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Gate says whether something may be shown and, if not, why.
type Gate string

// The gates. The zero one is shut, so that what nobody has decided on is not shown.
const (
	// OutOfReach is for a problem that the viewer may not see, or may no longer.
	OutOfReach Gate = ""
	Open       Gate = "open"
	// Contest and Homework say that the viewer's own work on the problem is being graded.
	Contest  Gate = "contest"
	Homework Gate = "homework"
	// Unlisted is for other people's work on a problem that is not listed.
	Unlisted Gate = "unlisted"
	// Private is for another person's code.
	Private Gate = "private"
)

// IsOpen reports whether it may be shown.
func (g Gate) IsOpen() bool { return g == Open }

// Why says what keeps something from the viewer, which is named in both languages. It is zero for an open gate.
func (g Gate) Why(what, whatZh string) phrase.Text {
	thing := phrase.Text{En: what, Zh: whatZh}
	switch g {
	case Open:
		return phrase.Text{}
	case Contest:
		return phrase.New("you are competing on this problem, so you cannot see %s until your contest ends",
			"你正在比赛中作答本题，比赛结束前不能查看%s", thing)
	case Homework:
		return phrase.New("this problem is in an assignment of yours, so you cannot see %s until that closes",
			"本题在你的作业中，作业关闭前不能查看%s", thing)
	case Unlisted:
		return phrase.New("this problem is not listed, so only its owner and admins can see %s",
			"本题未公开，只有题目的所有者和管理员可以查看%s", thing)
	case Private:
		return phrase.New("only its author, admins, and those who run its contest or class can see %s",
			"只有作者本人、管理员以及所属比赛或班级的管理者可以查看%s", thing)
	default:
		return phrase.New("this problem is no longer open to you, so you cannot see %s",
			"本题已不再对你开放，因此不能查看%s", thing)
	}
}

// Require refuses with Why, unless the gate is open.
func (g Gate) Require(what, whatZh string) error {
	if g.IsOpen() {
		return nil
	}
	return &refusal.Error{Kind: refusal.Forbidden, Text: g.Why(what, whatZh)}
}

// shutIf is a gate that is shut for one reason.
func shutIf(shut bool, reason Gate) Gate {
	if shut {
		return reason
	}
	return Open
}

// or is g if that is shut, and otherwise the other.
func (g Gate) or(other Gate) Gate {
	if g.IsOpen() {
		return other
	}
	return g
}
