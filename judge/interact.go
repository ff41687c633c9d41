package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"golang.org/x/sys/unix"
)

const (
	// lastWord is how long one side may take to end by itself once the other has failed.
	lastWord = 200 * time.Millisecond
	// lateRuling replaces it for an interactor that has hung up, and so may have caused the crash. A busy machine can delay its exit.
	lateRuling = 5 * time.Second
	// conversationSlack is wall time for starting the interactor, and for the pipes.
	conversationSlack  = 3 * time.Second
	maxTranscriptBytes = 16 << 10
)

// converse runs a solution against the interactor. The judge holds the solution's
// pipes open until it has seen who ended first, so that neither side's failure can be
// caused by the other's: an interactor that has rejected outranks the crash of
// a solution that was left talking to nobody, and not the other way round.
func (t *Trial) converse(ctx context.Context, c TestCase, input, answer value.Text) (Attempt, error) {
	var line wires
	defer line.Close()
	solutionIn, toSolution := line.connect("<", t.transcribing)
	fromSolution, solutionOut := line.connect(">", t.transcribing)
	if line.err != nil {
		return Attempt{}, line.err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	solving, stopSolving := context.WithCancel(ctx)
	defer stopSolving()

	var ruling problem.Ruling
	var ended runner.Ended
	var rulingErr, solutionErr error
	var thought atomic.Int64
	ruled, solved := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ruled)
		ruling, rulingErr = t.Problem.Interactor.Interact(ctx, problem.Conversation{
			Input: input, Answer: answer, From: fromSolution, To: toSolution, Thinking: func(d time.Duration) { thought.Store(int64(d)) },
		})
	}()
	go func() {
		defer close(solved)
		ended, solutionErr = t.session.Execute(solving, runner.Execution{
			In: solutionIn, Out: solutionOut, CPU: t.TimeLimit, Sleep: 2*t.TimeLimit + conversationSlack,
			Partner: func() time.Duration { return time.Duration(thought.Load()) },
		})
	}()

	ruledFirst := false
	select {
	case <-ruled:
		ruledFirst = true
	case <-solved:
		ruledFirst = ended.Fault == runner.Crashed && closesWithin(ruled, patienceForRuling(solutionIn))
	}
	if ruledFirst {
		_ = toSolution.Close()
		go func() { _, _ = io.Copy(io.Discard, fromSolution) }() // Or a solution with more to say would block.
		if (rulingErr != nil || !ruling.Accepted) && !closesWithin(solved, lastWord) {
			stopSolving()
		}
	}
	<-solved
	_ = solutionOut.Close()
	go func() { _, _ = io.Copy(io.Discard, solutionIn) }() // Or the interactor would block, or die of SIGPIPE.
	if !ruledFirst && ended.Fault != runner.NoFault && !closesWithin(ruled, lastWord) {
		stop()
		<-ruled
		return t.resultOf(c, ended.Outcome, line.transcript()), solutionErr
	}
	<-ruled

	r := t.resultOf(c, ended.Outcome, line.transcript())
	if rulingErr == nil && ruledFirst && !ruling.Accepted && ctx.Err() == nil {
		r.Verdict, solutionErr = Accepted, nil
	}
	if r.Verdict == Accepted {
		r.apply(ruling)
		return r, errors.Join(rulingErr, solutionErr)
	}
	if !ruledFirst {
		// Many interactors crash at the end of their input, which the solution's failure brought about.
		rulingErr = nil
	}
	return r, errors.Join(rulingErr, solutionErr)
}

func patienceForRuling(solutionIn *os.File) time.Duration {
	pipe := []unix.PollFd{{Fd: int32(solutionIn.Fd())}} //nolint:gosec // Descriptors are small.
	if _, err := unix.Poll(pipe, 0); err == nil && pipe[0].Revents&unix.POLLHUP == 0 {
		return lastWord
	}
	return lateRuling
}

func closesWithin(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}

// wires are the pipes of one conversation, and its transcript.
type wires struct {
	files []*os.File
	err   error

	mutex   sync.Mutex
	written strings.Builder
	speaker string
}

func (w *wires) pipe() (reader, writer *os.File) {
	reader, writer, err := os.Pipe()
	if err == nil {
		err = reader.Chmod(0o666) // Or the sandbox's user could not open it as /dev/stdin or /dev/stdout.
	}
	w.files, w.err = append(w.files, reader, writer), errors.Join(w.err, err)
	return reader, writer
}

// connect makes one direction. Transcribing it costs two more wake-ups for each message.
func (w *wires) connect(mark string, transcribe bool) (reader, writer *os.File) {
	reader, writer = w.pipe()
	if !transcribe {
		return reader, writer
	}
	tapped := reader
	reader, onward := w.pipe()
	go func() {
		_, _ = io.Copy(onward, io.TeeReader(tapped, scribe{w, mark}))
		_ = onward.Close()
	}()
	return reader, writer
}

func (w *wires) Close() {
	for _, file := range w.files {
		_ = file.Close() // Some have been closed already.
	}
}

func (w *wires) transcript() value.Text {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return value.Text{Content: w.written.String()}
}

// scribe adds what one side says to the transcript, with its mark before each line.
type scribe struct {
	*wires
	mark string
}

func (s scribe) Write(said []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for text := range strings.Lines(string(said[:min(len(said), max(0, maxTranscriptBytes-s.written.Len()))])) {
		if s.speaker != s.mark {
			if s.speaker != "" {
				s.written.WriteByte('\n')
			}
			s.written.WriteString(s.mark)
		}
		s.written.WriteString(text)
		if s.speaker = s.mark; strings.HasSuffix(text, "\n") {
			s.speaker = ""
		}
	}
	return len(said), nil
}
