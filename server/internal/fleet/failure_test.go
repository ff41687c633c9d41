package fleet_test

import (
	"encoding/json"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/fleet"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const failedAttempt = "the judge failed"

func TestAKilledWorkersJobGoesToAnotherAndLateReportsChangeNothing(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, s := newRig(t, b.url), newSpy(t, b.url)
	starts, reports := s.tap(fleet.Starts), s.tap(fleet.Reports)
	path := r.learner.Submit(Sum, RightSum)
	kill := r.strand()
	lost := next[fleet.Start](t, starts)
	g := newGate()
	r.work(g.fit)
	r.awaitLog("taking jobs", 1)
	kill()
	await(t, "the second worker has the job", g.entered)
	for again := lost; again.Token != lost.Token || again.Worker == lost.Worker; {
		again = next[fleet.Start](t, starts) // until JetStream has delivered the first message to the second worker
	}

	wrong, err := json.Marshal(worker.Outcome{Report: judge.Report{Verdict: judge.WrongAnswer}})
	must(t, err)
	post := func(report fleet.Report) {
		encoded, err := json.Marshal(report)
		must(t, err)
		_, err = s.Publish(t.Context(), fleet.Reports, encoded)
		must(t, err)
		eventually(t, "the site has read the report", func() bool { return s.info(fleet.ReportStream).State.Msgs == 0 })
	}
	post(fleet.Report{Token: lost.Token, Outcome: fleet.Wrap(wrong)})
	r.learner.Get(path).Has("status", "judging")
	close(g.open)
	r.wantOnce(path)
	genuine := next[fleet.Report](t, reports)
	for genuine.Token == lost.Token || genuine.Outcome.IsZero() {
		genuine = next[fleet.Report](t, reports)
	}
	post(genuine)
	post(fleet.Report{Token: genuine.Token, Outcome: fleet.Wrap(wrong)})
	r.wantOnce(path)
	s.awaitEmptyQueues()
	if r.logged(`\"stuck\" was lost during this job`) != 1 {
		t.Error("the loss of the worker did not count as one attempt")
	}
}

func TestAJobThatKeepsFailingIsAJudgeError(t *testing.T) {
	t.Parallel()
	r := newRig(t, newBroker(t).start().url)
	deadly := r.learner.Submit(Sum, RightSum)
	for range 3 {
		r.strand()()
	}
	r.learner.Await(deadly, "JE")
	r.work()
	r.learner.Await(r.learner.Submit(BrokenChecker, RightSum), "JE")
	if failures := r.logged(failedAttempt); failures != 6 {
		t.Errorf("two jobs failed %d times, want three each", failures)
	}
	r.learner.Await(r.learner.Submit(Sum, RightSum), "AC")
}

func TestTheBrokerIsAwayRestartsAndLosesItsData(t *testing.T) {
	t.Parallel()
	b := newBroker(t)
	r, g := newRig(t, b.url), newGate()
	paths := []string{r.learner.Submit(Sum, RightSum)}
	r.learner.Call("POST /runs", Python(Sum, RightSum)).Is(503).Shows("broker")
	r.work(g.fit)
	b.start()
	await(t, "the worker has the job", g.entered)

	b.stop()
	paths = append(paths, r.learner.Submit(Sum, RightSum))
	close(g.open)
	r.awaitLog("publishing a report", 1)
	b.start()
	r.wantOnce(paths...)

	b.stop()
	b.options.StoreDir = t.TempDir()
	paths = append(paths, r.learner.Submit(Sum, RightSum))
	b.start()
	r.wantOnce(paths...)
}

func TestALongOutageCostsNoAttempt(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, g := newRig(t, b.url), newGate()
	r.work(g.fit)
	path := r.learner.Submit(Sum, RightSum)
	await(t, "the worker has the job", g.entered)
	b.stop()
	eventually(t, "the job is taken back", func() bool { return r.learner.Get(path).At("status") == "queued" })
	b.start()
	await(t, "the worker drops the old claim", g.interrupted)
	close(g.open)
	r.wantOnce(path)
	if r.logged(failedAttempt) > 0 {
		t.Error("the outage was held against the job")
	}
}

func TestOneNodeOfThreeIsLost(t *testing.T) {
	t.Parallel()
	cluster := startCluster(t)
	urls := strings.Join([]string{cluster[0].url, cluster[1].url, cluster[2].url}, ",")
	r, g := newRig(t, urls), newGate()
	r.work(g.fit)
	paths := []string{r.learner.Submit(Sum, RightSum), r.learner.Submit(Sum, RightSum)}
	await(t, "the worker has a job", g.entered)
	jobs := newSpy(t, urls).info(fleet.JobStream)
	if jobs.Config.Replicas != 3 {
		t.Errorf("the jobs have %d replicas", jobs.Config.Replicas)
	}
	eventually(t, "the leader of the jobs is stopped", func() bool {
		for _, b := range cluster {
			if b.running.JetStreamIsStreamLeader("$G", fleet.JobStream) {
				b.stop()
				return true
			}
		}
		return false
	})
	close(g.open)
	r.wantOnce(append(paths, r.learner.Submit(Sum, RightSum))...)
	r.awaitWorker()
	r.admin.Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200).Has("imported", "1")
	r.learner.Await(r.learner.Submit("twice", RightDouble), "AC")
}

func TestAWorkerOutlivesTheSite(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, g := newRig(t, b.url), newGate()
	r.work(g.fit)
	r.admin.Call("POST /problems/sum/health", nil).Is(202)
	await(t, "the worker has the job", g.entered)
	r.Stop()
	await(t, "the worker is told to stop", g.interrupted)
	close(g.open)
	r.admin.URL = Start(t, func(config *server.Config) { *config = r.Config }).URL
	r.admin.Get("/problems/sum/health?wait=120s").Has("checking", "false").Has("fault", "null").Shows(`"sound"`)
}

func TestASecondSiteWaitsForTheBroker(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	first := newRig(t, b.url)
	first.work()
	first.awaitWorker()
	// The first has two of these to answer in, however busy the machine.
	second := newRig(t, b.url, func(config *server.Config) { config.Fleet.Heartbeat = 2 * time.Second })
	path := second.learner.Submit(Sum, RightSum)
	second.awaitLog("another site is using it", 1)
	second.learner.Call("POST /runs", Python(Sum, RightSum)).Is(503).Shows("another site")
	first.wantOnce(first.learner.Submit(Sum, RightSum))
	second.learner.Get(path).Has("status", "queued")
	first.Stop()
	second.wantOnce(path)
}

func TestASiteIsHeardWhileItAsksAndOutwaitsAShortAbsence(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	rival := newSpy(t, b.url).Conn()
	var asked, unheard atomic.Int64
	_, err := rival.Subscribe(fleet.Presence, func(question *nats.Msg) {
		if string(question.Data) == "null" {
			return // its own
		}
		if _, err := rival.Request(fleet.Presence, []byte("null"), patience/4); err != nil {
			unheard.Add(1)
		}
		// Then it is silent, as while it reconnects.
		if asked.Add(1) == 1 {
			_ = question.Respond([]byte("{}"))
		}
	})
	must(t, errors.Join(err, rival.Flush()))
	newRig(t, b.url, func(config *server.Config) { config.Fleet.Heartbeat = 2 * time.Second })
	eventually(t, "the site asks again after one silence", func() bool { return asked.Load() >= 3 })
	if unheard.Load() > 0 {
		t.Error("a site that came at the same moment would not have heard this one")
	}
}

func TestAWorkerOfAnotherVersionIsToldWhy(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, conn := newRig(t, b.url), newSpy(t, b.url).Conn()
	// Every other field may have changed its type.
	const beat = `{"protocol": "9-future", "name": "old-host", "id": 7, "profile": []}`
	var reply *nats.Msg
	eventually(t, "the site answers", func() bool {
		reply, _ = conn.Request(fleet.Beats, []byte(beat), patience)
		return reply != nil
	})
	r.awaitLog(`old-host\" is of another version`, 1)
	r.admin.Get("/status").Has("workers.#", "0")

	r.Stop()
	_, err := conn.Subscribe(fleet.Beats, func(msg *nats.Msg) { _ = msg.Respond(reply.Data) })
	must(t, err)
	err = server.RunWorker(t.Context(), server.WorkerConfig{Broker: r.Config.Fleet.Broker, Judge: r.Config.Judge, CacheDir: t.TempDir(), Logger: r.Config.Logger})
	if err == nil || !strings.Contains(err.Error(), "9-future") || !strings.Contains(err.Error(), "run the same build") {
		t.Errorf("the worker ended with %v", err)
	}
}

func TestAWorkerDrains(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, s := newRig(t, b.url), newSpy(t, b.url)
	patient, hasty := newGate(), newGate()
	drain := r.work(patient.fit)
	first, second := r.learner.Submit(Sum, RightSum), r.learner.Submit(Sum, RightSum)
	await(t, "the worker has a job", patient.entered)
	if published := s.info(fleet.JobStream).State.Msgs; published != 1 {
		t.Errorf("%d jobs were published for one slot", published)
	}
	go drain()
	r.learner.Call("POST /runs", Python(Sum, RightSum)).Is(503).Shows("no worker is connected")
	close(patient.open)
	drain()
	r.wantOnce(first)
	r.learner.Get(second).Has("status", "queued")

	drain = r.work(hasty.fit, func(config *server.WorkerConfig) { config.Grace = time.Millisecond })
	await(t, "the next worker has the other", hasty.entered)
	drain()
	r.work()
	r.wantOnce(first, second)
	if r.logged(failedAttempt) > 0 {
		t.Error("draining was held against a job")
	}
}
