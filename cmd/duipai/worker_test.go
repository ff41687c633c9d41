package main

import (
	"cmp"
	"net/http"
	"strings"
	"syscall"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"

	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestTheFleetsFlagsAreCheckedAndShowNoSecret(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	const secret = "nats://user:s3cret@127.0.0.1:1"
	for args, want := range map[string]string{
		"worker":           "--nats",
		"worker " + secret: "takes only flags",
		"serve " + secret:  "takes only flags",
		"worker --nats nats://user:s3cret/x@127.0.0.1:1": "%2F",
		"serve --nats user:s3cret@127.0.0.1:1":           "nats://host:4222",
		"worker --workers 0 --nats " + secret:            "--workers is 0",
		"worker --nats-creds missing --nats " + secret:   "no such file",
		"serve --nats-key missing --nats " + secret:      "together",
		"serve --nats-heartbeat 0 --nats " + secret:      "between 100ms and 1m",
		"serve --nats-files-mib 1 --nats " + secret:      "32 or more",
		"worker --cache-mib 4G --nats " + secret:         "whole number of MiB",
		"serve --max-queue 0":                            "--max-queue is 0",
	} {
		if ended := duipai(t, "", strings.Fields(args)...).want(t, 2, want); strings.Contains(ended.stdout+ended.stderr, "s3cret") {
			t.Errorf("%s showed the password: %+v", args, ended)
		}
	}
}

func TestASiteWithNoSandboxOrToolchainIsJudgedByAWorker(t *testing.T) {
	judgetest.Need(t, judgetest.New(t), "python")
	broker, err := natsd.NewServer(&natsd.Options{
		Host: "127.0.0.1", Port: natsd.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true, Authorization: "s3cret", AuthTimeout: 60,
	})
	if err != nil {
		t.Fatal(err)
	}
	broker.Start()
	t.Cleanup(broker.Shutdown)
	if !broker.ReadyForConnections(time.Minute) {
		t.Fatal("the broker did not start")
	}
	t.Setenv("DUIPAI_NATS", strings.Replace(broker.ClientURL(), "//", "//s3cret@", 1))
	t.Setenv("DUIPAI_DATA", t.TempDir())
	var printed strings.Builder
	worker := program(t, "worker", "--workers", "1", "--languages", "python", "--cache", t.TempDir())
	worker.Stdout, worker.Stderr, worker.Env = &printed, &printed, worker.Environ()

	t.Setenv("PATH", t.TempDir())
	// In a user namespace that maps no user, no sandbox can be made.
	site, err := startServeAs(t, addUser(t, "ada"), &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER}, "--max-queue", "1")
	if err != nil {
		judgetest.Skip(t, "this host allows no user namespace: %v", err)
	}
	site.await(t, `Fleet: .* nats://127\.0\.0\.1:\d+`)
	site.await(t, "The fleet alone will judge")
	const right = "class Solution:\n    def climbStairs(self, n):\n        a = b = 1\n        for _ in range(n): a, b = b, a + b\n        return a\n"
	path := site.submit(t, "climbing-stairs", right)
	if status, reply := site.call(t, "/api/v1/submissions", pythonFor("climbing-stairs", right)); status != http.StatusTooManyRequests {
		t.Errorf("a full queue answered %d %v", status, reply)
	}
	if err := worker.Start(); err != nil {
		t.Fatal(err)
	}
	site.wantVerdict(t, path, "AC")
	_, problem := site.call(t, "/api/v1/problems/climbing-stairs", "")
	if stubs, _ := problem["stubs"].(map[string]any); len(stubs) != 1 || stubs["python"] == nil {
		t.Errorf("the stubs are %v, want the worker's language", stubs)
	}
	if err := cmp.Or(worker.Process.Signal(syscall.SIGTERM), worker.Wait()); err != nil || strings.Contains(printed.String(), "s3cret") {
		t.Errorf("after SIGTERM: %v\n%s", err, printed.String())
	}
	site.stop(t)
}
