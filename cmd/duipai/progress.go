package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// bar shows progress on standard error, if that is a terminal.
type bar struct{ drawn *progressbar.ProgressBar }

// openBar makes a bar, or with a total of -1 a spinner.
func openBar(cmd *cobra.Command, label string, total int64, options ...progressbar.Option) bar {
	file, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return bar{}
	}
	return bar{progressbar.NewOptions64(total, append(options,
		progressbar.OptionSetWriter(file), progressbar.OptionSetDescription(label),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())...)}
}

func newBar(cmd *cobra.Command, label string) bar {
	return openBar(cmd, label, 1, progressbar.OptionShowCount())
}

func newByteBar(cmd *cobra.Command, label string) bar {
	return openBar(cmd, label, 1, progressbar.OptionShowCount(), progressbar.OptionShowBytes(true))
}

// newSpinner turns by itself until it is stopped.
func newSpinner(cmd *cobra.Command, label string) bar {
	return openBar(cmd, label, -1, progressbar.OptionSetRenderBlankState(true))
}

func (b bar) stop() {
	if b.drawn != nil {
		_ = b.drawn.Finish()
	}
}

func (b bar) set(done, total int64) {
	if b.drawn == nil || total == 0 {
		return
	}
	if b.drawn.GetMax64() != total {
		b.drawn.ChangeMax64(total)
	}
	_ = b.drawn.Set64(done) // A bar that cannot be drawn is no reason to stop.
}

// clear makes room for other output.
func (b bar) clear() {
	if b.drawn != nil {
		_ = b.drawn.Clear()
	}
}
