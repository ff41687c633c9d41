package main

import (
	"bytes"
	"os"
	"os/exec"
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
	os.Exit(m.Run())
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
