package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

// smallDiskFrom names a data folder, which the program copies to a small disk in its own mount namespace.
// With smallDiskFull set, it then fills that disk.
const (
	smallDiskFrom = "SMALL_DISK_FROM"
	smallDiskFull = "SMALL_DISK_FULL"
)

func fill(disk string) (ballast string) {
	ballast = filepath.Join(disk, "ballast")
	if err := os.WriteFile(ballast, make([]byte, 17<<20), 0o600); err == nil {
		panic("the disk is not small")
	}
	return ballast
}

func mountSmallDisk() {
	source, target := os.Getenv(smallDiskFrom), os.Getenv("DUIPAI_DATA")
	if source == "" {
		return
	}
	if err := syscall.Mount("tmpfs", target, "tmpfs", 0, "size=16m"); err != nil {
		panic(err)
	}
	if err := os.CopyFS(target, os.DirFS(source)); err != nil {
		panic(err)
	}
	if os.Getenv(smallDiskFull) != "" {
		fill(target)
	}
}

// serveOnSmallDisk copies the test's data folder. With ownCache, the site has an empty cache on that disk too.
func serveOnSmallDisk(t *testing.T, token string, ownCache bool) (site servedSite, disk string) {
	t.Helper()
	t.Setenv(smallDiskFrom, os.Getenv("DUIPAI_DATA"))
	t.Setenv("DUIPAI_DATA", t.TempDir())
	if ownCache {
		t.Setenv("XDG_CACHE_HOME", filepath.Join(os.Getenv("DUIPAI_DATA"), "cache"))
	}
	ownMounts := &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}
	if os.Geteuid() != 0 {
		ownMounts.Cloneflags = syscall.CLONE_NEWUSER
		ownMounts.UidMappings, ownMounts.GidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}, []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	site, err := startServeAs(t, token, ownMounts)
	if err != nil {
		judgetest.Skip(t, "this needs a mount namespace: %v", err)
	}
	return site, fmt.Sprintf("/proc/%d/root%s", site.Process.Pid, os.Getenv("DUIPAI_DATA"))
}

// awaitReply asks until the reply, as Go prints it, holds some text.
func (s servedSite) awaitReply(t *testing.T, path, want string) {
	t.Helper()
	var got string
	for range 600 {
		_, reply := s.call(t, path, "")
		got = fmt.Sprint(reply)
		if strings.Contains(got, want) {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	t.Fatalf("%s gives %s, without %q", path, got, want)
}

func TestASiteStartsOnAFullDiskWithAnEmptyCacheAndHeals(t *testing.T) {
	duipai(t, "", "import", twicePackage(t), "--publish").want(t, 0, "")
	token := addUser(t, "root", "--admin")
	idle, err := startServeAs(t, token, nil, "--workers", "0")
	if err != nil {
		t.Fatal(err)
	}
	queued := idle.submit(t, "twice", rightDouble)
	idle.stop(t)

	t.Setenv(smallDiskFull, "1")
	site, disk := serveOnSmallDisk(t, token, true)
	site.awaitReply(t, "/api/v1/status", "no space left on device")
	for _, path := range []string{"/problems", "/problems/twice", "/api/v1/leaderboard", queued} {
		if status, reply := site.call(t, path, ""); status != 200 {
			t.Errorf("on a full disk, %s answers %d %v", path, status, reply)
		}
	}

	if err := os.Remove(filepath.Join(disk, "ballast")); err != nil {
		t.Fatal(err)
	}
	site.wantVerdict(t, queued, "AC")
	site.awaitReply(t, "/api/v1/languages", "id:python")
	site.awaitReply(t, "/api/v1/status", "troubles:[]")
}

func TestAFullDiskIsNamedAndCorruptsNothing(t *testing.T) {
	duipai(t, "", "import", twicePackage(t), "--publish").want(t, 0, "")
	site, disk := serveOnSmallDisk(t, addUser(t, "mei"), false)

	// Their verdicts arrive while the disk is full, one on each worker.
	var acknowledged []string
	for range 3 {
		acknowledged = append(acknowledged, site.submit(t, "twice", "import time\ntime.sleep(0.5)\n"+rightDouble))
	}
	ballast := fill(disk)
	for refusals := 0; refusals < 20; {
		status, reply := site.call(t, "/api/v1/submissions", pythonFor("twice", rightDouble+strings.Repeat("#", 200_000)))
		if status == 202 {
			acknowledged = append(acknowledged, fmt.Sprintf("/api/v1/submissions/%.0f", reply["id"]))
			continue
		}
		if refusals++; status != 503 || !strings.Contains(fmt.Sprint(reply["detail"]), "disk is full") {
			t.Fatalf("on a full disk, submitting gives %d %v", status, reply)
		}
		time.Sleep(100 * time.Millisecond)
	}
	for _, path := range []string{"/problems", "/problems/twice", "/api/v1/leaderboard", acknowledged[0]} {
		if status, reply := site.call(t, path, ""); status != 200 {
			t.Errorf("on a full disk, %s answers %d %v", path, status, reply)
		}
	}
	running, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	status, reply, err := site.tryCall(running, "/api/v1/runs", pythonFor("twice", rightDouble))
	if reply["verdict"] != "AC" {
		t.Errorf("on a full disk, a run gives %d %v (%v)", status, reply, err)
	}

	if err := os.Remove(ballast); err != nil {
		t.Fatal(err)
	}
	acknowledged = append(acknowledged, site.submit(t, "twice", rightDouble))
	for _, path := range acknowledged {
		site.wantVerdict(t, path, "AC")
	}
	after := t.TempDir()
	_ = site.Process.Signal(syscall.SIGSTOP)
	err = os.CopyFS(after, os.DirFS(disk))
	if _ = site.Process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}
	if finding, stored := query[string](t, after, "PRAGMA integrity_check"), query[int](t, after, "SELECT count(*) FROM submissions"); finding != "ok" || stored != len(acknowledged) {
		t.Errorf("the database is %s, with %d submissions for %d that were acknowledged", finding, stored, len(acknowledged))
	}
}
