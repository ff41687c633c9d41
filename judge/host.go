package judge

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// HostError is a fault of this machine, and not of a solution or a problem.
// The same work will succeed once it is mended.
type HostError = runner.HostError

// MissingError says that an instrument needs a tool which this host lacks, and how to get it.
type MissingError = runner.MissingError

// Audited does work with a judge, and keeps the host's faults out of its result. A result that has not passed stands
// only if the toolchains and files behind it are sound. Otherwise the work is done again, or the error is a *HostError.
// Submit audits itself, and so does every compile.
func Audited[T any](ctx context.Context, work func(context.Context) (T, error), passed func(T) bool) (T, error) {
	return runner.Audited(ctx, work, passed)
}

// AsHostError makes a *HostError of an error that tells of a lack of room or of a file of the host's.
// It returns any other as it is.
func AsHostError(err error) error { return runner.AsHostError(err) }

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
