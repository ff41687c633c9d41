package fleet_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/fleet"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func python(source string) Fields { return Fields{"language": "python", "source": source} }

func TestEveryTaskOnABuiltInWorksRemotely(t *testing.T) {
	t.Parallel()
	r := newRig(t, newBroker(t).start().url, func(config *server.Config) { config.StressAfter = 50 * time.Millisecond })
	admin, learner := r.admin, r.learner
	admin.Put("/settings/stress", Fields{"seconds_per_hour": 0})
	r.work(func(config *server.WorkerConfig) { config.Slots = 2 })
	r.awaitWorker()
	learner.Get("/problems/sum").Shows("def sum").Hides("public class")

	learner.Call("POST /runs", Python(Sum, RightSum, "4\n5")).Is(200).Has("cases.0.expected", "9").Has("verdict", "AC")
	learner.Call("POST /runs", Python(Sum, RightSum, "13\n13")).Is(422).Shows("not both 13")
	// This trace is too large for one message.
	counting := "class Solution:\n    def sum(self, a, b):\n        while True:\n            a += b\n"
	learner.Call("POST /traces", Fields{"problem": Sum, "language": "python", "source": counting, "input": "4\n5"}).
		Is(200).Has("steps.#", "1000").Has("steps.2.variables.a", "9").Has("cut", "true")
	learner.Get(learner.Submit(Largest, LargestOfThree)+"/counterexample?wait=120s").Has("verdict", "WA")
	learner.Get(learner.Submit(Largest, RightLargest) + "/growth?wait=120s").Shows(`"exponent"`)

	lucky := learner.Submit(Sum, SumOfSizes)
	learner.Await(lucky, "AC")
	proposal := "/proposals/" + learner.Call("POST /problems/sum/proposals", Fields{"input": "-1\n5"}).Is(201).Has("expected", "4").At("id")
	admin.Get(proposal+"/preview?wait=120s").Has("changed", "1")
	admin.Call("POST /problems/sum/tests", Fields{"input": "-2\n5"}).Is(201)
	admin.Call("POST /problems/sum/rejudge-preview?wait=120s", Fields{}).Is(202).Has("done", "true").Has("changes.0.new_verdict", "WA")
	learner.Get(lucky).Has("verdict", "AC")
	admin.Call("POST "+proposal+"/approve", nil).Is(200)
	eventually(t, "the rejudge is done", func() bool { return learner.Get(lucky).At("verdict") == "WA" })
	admin.Call("POST /problems/sum/batches/generate", Fields{"generator": "positive", "size": 2, "count": 2, "seed": 1}).Is(201).Has("counts.added", "2")

	slow := "import time\nclass Solution:\n    def sum(self, a, b):\n        end = time.process_time() + 0.1\n" +
		"        while time.process_time() < end: pass\n        return a + b\n"
	learner.Call("POST /runs", Python(Sum, slow)).Is(200).Has("verdict", "AC")
	admin.Put("/problems/sum/override", Fields{"time_ms": 5})
	learner.Call("POST /runs", Python(Sum, slow)).Is(200).Has("verdict", "TLE")

	admin.Await(admin.Submit(Largest, RightLargest), "AC")
	s := newSpy(t, r.Config.Fleet.Broker.URL)
	jobs, reports := s.tap(fleet.Jobs+"*"), s.tap(fleet.Reports)
	admin.Put("/settings/stress", Fields{"seconds_per_hour": 3600})
	var stress fleet.Job
	for !strings.Contains(string(stress.Task.Inline), `"kind":"stress"`) {
		stress = next[fleet.Job](t, jobs)
	}
	var report fleet.Report
	for report.Token != stress.Token {
		report = next[fleet.Report](t, reports)
	}
	if outcome := string(report.Outcome.Inline); strings.Contains(outcome, `"failure"`) {
		t.Errorf("stress ended in %s", outcome)
	}
	if r.logged(failedAttempt) > 0 {
		t.Error("a task failed")
	}
}

func sizeOf(t *testing.T, dir string) (size int64) {
	must(t, filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			if info, err := entry.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	}))
	return size
}

func TestAuthoringWorksRemotelyWithLargeFiles(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, s, cache := newRig(t, b.url), newSpy(t, b.url), t.TempDir()
	admin, learner := r.admin, r.learner
	const cacheBytes = 3 << 20
	r.work(func(config *server.WorkerConfig) { config.CacheDir, config.CacheBytes = cache, cacheBytes })
	r.awaitWorker()

	const shout, right = "/problems/shout", "print(input().upper())\n"
	admin.Call("POST /problems", Fields{"slug": "shout", "kind": "stdio"}).Is(201)
	admin.Put(shout+"/draft/about", Fields{"title": Fields{"en": "Shout"}, "difficulty": "easy", "statement": Fields{"en": strings.Repeat("Shout. ", 9000)}})
	admin.Put(shout+"/draft/programs/reference", python(right))
	admin.Put(shout+"/draft/programs/generator", python("import sys\nprint(sys.argv[1] + 'g' * int(sys.argv[2]))\n"))
	apply := func(preview Reply, marks Fields) {
		t.Helper()
		admin.Call("POST "+shout+"/batches/"+preview.Is(201).Has("counts.added", "1").At("id")+"/apply", marks).Is(200)
	}
	// Each of these is larger than a message may be.
	long := strings.Repeat("a", 1200<<10) + "\n"
	apply(admin.Call("POST "+shout+"/batches/paste", Fields{"input": "hey"}), Fields{"sample": true})
	apply(admin.Call("POST "+shout+"/batches/upload", Zip(t, "long.in", long)), Fields{})
	apply(admin.Call("POST "+shout+"/batches/generate", Fields{"generator": "own", "size": 1200 << 10, "count": 1, "seed": 1}), Fields{})
	name := admin.Get(shout + "/draft/tests").At("items.1.name")
	if admin.Get(shout+"/draft/test?expected=true&name="+name).Body != strings.ToUpper(long) {
		t.Error("the answer that the worker made did not come back")
	}
	admin.Call("POST "+shout+"/draft/runs", python(right)).Is(200).Has("verdict", "AC")
	admin.Call("POST "+shout+"/draft/try", python("print(input()[:9].upper())")).Is(200).Has("verdict", "WA")
	admin.Put(shout+"/draft/solution", Fields{"name": "mislabelled", "language": "python", "source": "print(1)"})
	admin.Call("POST "+shout+"/health?wait=120s", nil).Is(202).Has("report.sound", "false").Shows("mislabelled")
	admin.Call("POST "+shout+"/draft/publish", nil).Is(200).Has("revision", "1")
	learner.Await(learner.Submit("shout", right), "AC")

	bucket, err := s.ObjectStore(t.Context(), fleet.FileBucket)
	must(t, err)
	s.awaitEmptyQueues()
	before := s.info(fleet.FileStream)
	if before.Config.MaxAge != fleet.Retention || before.Config.MaxBytes != 64<<20 {
		t.Errorf("objects are kept for %v, up to %d bytes", before.Config.MaxAge, before.Config.MaxBytes)
	}
	typed := strings.Repeat("t", 200<<10)
	learner.Call("POST /runs", Python("shout", right, typed, typed+"u", typed+"v", typed+"w", typed+"x", typed+"y")).Is(200).Has("verdict", "AC")
	eventually(t, "the run's parcels are deleted", func() bool { return s.info(fleet.FileStream).State.Bytes < before.State.Bytes+8<<10 })
	eventually(t, "the cache is within its bound", func() bool { return sizeOf(t, cache) <= cacheBytes })

	// The import completes a test that has no answer. Its input is in the object store already, with other content.
	_, err = bucket.PutString(t.Context(), fmt.Sprintf("%x", sha256.Sum256([]byte("77\n"))), "78\n")
	must(t, err)
	admin.Call("POST /import?publish=true", Zip(t, "twice/1.in", "77\n", "twice/std.py", RightDouble, "twice/README.md", "Double it.")).
		Is(200).Has("imported", "1")
	learner.Await(learner.Submit("twice", RightDouble), "AC").Has("tests_total", "1")
	name = admin.Get("/problems/twice/draft/tests").At("items.0.name")
	if answer := admin.Get("/problems/twice/draft/test?expected=true&name=" + name).Body; answer != "154\n" {
		t.Errorf("the completed answer is %q", answer)
	}
	if r.logged(failedAttempt) > 0 {
		t.Error("a task failed")
	}
}

func TestMoreDataThanTheBrokerKeepsPassesThroughIt(t *testing.T) {
	t.Parallel()
	const room = 3 << 20
	b := newBroker(t).start()
	r, s := newRig(t, b.url, func(config *server.Config) { config.Fleet.FileBytes = room }), newSpy(t, b.url)
	drain := r.work()
	r.awaitWorker()
	padded := func(slug string, tests, padding int) string {
		files := []string{slug + "/README.md", "Double it."}
		for i := range tests {
			name := fmt.Sprint(slug, "/", i)
			files = append(files, name+".in", fmt.Sprint(i, "\n", strings.Repeat("#", padding)), name+".out", fmt.Sprint(2*i))
		}
		return Zip(t, files...)
	}
	r.admin.Call("POST /import?publish=true", padded("wide", 5, 1<<20)).Is(200).Has("imported", "1")
	drain()
	r.work() // with an empty cache, when the first files have been pushed out
	r.learner.Await(r.learner.Submit("wide", RightDouble), "AC").Has("tests_total", "5")
	if kept := s.info(fleet.FileStream).State.Bytes; kept > room || r.logged(failedAttempt) > 0 {
		t.Errorf("the broker keeps %d bytes, and %d attempts failed", kept, r.logged(failedAttempt))
	}
	r.admin.Call("POST /import?publish=true", padded("huge", 1, 2<<20))
	r.admin.Get("/faults").Shows("--nats-files-mib")
}

func TestAJobWaitsForAWorkerThatCanTakeIt(t *testing.T) {
	t.Parallel()
	r := newRig(t, newBroker(t).start().url)
	judgetest.Need(t, r.Config.Judge, "javascript")
	admin, learner := r.admin, r.learner
	both := func(config *server.WorkerConfig) { config.Languages = []string{"python", "javascript"} }
	drain := r.work(both)
	r.awaitWorker()
	checked := append(DoublePackage("twice"), "twice/input_validators/any.js", "process.exit(42)\n")
	admin.Call("POST /import?publish=true", Zip(t, checked...)).Is(200).Has("imported", "1")
	drain()

	script := Fields{"problem": Largest, "language": "javascript", "source": "function largest(nums) { return Math.max(...nums) }"}
	waiting := []string{
		"/submissions/" + learner.Call("POST /submissions", script).Is(202).At("id"),
		learner.Submit("twice", RightDouble),
		learner.Submit(Sum, RightSum),
	}
	r.work(func(config *server.WorkerConfig) {
		config.Problems[0].Package().Edges = []string{"0\n0"}
	})
	learner.Await(learner.Submit(Largest, RightLargest), "AC")
	learner.Call("POST /runs", script).Is(503).Shows("languages", "javascript")
	learner.Call("POST /runs", Python("twice", RightDouble)).Is(503).Shows("python, javascript")
	learner.Call("POST /runs", Python(Sum, RightSum)).Is(503).Shows("version of sum", "same build")
	learner.Call("POST /runs", Fields{"problem": Sum, "language": "rust", "source": "fn"}).Is(422).Shows("no worker of this site has Rust")
	for _, path := range waiting {
		learner.Get(path).Has("status", "queued")
	}
	r.work(both)
	for _, path := range waiting {
		learner.Await(path, "AC")
	}
	if r.logged(failedAttempt) > 0 {
		t.Error("waiting used up an attempt")
	}
}

func TestPreemptionAndRevokingReachARemoteWorker(t *testing.T) {
	t.Parallel()
	r, g := newRig(t, newBroker(t).start().url), newGate()
	r.work(g.fit)
	r.awaitWorker()

	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	body := fmt.Sprintf(`{"language": "python", "source": %q}`, RightSum)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, r.URL+"/api/v1/problems/sum/draft/try", strings.NewReader(body))
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+r.admin.Token)
	go func() {
		if response, err := http.DefaultClient.Do(request); err == nil {
			_ = response.Body.Close()
		}
	}()
	await(t, "the worker has the trial", g.entered)
	leave()
	await(t, "the trial that nobody waits for is dropped", g.interrupted)

	r.admin.Call("POST /problems/sum/health", nil).Is(202)
	await(t, "the worker has the health check", g.entered)
	r.learner.Await(r.learner.Submit(Largest, RightLargest), "AC")
	await(t, "the health check gives way", g.interrupted)
	close(g.open)
	r.admin.Get("/problems/sum/health?wait=120s").Has("checking", "false").Has("fault", "null")
	if r.logged(failedAttempt) > 0 {
		t.Error("giving way used up an attempt")
	}
}

func TestLocalAndRemoteWorkersShareTheQueue(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	local, remote := newGate(), newGate()
	r := newRig(t, b.url, func(config *server.Config) { config.Workers, config.Problems = 1, local.problems() })
	r.work(remote.fit)
	paths := []string{r.learner.Submit(Sum, RightSum), r.learner.Submit(Sum, RightSum), r.learner.Submit(Sum, RightSum)}
	await(t, "the site has a job", local.entered)
	await(t, "the worker has another", remote.entered)
	r.admin.Get("/status").Has("broker.up", "true").Has("queue.0.running", "2").Has("queue.0.waiting", "1").
		Has("workers.1.remote", "true").Has("workers.1.languages.0", "python").Has("workers.1.tasks.0.problem", Sum)
	progress := newSpy(t, b.url).tap(fleet.Progress)
	close(local.open)
	close(remote.open)
	r.wantOnce(paths...)
	if advance := next[fleet.Advance](t, progress); advance.Progress.TestsTotal == 0 {
		t.Errorf("the worker's progress is %+v", advance)
	}
	b.stop()
	eventually(t, "the site judges alone", func() bool { return r.learner.Call("POST /runs", Python(Sum, RightSum)).Status == 200 })
}

// BenchmarkRun shows what the broker adds to a run.
func BenchmarkRun(b *testing.B) {
	remote := newRig(b, newBroker(b).start().url)
	remote.work()
	remote.awaitWorker()
	learners := map[string]Client{"local": Start(b).Learner("learner"), "remote": remote.learner}
	spent := map[string]time.Duration{}
	for b.Loop() {
		for where, learner := range learners {
			start := time.Now()
			learner.Call("POST /runs", Python(Sum, RightSum)).Is(200).Has("verdict", "AC")
			spent[where] += time.Since(start)
		}
	}
	b.ReportMetric(float64(spent["remote"])/float64(spent["local"]), "remote/local")
}
