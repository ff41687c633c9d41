package runner

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/value"
)

// Choose says which source of a batch the next cases run, and within what time.
// It returns the limit to give them, which leaves a driver room to stop a case by itself.
func (s *Session) Choose(choice int, limit time.Duration) time.Duration {
	s.choice = binary.LittleEndian.AppendUint32(nil, uint32(choice))
	s.choice = binary.LittleEndian.AppendUint32(s.choice, uint32(min(max(1, limit.Microseconds()), math.MaxInt32)))
	return limit + s.program.toolchain.Lineup.Grace
}

func (s *Session) putChoice() error {
	if s.choice == nil {
		return nil
	}
	return s.box.Put(lang.ChoiceName, s.choice)
}

// timedItself reports whether a case of a batch was ended by a timer that its driver had set.
func (s *Session) timedItself(result sandbox.Result) bool {
	return s.choice != nil && result.Status.Signal() == syscall.SIGPROF
}

// readChosenReply reads the replies that only the driver of a batch may give.
func (s *Session) readChosenReply(outcome *Outcome, kind byte) bool {
	switch {
	case s.choice == nil:
		return false
	case kind == lang.ReplyTooSlow:
		outcome.Fault = TooSlow
	case kind == lang.ReplySyntaxError:
		outcome.Fault = SyntaxError
	default:
		return false
	}
	return true
}

// hostsWholePrograms says that one driver runs many whole programs; see lang.Lineup.
func (s *Session) hostsWholePrograms() bool {
	return s.choice != nil && s.program.whole && s.launch.Freshness != lang.NewProcess
}

func (s *Session) executeHosted(ctx context.Context, e Execution) (Ended, error) {
	var input []byte
	err := withText(e.Input, func(content io.Reader) (err error) {
		input, err = io.ReadAll(content)
		return err
	})
	if err != nil {
		return Ended{}, err
	}
	outcome, err := s.call(ctx, input, e.CPU)
	return Ended{Outcome: outcome, ExitCode: -1, Output: value.Text{Content: string(outcome.Answer)}}, err
}
