package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// probePath is testdata/probe.c, built. It is empty when probeFault says why.
var probePath, probeFault string

func TestMain(m *testing.M) {
	if probePath = os.Getenv("PROBE"); probePath != "" {
		os.Exit(m.Run())
	}
	folder, err := os.MkdirTemp("", "probe")
	if err != nil || os.Chmod(folder, 0o755) != nil {
		panic(err)
	}
	built := filepath.Join(folder, "probe")
	if output, err := exec.CommandContext(context.Background(), "gcc", "-O1", "-pthread", "-o", built, "testdata/probe.c").CombinedOutput(); err != nil {
		probeFault = fmt.Sprintf("gcc is needed to build the probe: %v\n%s", err, output)
	} else {
		probePath = built
	}
	status := m.Run()
	_ = os.RemoveAll(folder)
	os.Exit(status)
}

func skip(t testing.TB, reason any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newHost(t testing.TB, options Options) *Host {
	t.Helper()
	if probePath == "" {
		skip(t, probeFault)
	}
	host, err := NewHost(options)
	if err != nil {
		skip(t, fmt.Sprint("this host cannot isolate: ", err))
	}
	t.Cleanup(host.Close)
	return host
}

// eachHost runs a test with cgroups, where this user has them, and without.
func eachHost(t *testing.T, test func(*testing.T, *Host)) {
	t.Helper()
	if host := newHost(t, Options{}); host.cgroups != nil {
		t.Run("cgroups", func(t *testing.T) { test(t, host) })
	} else if os.Geteuid() == 0 {
		t.Run("cgroups", func(t *testing.T) { skip(t, host.whyNoCgroups) })
	}
	if os.Getenv("CGROUP_VERSION") == "2" {
		return // The guest has a scenario of its own for the census.
	}
	t.Run("census", func(t *testing.T) { test(t, newHost(t, Options{NoCgroups: true})) })
}

// slowdown stretches time limits on an emulated processor.
func slowdown() time.Duration {
	if os.Getenv("EMULATED") != "" {
		return 5
	}
	return 1
}

// TestCgroupVersion holds the guest's scenarios to the version that each is meant to test.
func TestCgroupVersion(t *testing.T) {
	version, whyNot := newHost(t, Options{}).CgroupVersion()
	if want := os.Getenv("CGROUP_VERSION"); (version == 0) == (whyNot == nil) || want != "" && want != fmt.Sprint(version) {
		t.Errorf("version %d (%v), want %s", version, whyNot, want)
	}
}

func probeSpec() Spec {
	return Spec{
		Mounts: append(SystemPaths("/usr/lib", "/usr/lib64", "/lib", "/lib64"), Mount{Source: probePath, Target: "/probe"}),
		Limits: Limits{MemoryBytes: 64 << 20, Processes: 16, TmpBytes: 2 << 20, FileBytes: 2 << 20},
	}
}

func runProbe(t testing.TB, box *Box, args ...string) Result {
	t.Helper()
	output := must(NewBuffer())
	defer func() { _ = output.Close() }()
	result, err := box.Run(t.Context(),
		Command{Args: append([]string{"/probe"}, args...), Files: []*os.File{output.File, output.File, output.File}},
		Watch{CPU: slowdown() * 600 * time.Millisecond, Sleep: slowdown() * time.Second, Outputs: []Output{{output, 1 << 20}}})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// inside runs the probe in a new box, and checks that nothing of the box is left.
func inside(t *testing.T, host *Host, args ...string) Result {
	t.Helper()
	return insideSpec(t, host, probeSpec(), args...)
}

func insideSpec(t *testing.T, host *Host, spec Spec, args ...string) Result {
	t.Helper()
	box := must(host.New(spec))
	result := runProbe(t, box, args...)
	box.Close()
	host.Close()
	// The kernel reaps a namespace's init only after every other process in it.
	if err := syscall.Kill(box.initPID, 0); !errors.Is(err, syscall.ESRCH) {
		t.Errorf("init is left behind: %v", err)
	}
	if box.cgroup != nil {
		for _, folder := range box.cgroup.folders {
			if _, err := os.Stat(folder); err == nil {
				t.Errorf("%s is left behind", folder)
			}
		}
	}
	return result
}

// TestAsAnOrdinaryUser runs this package's tests again without root, and so through a user namespace.
func TestAsAnOrdinaryUser(t *testing.T) {
	if host := newHost(t, Options{}); os.Geteuid() != 0 {
		if !host.UsesUserNamespace() {
			t.Error("an ordinary user has no user namespace")
		}
		return
	}
	const nobody = 65534
	binary := filepath.Join(filepath.Dir(probePath), "sandbox.test")
	if err := os.WriteFile(binary, must(os.ReadFile("/proc/self/exe")), 0o755); err != nil {
		t.Fatal(err)
	}
	again := exec.CommandContext(t.Context(), binary, "-test.v")
	again.Dir, again.Env = "/", []string{"PROBE=" + probePath, "PATH=/usr/bin:/bin", "CI=" + os.Getenv("CI")}
	again.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	output, err := again.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if !strings.Contains(string(output), "--- PASS: TestGuards") {
		skip(t, string(output))
	}
}
