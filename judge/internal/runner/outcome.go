package runner

import (
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Fault is why a case has no answer.
type Fault int

// The faults.
const (
	NoFault Fault = iota
	Crashed
	TooSlow
	TooBig
	TooMuchOutput
	// Unusable is a result that is not of the declared type.
	Unusable
	// SyntaxError is a compile error that a driver found as it started.
	SyntaxError
)

const (
	shownPrintBytes   = 16 << 10
	shownFloodBytes   = 1 << 10
	shownMessageBytes = 16 << 10
	// lastWordsBytes is enough for the longest traceback of a runtime.
	lastWordsBytes = 64 << 10
	// A solution that has printed floodBytes and is still printing as time runs
	// out is printing forever, only too slowly to reach MaxPrintBytes.
	floodBytes = 128 << 10
)

// Outcome is how one case went.
type Outcome struct {
	Fault Fault
	// Answer is in the form of package wire, and untrusted.
	Answer  []byte
	Message phrase.Text
	// Evidence is what came attached to Message; see lang.Attach.
	Evidence string
	// Observed is what an instrument wrote, for package observe to read.
	Observed []byte
	// Remark may explain a wrong answer. After a fault it is part of Message.
	Remark phrase.Text
	// Prints is the start of what the solution printed.
	Prints string
	CPU    time.Duration
	// PeakKB is the sandbox's peak so far, which earlier cases may have set.
	PeakKB int64
	// Stalled says that the solution was stopped while it slept or waited.
	Stalled bool
	// panicked says that Message is a runtime's last words.
	panicked bool
}

func (s *Session) measured(result sandbox.Result) Outcome {
	s.killed = s.killed || wasKilled(result.Status)
	return Outcome{Prints: preview(s.prints, shownPrintBytes), CPU: result.CPU, PeakKB: result.PeakKB, Observed: s.observed()}
}

func (s *Session) interpret(result sandbox.Result, limit time.Duration) Outcome {
	outcome := s.measured(result)
	switch {
	case result.End == sandbox.OutputLimit && s.reply.Size() > MaxAnswerBytes:
		outcome.Fault, outcome.Message = TooMuchOutput, phrase.New("the answer is larger than %d MiB", "答案超过了 %d MiB", MaxAnswerBytes>>20)
	case result.End == sandbox.OutputLimit || result.End == sandbox.CPULimit && result.StillWriting && s.prints.Size() > floodBytes:
		outcome.Fault, outcome.Prints = TooMuchOutput, preview(s.prints, shownFloodBytes)
		outcome.Message = phrase.New("the solution printed too much; look for a print inside a loop", "输出过多；请检查循环中的打印语句")
	case result.End == sandbox.MemoryLimit:
		s.outOfMemory(&outcome)
	case result.End == sandbox.CPULimit || s.timedItself(result):
		outcome.Fault, outcome.Message = TooSlow, phrase.New("the solution used more than %v of CPU time", "CPU 时间超过了 %v", limit)
	case result.End == sandbox.SleepLimit:
		outcome.Stalled = true
		outcome.Fault, outcome.Message = TooSlow, phrase.New("the solution was stopped while it slept or waited", "程序长时间休眠或等待，已被终止")
	case result.Status != 0 || !s.readReply(&outcome):
		s.explainDeath(&outcome, result.Status)
	}
	nameProcessLimit(&outcome, result)
	return outcome
}

func (s *Session) interpretFailedStart(result sandbox.Result) Outcome {
	if reply := s.reply.Bytes(0, shownMessageBytes); len(reply) > 0 && reply[0] == lang.ReplySyntaxError {
		return Outcome{Fault: SyntaxError, Message: lang.Translate(validText(reply[1:]))}
	}
	outcome := s.interpret(result, startTime)
	if outcome.Fault == NoFault {
		s.explainDeath(&outcome, result.Status)
	}
	return outcome
}

// readReply reports whether the driver has replied.
func (s *Session) readReply(outcome *Outcome) bool {
	reply := s.reply.Bytes(0, 1+MaxAnswerBytes)
	if len(reply) == 0 {
		return false
	}
	switch reply[0] {
	case lang.ReplyAnswer:
		outcome.Answer = reply[1:]
	case lang.ReplyException:
		outcome.Fault, outcome.Message = Crashed, outcome.takeEvidence(string(reply[1:]))
	case lang.ReplyOutOfMemory:
		s.refusedMemory(outcome)
	case lang.ReplyUnusable:
		outcome.Fault, outcome.Message = Unusable, phrase.New("the result cannot be an answer: %s",
			"返回的结果不能作为答案：%s", outcome.takeEvidence(string(reply[1:])))
	default:
		return s.readChosenReply(outcome, reply[0])
	}
	return true
}

// takeEvidence keeps what is attached to a runtime's words, and returns those as they are shown.
func (o *Outcome) takeEvidence(text string) phrase.Text {
	message, evidence := lang.Detach(text)
	start := func(text string) string { return validText([]byte(text[:min(len(text), shownMessageBytes)])) }
	o.Evidence = start(evidence)
	return lang.Translate(start(message))
}

func (s *Session) explainDeath(outcome *Outcome, status syscall.WaitStatus) {
	outcome.Fault = Crashed
	if explain := s.program.explainCrash; explain != nil {
		from := max(0, s.prints.Size()-lastWordsBytes)
		if crash, found := explain(string(s.prints.Bytes(from, lastWordsBytes))); found {
			outcome.panicked = true
			outcome.Prints = previewOf(s.prints, from+int64(crash.Offset), shownPrintBytes)
			outcome.Message = outcome.takeEvidence(crash.Message)
			if crash.HeapFull {
				s.fullHeap(outcome)
			} else if crash.OutOfMemory {
				s.refusedMemory(outcome)
			}
			return
		}
	}
	switch {
	case status.Signaled():
		outcome.Message = explainSignal(status.Signal())
	case s.program.whole:
		outcome.Message = phrase.New("the program exited with code %d", "程序以代码 %d 退出", status.ExitStatus())
	default:
		outcome.Message = phrase.New("the solution exited with code %d instead of returning", "程序没有返回结果，而是以代码 %d 退出", status.ExitStatus())
	}
}
