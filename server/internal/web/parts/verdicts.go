package parts

import "github.com/duipai-oj/duipai/judge"

// Verdicts are in the order in which pages list them.
func Verdicts() []judge.Verdict {
	return []judge.Verdict{
		judge.Accepted, judge.WrongAnswer, judge.TimeLimitExceeded, judge.MemoryLimitExceeded,
		judge.OutputLimitExceeded, judge.RuntimeError, judge.CompileError, judge.JudgeError,
	}
}
