package judge

import "strings"

// MessageIsFinding reports whether a case's Message is its first finding over again, as when only the checked build
// has failed. Other messages of a runtime error are the runtime's own.
func (c Case) MessageIsFinding() bool {
	return c.Verdict == RuntimeError && len(c.Findings) > 0 && strings.HasSuffix(c.Message.En, c.Findings[0].Message.En)
}
