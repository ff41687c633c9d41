package runner

import (
	"context"
	"errors"
	"os"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
)

// What one case may write.
const (
	maxPrintBytes  = 32 << 20
	MaxAnswerBytes = 16 << 20
)

const (
	maxProcesses = 64
	tmpBytes     = 16 << 20
	// startTime is for a driver to get ready, which no case is charged for.
	startTime = 10 * time.Second
	// A session may sleep for sleepAllowance in all. A shorter pause than noticedSleep may be the disk's.
	sleepAllowance = 10 * time.Second
	noticedSleep   = 250 * time.Millisecond
)

// Session calls one program, one case at a time. It keeps a sandbox for as long
// as cases leave it clean, and no other program ever runs in that sandbox.
type Session struct {
	program     *Program
	memoryBytes int64
	// outputBytes bounds a whole program's standard output.
	outputBytes int64
	launch      lang.Launch

	box   *sandbox.Box
	files closers
	// The driver's descriptors, and the judge's ends of its two pipes.
	descriptors          []*os.File
	prints, input, reply sandbox.Buffer
	nextCase, notices    *os.File
	output               sandbox.Buffer
	// observations is made only for an instrumented program.
	observations sandbox.Buffer
	// choice is the content of lang.ChoiceFile, if the program is a batch.
	choice []byte
	// spent says that a whole program has left the sandbox unfit for another run.
	spent bool
	// served counts the cases that this sandbox has run.
	served int
	// epoch is the language's, as it was when the sandbox was made.
	epoch int64
	// killed says that a case may have been ended from outside.
	killed bool
	slept  time.Duration
}

// Open starts a session, which must be closed. The memory limit includes the language's allowance.
func (p *Program) Open(memoryBytes int64) *Session {
	return &Session{program: p, memoryBytes: memoryBytes, outputBytes: MaxAnswerBytes, launch: p.launch(memoryBytes)}
}

// AllowOutput changes how much a whole program may write, before the session's first use.
func (s *Session) AllowOutput(bytes int64) *Session {
	s.outputBytes = bytes
	return s
}

// Close ends the session's sandbox. A later Call would start another.
func (s *Session) Close() {
	if s.box != nil {
		s.box.Close()
	}
	s.files.close()
	s.box, s.served, s.spent = nil, 0, false
}

// Call runs one case from fresh state, within a limit on CPU time.
func (s *Session) Call(ctx context.Context, input []byte, limit time.Duration) (Outcome, error) {
	s.beginUse(ctx)
	shared := s.launch.Freshness == lang.SameProcess && s.served > 0 && s.choice == nil
	outcome, err := s.call(ctx, input, limit)
	if err == nil && shared && (outcome.Fault == TooSlow || outcome.Fault == TooBig) {
		// Earlier cases' garbage could be the cause, so only a process of its own decides.
		s.Close()
		outcome, err = s.call(ctx, input, limit)
	}
	return outcome, s.endUse(ctx, outcome, err)
}

// beginUse gives up a sandbox whose toolchain or kit has since been replaced, as it would still see the old one.
func (s *Session) beginUse(ctx context.Context) {
	language := s.program.language
	language.noteUse(ctx, use{})
	if epoch := language.epoch.Load(); epoch != s.epoch {
		s.Close()
		s.epoch = epoch
	}
	s.killed = false
}

// endUse returns err, or else the host's fault if one caused a crash.
func (s *Session) endUse(ctx context.Context, outcome Outcome, err error) error {
	if err == nil && outcome.Fault == Crashed {
		err = s.program.checkLoss(ctx, outcome.Message.En)
	}
	if err != nil {
		s.Close()
	}
	broken := err != nil && ctx.Err() == nil
	s.program.language.noteUse(ctx, use{suspect: broken, disturbed: s.killed})
	return err
}

func (s *Session) call(ctx context.Context, input []byte, limit time.Duration) (Outcome, error) {
	if s.box == nil {
		if failed, err := s.start(ctx); err != nil || failed.Fault != NoFault {
			s.Close()
			return failed, err
		}
	}
	err := errors.Join(s.prints.Reset(nil), s.reply.Reset(nil), s.input.Reset(input), s.forgetObservations(), s.putChoice())
	if err != nil {
		return Outcome{}, err
	}
	s.served++

	watch, resident := s.watch(limit), 1
	switch s.launch.Freshness {
	case lang.NewProcess:
		resident, err = 0, s.box.Start(s.command())
	case lang.Fork:
		watch.Siblings = true
		err = s.askForCase()
	case lang.SameProcess:
		watch.Notifications = s.notices
		err = s.askForCase()
	}
	if err != nil {
		return Outcome{}, err
	}
	result, err := s.box.Wait(ctx, watch)
	if err != nil {
		return Outcome{}, err
	}

	s.chargeSleep(&result)
	clean := result.End <= sandbox.Notified && result.Processes == resident && !result.TmpChanged && result.Notification == 0 &&
		(result.End == sandbox.Exited) == (resident == 0)
	if !clean {
		defer s.Close()
		if err := s.box.KillAll(); err != nil {
			return Outcome{}, err
		}
	}
	return s.interpret(result, limit), nil
}

func (s *Session) askForCase() error {
	_, err := s.nextCase.WriteString("\n")
	if errors.Is(err, syscall.EAGAIN) {
		return nil // The solution has filled the pipe, and the wait will show what comes of that.
	}
	return err
}

// chargeSleep ends a solution that sleeps through case after case, each time within that case's limit.
func (s *Session) chargeSleep(result *sandbox.Result) {
	if result.End <= sandbox.Notified && result.Asleep > max(noticedSleep, 10*result.CPU) {
		if s.slept += result.Asleep; s.slept > sleepAllowance {
			result.End = sandbox.SleepLimit
		}
	}
}

func (s *Session) command() sandbox.Command {
	return s.observing(sandbox.Command{Args: s.launch.Args, Env: s.launch.Env, Files: s.descriptors})
}

func (s *Session) watch(limit time.Duration) sandbox.Watch {
	watch := sandbox.Watch{CPU: limit, Sleep: limit + time.Second, Outputs: []sandbox.Output{
		{Buffer: s.prints, MaxBytes: maxPrintBytes},
		{Buffer: s.reply, MaxBytes: 1 + MaxAnswerBytes},
	}}
	if s.isInstrumented() {
		watch.Outputs = append(watch.Outputs, sandbox.Output{Buffer: s.observations, MaxBytes: MaxObservedBytes})
	}
	return watch
}

// start makes the sandbox and readies the driver. The outcome has a fault if the driver failed.
func (s *Session) start(ctx context.Context) (Outcome, error) {
	mounts, err := s.program.withKit(ctx, s.program.toolchain.RunMounts)
	if err != nil {
		return Outcome{}, err
	}
	s.box, err = s.program.language.runner.host.New(sandbox.Spec{Mounts: mounts, Limits: sandbox.Limits{
		MemoryBytes: s.memoryBytes, Processes: maxProcesses, TmpBytes: tmpBytes, FileBytes: max(maxPrintBytes, s.outputBytes) + 1,
		StackBytes: s.launch.StackBytes,
	}})
	if err != nil {
		return Outcome{}, err
	}
	s.prints, s.input, s.reply = s.files.buffer(), s.files.buffer(), s.files.buffer()
	if s.isInstrumented() {
		s.observations = s.files.buffer()
	}
	s.descriptors = []*os.File{s.files.devNull(), s.prints.File, s.prints.File, s.input.File, s.reply.File}
	if s.hostsWholePrograms() {
		s.descriptors[0], s.descriptors[1] = s.input.File, s.reply.File
	}
	if err := errors.Join(s.files.err, s.program.put(s.box)); err != nil || s.launch.Freshness == lang.NewProcess {
		return Outcome{}, err
	}

	var driverReads, driverWrites *os.File
	s.nextCase, driverReads = s.files.pipe(true)
	s.notices, driverWrites = s.files.pipe(false)
	s.descriptors = append(s.descriptors, driverReads, driverWrites)
	if s.files.err != nil {
		return Outcome{}, s.files.err
	}
	if err := s.box.Start(s.command()); err != nil {
		return Outcome{}, err
	}
	watch := s.watch(startTime)
	watch.Notifications = s.notices
	result, err := s.box.Wait(ctx, watch)
	if err != nil || result.End == sandbox.Notified {
		return Outcome{}, err
	}
	return s.interpretFailedStart(result), nil
}
