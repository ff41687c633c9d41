package fleet_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/fleet"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestAJobOutlastsADeletedCacheAndAMissingFile(t *testing.T) {
	t.Parallel()
	b := newBroker(t).start()
	r, s, cache := newRig(t, b.url), newSpy(t, b.url), t.TempDir()
	r.work(func(config *server.WorkerConfig) { config.CacheDir = cache })
	r.awaitWorker()
	twice := Zip(t, "twice/1.in", "77\n", "twice/1.out", "154\n", "twice/README.md", "Double it.")
	r.admin.Call("POST /import?publish=true", twice).Is(200).Has("imported", "1")
	r.learner.Await(r.learner.Submit("twice", RightDouble), "AC")

	must(t, os.RemoveAll(cache))
	r.learner.Await(r.learner.Submit("twice", RightDouble), "AC")

	hash := fmt.Sprintf("%x", sha256.Sum256([]byte("77\n")))
	stored := filepath.Join(r.Config.DataDir, store.FilesFolder, hash[:2], hash[2:])
	bucket, err := s.ObjectStore(t.Context(), fleet.FileBucket)
	must(t, err)
	must(t, bucket.Delete(t.Context(), hash))
	must(t, os.RemoveAll(cache))
	must(t, os.Rename(stored, stored+".away"))
	waiting := r.learner.Submit("twice", RightDouble)
	eventually(t, "admins are told", func() bool { return strings.Contains(r.admin.Get("/status").Body, hash[2:]) })
	if r.logged(failedAttempt) > 0 {
		t.Error("the host's fault cost an attempt")
	}
	r.learner.Call("POST /runs", Python("twice", RightDouble)).Is(503).Shows("not your code's").Hides(hash[2:])
	must(t, os.Rename(stored+".away", stored))
	r.learner.Await(waiting, "AC")
}

func TestAWorkerTakesUpALanguageThatComesBack(t *testing.T) {
	t.Parallel()
	r, cache := newRig(t, newBroker(t).start().url), t.TempDir()
	j := judgeWithBrokenPython(t, cache)
	judgetest.Need(t, j, "javascript")
	r.work(func(config *server.WorkerConfig) { config.Judge, config.Languages = j, nil })
	workers := func() string { return r.admin.Get("/status").Body }
	eventually(t, "the worker has joined", func() bool { return strings.Contains(workers(), `"javascript"`) })
	if strings.Contains(workers(), `"python"`) {
		t.Errorf("it offers Python: %s", workers())
	}

	must(t, os.Remove(filepath.Join(cache, "kits")))
	eventually(t, "it offers Python", func() bool { return strings.Contains(workers(), `"python"`) })
	r.learner.Await(r.learner.Submit(Sum, RightSum), "AC")
}

func TestAWorkerWhoseOnlyLanguageIsBrokenAtItsStartWaitsForIt(t *testing.T) {
	t.Parallel()
	r, cache := newRig(t, newBroker(t).start().url), t.TempDir()
	j := judgeWithBrokenPython(t, cache)
	r.work(func(config *server.WorkerConfig) { config.Judge = j })
	r.awaitLog("waiting for languages to be mended", 1)
	must(t, os.Remove(filepath.Join(cache, "kits")))
	r.learner.Await(r.learner.Submit(Sum, RightSum), "AC")
}

// judgeWithBrokenPython puts a file where the cache's folder of kits should be, so that none can be made.
func judgeWithBrokenPython(t *testing.T, cache string) *judge.Judge {
	t.Helper()
	j := judgetest.NewWith(t, judge.Config{CacheDir: cache})
	must(t, os.WriteFile(filepath.Join(cache, "kits"), nil, 0o600))
	inPython := judge.Submission{Solution: judge.Solution{Language: "python", Source: RightSum}}
	sum := Problems().Loaded()[slices.IndexFunc(Problems().Loaded(), func(p *problem.Problem) bool { return p.Slug == Sum })]
	if _, err := j.Submit(t.Context(), sum, inPython, nil); err == nil {
		t.Fatal("Python works without its kit")
	}
	return j
}
