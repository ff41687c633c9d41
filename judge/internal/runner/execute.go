package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// FeedbackDir is where a whole program may leave files for the judge.
const FeedbackDir = sandbox.TmpDir + "/feedback"

// inlineBytes is the most output that is copied out of its buffer.
const inlineBytes = 1 << 20

// Execution is one run of a whole program.
type Execution struct {
	Args []string
	// Input is copied, for through a descriptor of the stored file a program could change it.
	Input value.Text
	// In and Out, if set, are pipes that replace standard input and output.
	In, Out *os.File
	// InputFile and OutputFile name files of the working directory that replace them.
	InputFile, OutputFile string
	// Files are put in sandbox.BoxDir.
	Files map[string]value.Text
	// Feedback has FeedbackDir made, and its files collected.
	Feedback bool
	// Sleep defaults to a second more than CPU.
	CPU, Sleep time.Duration
	// Started, if set, is called once the program holds its descriptors.
	Started func()
	// Partner and Running are those of sandbox.Watch.
	Partner func() time.Duration
	Running func(time.Duration)
}

// Ended is how a whole program ended. An exit code other than 0 is the fault Crashed.
type Ended struct {
	Outcome
	// ExitCode is -1 unless the program ended by its own choice.
	ExitCode int
	// Output can be read until the session is next used or closed.
	Output   value.Text
	Feedback map[string]string
}

// Execute runs a program made by CompileWhole, in a new process.
func (s *Session) Execute(ctx context.Context, e Execution) (Ended, error) {
	s.beginUse(ctx)
	ended, err := s.execute(ctx, e)
	return ended, s.endUse(ctx, ended.Outcome, err)
}

func (s *Session) execute(ctx context.Context, e Execution) (Ended, error) {
	if s.hostsWholePrograms() {
		return s.executeHosted(ctx, e)
	}
	if s.spent {
		s.Close()
	}
	if s.box == nil {
		if _, err := s.start(ctx); err != nil {
			return Ended{}, err
		}
		if s.output = s.files.buffer(); s.files.err != nil {
			return Ended{}, s.files.err
		}
	}
	command, err := s.prepare(e)
	if err != nil {
		return Ended{}, err
	}
	watch := s.watch(e.CPU)
	watch.Sleep, watch.Partner, watch.Running = cmp.Or(e.Sleep, watch.Sleep), e.Partner, e.Running
	watch.Outputs = append(watch.Outputs, sandbox.Output{Buffer: s.output, MaxBytes: s.outputBytes})
	if err := s.box.Start(command); err != nil {
		return Ended{}, err
	}
	if e.Started != nil {
		e.Started()
	}
	result, err := s.box.Finish(ctx, watch)
	if err != nil {
		return Ended{}, err
	}
	if e.Sleep == 0 {
		s.chargeSleep(&result)
	}
	// The sandbox is closed only at the next use, as the output must outlast this call.
	s.spent = result.End != sandbox.Exited || result.TmpChanged

	ended := Ended{ExitCode: -1, Output: s.outputText()}
	ended.Outcome = s.interpretWhole(result, e.CPU)
	// A panic has an exit code too, which must not pass for a checker's ruling.
	if result.End == sandbox.Exited && s.reply.Size() == 0 && !ended.panicked {
		ended.ExitCode = result.Status.ExitStatus()
	}
	if e.Feedback {
		ended.Feedback, err = s.collectFeedback()
	}
	return ended, err
}

func (s *Session) prepare(e Execution) (sandbox.Command, error) {
	err := errors.Join(s.prints.Reset(nil), s.reply.Reset(nil), s.output.Reset(nil), withText(e.Input, s.input.Fill))
	err = errors.Join(err, s.forgetObservations(), s.putChoice())
	for name, text := range e.Files {
		err = errors.Join(err, withText(text, func(content io.Reader) error { return s.box.PutFrom(name, content) }))
	}
	if e.Feedback {
		err = errors.Join(err, s.box.MakeFolder(path.Base(FeedbackDir)))
	}
	stdin, stdout, nothing := cmp.Or(e.In, s.input.File), cmp.Or(e.Out, s.output.File), s.descriptors[0]
	if e.InputFile != "" {
		stdin, err = nothing, errors.Join(err, s.box.Link(e.InputFile, "/proc/self/fd/3"))
	}
	if e.OutputFile != "" {
		stdout, err = s.prints.File, errors.Join(err, s.box.Link(e.OutputFile, "/proc/self/fd/5"))
	}
	return s.observing(sandbox.Command{
		Args: slices.Concat(s.launch.Args, e.Args), Env: s.launch.Env,
		Files: []*os.File{stdin, stdout, s.prints.File, s.input.File, s.reply.File, s.output.File},
	}), err
}

func withText(text value.Text, use func(io.Reader) error) error {
	content, err := text.Open()
	if err != nil {
		return err
	}
	return errors.Join(use(content), content.Close())
}

func (s *Session) outputText() value.Text {
	if s.output.Size() <= inlineBytes {
		return value.Text{Content: string(s.output.Bytes(0, inlineBytes))}
	}
	// Without root the program owns the buffer too, and may have changed its mode.
	_ = s.output.Chmod(0o777)
	// By pid, so that the oracle's child can read it too.
	return value.Text{Path: fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), s.output.Fd())}
}

func (s *Session) interpretWhole(result sandbox.Result, limit time.Duration) Outcome {
	if result.End != sandbox.Exited {
		outcome := s.interpret(result, limit)
		if s.output.Size() > s.outputBytes {
			outcome.Message = phrase.New("the output is larger than %d MiB", "输出超过了 %d MiB", s.outputBytes>>20)
		}
		return outcome
	}
	outcome := s.measured(result)
	if reply := s.reply.Bytes(0, 1); len(reply) > 0 && (reply[0] == lang.ReplyException || reply[0] == lang.ReplyOutOfMemory) {
		s.readReply(&outcome)
	} else if result.Status != 0 {
		s.explainDeath(&outcome, result.Status)
	}
	nameProcessLimit(&outcome, result)
	return outcome
}

func (s *Session) collectFeedback() (map[string]string, error) {
	feedback := map[string]string{}
	err := s.box.EachFile(path.Base(FeedbackDir), func(name string, content io.Reader) error {
		text, err := io.ReadAll(content)
		feedback[name] = string(text)
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return feedback, err
}
