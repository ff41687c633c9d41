package problem

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Conversation is one run of an interactive solution, from the judge's side.
type Conversation struct {
	Input, Answer value.Text
	// From is the solution's output, and To its input. Both are pipes, which the judge closes; To may be closed sooner.
	From, To *os.File
	// Thinking, if set, may be told how long the interactor has worked so far, waits for a processor included,
	// so that the solution is not blamed for waiting.
	Thinking func(time.Duration)
}

// Interactor plays the judge's part of an interactive problem.
type Interactor interface {
	// Interact returns once it has decided, or when ctx ends. A solution that
	// stops talking is rejected, and is no error.
	Interact(ctx context.Context, c Conversation) (Ruling, error)
}

const maxHeardLineBytes = 64 << 10

// Dialogue is how a built-in interactor talks with a solution, a line at a time.
type Dialogue struct {
	conversation Conversation
	allowance    *io.LimitedReader
	lines        *bufio.Reader
	limitMiB     int
}

func newDialogue(c Conversation, limitMiB int) *Dialogue {
	allowance := &io.LimitedReader{R: c.From, N: int64(limitMiB) << 20}
	return &Dialogue{conversation: c, allowance: allowance, lines: bufio.NewReaderSize(allowance, maxHeardLineBytes), limitMiB: limitMiB}
}

// interrupt fails whatever waits on the pipes, now or later. A pipe that refuses is closed already.
func (d *Dialogue) interrupt() {
	_ = d.conversation.From.SetReadDeadline(time.Unix(1, 0))
	_ = d.conversation.To.SetWriteDeadline(time.Unix(1, 0))
}

// Say sends a line of the values, with spaces between them. If the solution has gone, the next Hear tells.
func (d *Dialogue) Say(values ...any) { _, _ = fmt.Fprintln(d.conversation.To, values...) }

// Hear returns the solution's next line that is not blank, trimmed. Its error is one for the interactor
// to return: a phrase.Text if the solution has stopped talking or says too much.
func (d *Dialogue) Hear() (string, error) {
	for {
		raw, err := d.lines.ReadSlice('\n')
		line := strings.TrimSpace(string(raw))
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			return "", phrase.New("the program wrote a line of more than %d KiB", "程序输出的一行超过了 %d KiB", maxHeardLineBytes>>10)
		case err != nil && !errors.Is(err, io.EOF):
			return "", fmt.Errorf("listening to the solution: %w", err)
		case err != nil && d.allowance.N == 0:
			return "", phrase.New("the program wrote more than %d MiB", "程序的输出超过了 %d MiB", d.limitMiB)
		case line != "":
			return line, nil
		case err != nil:
			return "", phrase.New("the program ended its output while the judge was waiting for a line", "评测机还在等待下一行，程序却已结束输出")
		}
	}
}
