// Command guest is the first process of the virtual machine that .ci/cgroup-v2 starts.
// It runs the sandbox's tests in each way that a host may hand out cgroup v2, and powers off.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	cgroupRoot = "/sys/fs/cgroup"
	// marker is on the kernel's command line, which hands it to init as a variable.
	marker       = "DUIPAI_GUEST"
	ordinaryUser = 1000
)

type scenario struct {
	name      string
	uid       int
	delegated bool
	// version is the cgroup version that the sandbox must find, and tests the pattern of those to run.
	version int
	tests   string
}

func main() {
	// It mounts over the root and powers off, so it must never run on a real machine.
	if os.Getpid() != 1 || os.Getenv(marker) == "" {
		fmt.Fprintln(os.Stderr, "this program runs only inside the machine that .ci/cgroup-v2 starts")
		os.Exit(2)
	}
	if err := runScenarios(); err != nil {
		fmt.Println("GUEST FAILED:", err)
	} else {
		fmt.Println("GUEST PASSED")
	}
	_ = unix.Reboot(unix.LINUX_REBOOT_CMD_POWER_OFF) // Should it fail, the exit of init ends the machine too.
}

func runScenarios() error {
	if err := errors.Join(mountSystem(), raiseLoopback()); err != nil {
		return err
	}
	var failures error
	for _, s := range []scenario{
		{name: "root", version: 2, tests: "."},
		{name: "delegated-user", uid: ordinaryUser, delegated: true, version: 2, tests: "."},
		{name: "plain-user", uid: ordinaryUser, tests: "Cgroup|Limits"},
	} {
		fmt.Println("==", s.name)
		if err := s.run(); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
		}
	}
	return failures
}

// mountSystem first makes the root a mount of its own, since pivot_root refuses to leave the initial one.
func mountSystem() error {
	const newRoot = "/new"
	err := errors.Join(os.Mkdir(newRoot, 0o755), unix.Mount("/", newRoot, "", unix.MS_BIND, ""), os.Chdir(newRoot),
		unix.Mount(".", "/", "", unix.MS_MOVE, ""), unix.Chroot("."), os.Chdir("/"))
	for _, m := range []struct{ kind, target, options string }{
		{"proc", "/proc", ""}, {"devtmpfs", "/dev", ""}, {"tmpfs", "/tmp", "mode=1777"}, {"sysfs", "/sys", ""},
		{"cgroup2", cgroupRoot, "nsdelegate"},
	} {
		err = errors.Join(err, os.MkdirAll(m.target, 0o755), unix.Mount(m.kind, m.target, m.kind, 0, m.options))
	}
	return errors.Join(err, os.WriteFile(cgroupRoot+"/cgroup.subtree_control", []byte("+memory +pids"), 0))
}

// raiseLoopback lets a guard's control reach the listener that the test makes.
func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq("lo")
	if err == nil {
		request.SetUint16(unix.IFF_UP)
		err = unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
	}
	return errors.Join(err, unix.Close(socket))
}

func (s scenario) run() error {
	folder := filepath.Join(cgroupRoot, s.name)
	if err := os.Mkdir(folder, 0o755); err != nil {
		return err
	}
	if s.delegated {
		// These are what systemd hands over for Delegate=yes.
		for _, name := range []string{".", "cgroup.procs", "cgroup.subtree_control", "cgroup.threads"} {
			if err := os.Chown(filepath.Join(folder, name), s.uid, s.uid); err != nil {
				return err
			}
		}
	}
	group, err := os.Open(folder)
	if err != nil {
		return err
	}
	tests := exec.CommandContext(context.Background(), "/sandbox.test", "-test.v", "-test.run="+s.tests, "-test.skip=AsAnOrdinaryUser")
	tests.Env = []string{"PROBE=/probe", "CI=true", "EMULATED=1", fmt.Sprint("CGROUP_VERSION=", s.version)}
	tests.Stdout, tests.Stderr = os.Stdout, os.Stdout
	tests.SysProcAttr = &syscall.SysProcAttr{
		UseCgroupFD: true, CgroupFD: int(group.Fd()), Credential: &syscall.Credential{Uid: uint32(s.uid), Gid: uint32(s.uid)},
	}
	return errors.Join(tests.Run(), group.Close(), requireNoBoxes(folder))
}

func requireNoBoxes(folder string) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "duipai-") {
			err = errors.Join(err, fmt.Errorf("the cgroup %s is left behind", entry.Name()))
		}
	}
	return err
}
