package judge

import (
	"errors"

	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// DescribeError says why the judge failed, for an admin. The English is the whole error. The Chinese is the
// sentence within it, if it has one; otherwise the error is a system's or a library's, and stays verbatim.
func DescribeError(err error) phrase.Text {
	sentence, found := AdminsReason(err)
	if !found {
		sentence = runner.ReasonOf(err)
	}
	if refused, ok := errors.AsType[*InputError](err); ok {
		sentence = refused.Reason
	}
	return phrase.Text{En: err.Error(), Zh: sentence.Zh}
}
