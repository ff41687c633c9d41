package slip

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const deadlockCause = "unflushed-interaction"

// Deadlock explains an interactive solution that was stopped as it waited for the judge.
func Deadlock(source string, syntax lang.Syntax, io lang.IO) finding.Finding {
	code := syntax.Code(source)
	line := 0
	if !strings.Contains(strings.ToLower(code), "flush") && !lang.Matches(io.Flushes, code) {
		line = onlyLine(code, io.Prints)
	}
	return *slipAt(line, deadlockCause, phrase.New(
		"the program and the judge each waited for the other; end each line that you print and flush it before you read "+
			"the reply, and read no more than the judge sends",
		"程序与评测机在互相等待；每次输出后请先换行并刷新缓冲区，再读取回复，且不要多读评测机没有发送的内容"))
}

// IsDeadlock reports whether Deadlock made a finding.
func IsDeadlock(found finding.Finding) bool { return found.Cause == deadlockCause }
