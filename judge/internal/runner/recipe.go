package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"sync"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	// maxLogBytes of a compiler's messages are kept; at floodLogBytes it is stopped.
	maxLogBytes   = 32 << 10
	floodLogBytes = 1 << 20
)

// budget limits one recipe.
type budget struct {
	cpu    time.Duration
	limits sandbox.Limits
	// spent is the part of cpu that earlier attempts have used.
	spent time.Duration
	// logBytes, if set, replaces maxLogBytes.
	logBytes int64
}

// baking is how a recipe went.
type baking struct {
	succeeded bool
	log       string
	// stopped names the limit that ended it, if one did.
	stopped phrase.Text
	// limited says that a limit stopped it, which may not happen another time.
	limited bool
	// cpu is what its steps took, if one of them failed.
	cpu time.Duration
	// status is that of the step that failed.
	status syscall.WaitStatus
}

// interference is how compilers tell that a part of them was killed, or was refused what it needed.
var interference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)\bKilled\b|^Terminated|signal terminated|with signal|signal: |` +
		`Cannot allocate memory|Resource temporarily unavailable|Input/output error|Too many open files`)
})

// mayBeDisturbed asks for a control and a second try, which then decide. A source can have the compiler print
// anything, so this must never decide by itself.
func (b baking) mayBeDisturbed() bool {
	return !b.succeeded && (wasKilled(b.status) || interference().MatchString(b.log))
}

// bake follows a recipe in a new sandbox and, if all goes well, hands each product to keep.
func (r *Runner) bake(ctx context.Context, recipe lang.Recipe, mounts []sandbox.Mount, b budget, keep func(string, io.Reader) error) (baking, error) {
	box, err := r.host.New(sandbox.Spec{Mounts: mounts, Limits: b.limits})
	if err != nil {
		return baking{}, err
	}
	defer box.Close()
	var files closers
	defer files.close()
	stdin, log := files.devNull(), files.buffer()
	if err := errors.Join(files.err, box.MakeFolder(path.Base(lang.OutDir)), putAll(box, recipe.Files)); err != nil {
		return baking{}, err
	}

	logBytes := cmp.Or(b.logBytes, maxLogBytes)
	outputs := []sandbox.Output{{Buffer: log, MaxBytes: floodLogBytes}}
	watch := sandbox.Watch{CPU: b.cpu - b.spent, Sleep: b.cpu, Outputs: outputs}
	for _, step := range recipe.Steps {
		command := sandbox.Command{Args: step, Env: recipe.Env, Dir: sandbox.BoxDir, Files: []*os.File{stdin, log.File, log.File}}
		result, err := box.Run(ctx, command, watch)
		if err != nil {
			return baking{}, err
		}
		if result.End != sandbox.Exited {
			return baking{log: preview(log, logBytes), stopped: b.explain(result.End), limited: true}, nil
		}
		watch.CPU -= result.CPU
		if result.Status != 0 {
			return baking{log: preview(log, logBytes), status: result.Status, cpu: b.cpu - b.spent - watch.CPU}, nil
		}
	}
	return baking{succeeded: true, log: preview(log, logBytes)}, box.EachFile(path.Base(lang.OutDir), keep)
}

func (b budget) explain(end sandbox.End) phrase.Text {
	switch end {
	case sandbox.MemoryLimit:
		return phrase.New("error: compiling took more than %d MiB of memory", "错误：编译所用的内存超过了 %d MiB",
			b.limits.MemoryBytes>>20)
	case sandbox.OutputLimit:
		return phrase.New("error: the compiler was stopped after too many messages", "错误：编译器输出的信息过多，已被终止")
	default:
		return phrase.New("error: compiling took more than %v", "错误：编译时间超过了 %v", b.cpu)
	}
}

func putAll(box *sandbox.Box, files map[string]string) error {
	for name, content := range files {
		if err := box.Put(name, []byte(content)); err != nil {
			return fmt.Errorf("putting %s in the sandbox: %w", name, err)
		}
	}
	return nil
}
