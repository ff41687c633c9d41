package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
)

// asProgram, as its first argument, makes the test binary be duipai, so that tests can run and kill the real thing.
const asProgram = "as-duipai"

func TestMain(m *testing.M) {
	judge.ServeOracle(problems.All())
	if len(os.Args) > 1 && os.Args[1] == asProgram {
		mountSmallDisk()
		os.Exit(run(os.Args[2:]))
	}
	folder, err := os.MkdirTemp("", "duipai-path")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := hideAllButPython(folder); err != nil {
		panic(err)
	}
	m.Run()
}

// hideAllButPython makes a folder the whole of PATH. Each server would otherwise run the self-test of every language.
func hideAllButPython(folder string) error {
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil // The tests that need it will say so.
	}
	if err != nil {
		return err
	}
	if err := os.Symlink(string(python), filepath.Join(folder, "python3")); err != nil {
		return err
	}
	return os.Setenv("PATH", folder)
}

func program(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return exec.CommandContext(t.Context(), self, append([]string{asProgram}, args...)...)
}

type ending struct {
	status         int
	stdout, stderr string
}

// duipai runs the program to its end.
func duipai(t *testing.T, stdin string, args ...string) ending {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := program(t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return ending{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (e ending) want(t *testing.T, status int, inStderr string) ending {
	t.Helper()
	if e.status != status || !strings.Contains(e.stderr, inStderr) {
		t.Fatalf("got %+v, want status %d and %q on standard error", e, status, inStderr)
	}
	return e
}
