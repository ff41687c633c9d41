package sandbox

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const marker = "marker-5c1e"

// bystander starts a process of the test's own, with the marker in its environment.
func bystander(t *testing.T) int {
	t.Helper()
	process := exec.CommandContext(t.Context(), probePath, "sleep", "60000")
	process.Env = []string{"SECRET=" + marker}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() })
	// Until exec has finished, the environment reads as empty.
	for !strings.Contains(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/environ", process.Process.Pid)))), marker) {
		time.Sleep(time.Millisecond)
	}
	return process.Process.Pid
}

// TestGuards has the probe try each action in a box, where it must fail, and then outside, where it must succeed.
func TestGuards(t *testing.T) {
	t.Setenv("SERVER_SECRET", marker)
	eachHost(t, func(t *testing.T, host *Host) {
		// Open to every user, so that only the sandbox stands in the way.
		folder := must(os.MkdirTemp("", "outside"))
		t.Cleanup(func() { _ = os.RemoveAll(folder) })
		secret := filepath.Join(folder, "secret")
		if os.Chmod(folder, 0o777) != nil || os.WriteFile(secret, []byte(marker), 0o644) != nil {
			t.Fatal("cannot write the marker file")
		}
		listener := must(new(net.ListenConfig).Listen(t.Context(), "tcp4", "127.0.0.1:0"))
		t.Cleanup(func() { _ = listener.Close() })
		leaked := must(unix.FcntlInt(must(os.Open(secret)).Fd(), unix.F_DUPFD, 200))
		t.Cleanup(func() { _ = unix.Close(leaked) })

		for name, args := range map[string][]string{
			"read a file outside":          {"read", secret, marker},
			"read it through init's root":  {"read", fmt.Sprintf("/proc/%d/root%s", os.Getpid(), secret), marker},
			"write a file outside":         {"write", filepath.Join(folder, "written")},
			"reach a loopback listener":    {"connect", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)},
			"inherit the environment":      {"getenv", "SERVER_SECRET"},
			"read another's environment":   {"read", fmt.Sprintf("/proc/%d/environ", bystander(t)), marker},
			"inherit a descriptor":         {"use-descriptor", strconv.Itoa(leaked)},
			"signal another process":       {"signal", strconv.Itoa(bystander(t))},
			"share the server's group":     {"share-group"},
			"start a session":              {"start-session"},
			"see its parent":               {"see-parent"},
			"reach its parent's limits":    {"ask-parent-limits"},
			"be able to gain privileges":   {"gain-privileges"},
			"call unshare":                 {"unshare"},
			"hide memory in a file":        {"memfd"},
			"hide memory in a shared page": {"share-memory"},
		} {
			t.Run(name, func(t *testing.T) {
				if result := inside(t, host, args...); result.End != Exited || result.Status.ExitStatus() != 1 {
					t.Errorf("inside, it ended with %+v", result)
				}
				if err := exec.CommandContext(t.Context(), probePath, args...).Run(); err != nil {
					t.Errorf("the control failed: %v", err)
				}
			})
		}
	})
}

func TestOnlyTmpIsWritable(t *testing.T) {
	eachHost(t, func(t *testing.T, host *Host) {
		mounted := t.TempDir()
		if err := os.Chmod(mounted, 0o777); err != nil {
			t.Fatal(err)
		}
		spec := probeSpec()
		spec.Mounts = append(spec.Mounts, Mount{Source: mounted, Target: "/kit"})
		box := must(host.New(spec))
		defer box.Close()
		if err := box.Put("given", nil); err != nil {
			t.Fatal(err)
		}
		for _, path := range []string{"/new", "/kit/new", "/box/new", "/box/given", "/dev/new"} {
			if result := runProbe(t, box, "write", path); result.Status == 0 || result.TmpChanged {
				t.Errorf("writing %s: %+v", path, result)
			}
		}
		if result := runProbe(t, box, "write", "/tmp/new"); result.Status != 0 || !result.TmpChanged {
			t.Errorf("writing in /tmp: %+v", result)
		}
	})
}

func TestEachFileTakesOnlyRegularFiles(t *testing.T) {
	box := must(newHost(t, Options{}).New(probeSpec()))
	defer box.Close()
	secret := filepath.Join(t.TempDir(), "secret")
	if os.WriteFile(secret, []byte(marker), 0o644) != nil || box.MakeFolder("out") != nil ||
		box.tmp.Symlink(secret, "out/link") != nil || box.tmp.Symlink(filepath.Dir(secret), "elsewhere") != nil {
		t.Fatal("cannot set up the links")
	}
	runProbe(t, box, "write", "/tmp/out/plain")
	var seen []string
	visit := func(name string, content io.Reader) error {
		seen = append(seen, name+"="+string(must(io.ReadAll(content))))
		return nil
	}
	if err := box.EachFile("out", visit); err != nil {
		t.Fatal(err)
	}
	if err := box.EachFile("elsewhere", visit); err == nil || fmt.Sprint(seen) != "[plain=x]" {
		t.Errorf("saw %v, with error %v", seen, err)
	}
}

// hasWriters reports whether any process still holds the other end of a pipe.
func hasWriters(reader *os.File) bool {
	watched := []unix.PollFd{{Fd: int32(reader.Fd())}}
	_ = uninterrupted(func() error {
		_, err := unix.Poll(watched, 0)
		return err
	})
	return watched[0].Revents&unix.POLLHUP == 0
}

func TestNothingOutlivesItsRun(t *testing.T) {
	eachHost(t, func(t *testing.T, host *Host) {
		box := must(host.New(probeSpec()))
		defer box.Close()
		reader, writer, _ := os.Pipe()
		result := must(box.Run(t.Context(), Command{Args: []string{"/probe", "daemon"}, Files: []*os.File{writer, writer}}, Watch{CPU: time.Second, Sleep: time.Minute}))
		if _ = writer.Close(); result.Status != 0 || hasWriters(reader) {
			t.Errorf("a daemon is left after %+v", result)
		}

		reader, writer, _ = os.Pipe()
		control := exec.CommandContext(t.Context(), probePath, "daemon")
		control.Stdout = writer
		if err := control.Run(); err != nil {
			t.Fatal(err)
		}
		if _ = writer.Close(); !hasWriters(reader) {
			t.Fatal("the control left no daemon")
		}
		pid := make([]byte, 16)
		_ = syscall.Kill(must(strconv.Atoi(string(pid[:must(reader.Read(pid))]))), syscall.SIGKILL)
	})
}

func TestNothingOutlivesAKilledJudge(t *testing.T) {
	host := newHost(t, Options{})
	if os.Getenv("BE_THE_JUDGE") != "" {
		box := must(host.New(probeSpec()))
		if box.Start(Command{Args: []string{"/probe", "sleep", "600000"}, Files: []*os.File{os.Stdout}}) == nil {
			fmt.Println("started")
			time.Sleep(time.Minute)
		}
		return
	}
	judge := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^"+t.Name()+"$")
	judge.Env = []string{"BE_THE_JUDGE=1", "PROBE=" + probePath}
	output := bufio.NewReader(must(judge.StdoutPipe()))
	if err := judge.Start(); err != nil {
		t.Fatal(err)
	}
	if line, err := output.ReadString('\n'); line != "started\n" {
		t.Fatal(line, err)
	}
	leftovers := func() []string {
		if host.cgroups == nil {
			return nil
		}
		return must(filepath.Glob(fmt.Sprintf("%s/%s%d-*", host.cgroups.memory, cgroupPrefix, judge.Process.Pid)))
	}
	if host.cgroups != nil && len(leftovers()) != 1 {
		t.Errorf("the running judge has the cgroups %v", leftovers())
	}
	_ = judge.Process.Kill()
	// The sleeper shares the pipe, so this returns only once it has gone too.
	_, _ = io.Copy(io.Discard, output)
	_ = judge.Wait()
	// The kernel empties a cgroup some time after its processes have gone.
	for began := time.Now(); len(leftovers()) > 0 && time.Since(began) < time.Minute; {
		time.Sleep(10 * time.Millisecond)
		newHost(t, Options{})
	}
	if len(leftovers()) > 0 {
		t.Errorf("the next start left %v", leftovers())
	}
}
