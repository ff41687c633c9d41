package fleet_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAnEditedBuiltInAndItsCopyAreJudgedRemotely(t *testing.T) {
	t.Parallel()
	r := newRig(t, newBroker(t).start().url)
	admin := r.admin
	drain := r.work()
	r.awaitWorker()

	admin.Put("/problems/sum/draft/programs/reference", python(SumOfSizes))
	batch := admin.Call("POST /problems/sum/batches/paste", Fields{"input": "-1\n4"}).Is(201).Has("added.0.expected", "5\n")
	admin.Call("POST /problems/sum/batches/"+batch.At("id")+"/apply", Fields{"list": "draft"}).Is(200)
	admin.Call("POST /problems/sum/health", nil).Is(202)
	admin.Get("/problems/sum/health?wait=120s").Has("fault", "null").Shows("accepted/good.py")
	admin.Call("POST /problems/sum/draft/publish", nil).Is(200)
	r.learner.Await(r.learner.Submit(Sum, RightSum), "WA")
	r.learner.Call("POST /runs", Python(Sum, RightSum, "13\n13")).Is(422).Shows("not both 13")

	admin.Call("POST /problems/sum/copy", Fields{"slug": "exam"}).Is(201)
	admin.Call("POST /problems/sum/restore", nil).Is(200)
	r.learner.Await(r.learner.Submit(Sum, RightSum), "AC")
	admin.Await(admin.Submit("exam", SumOfSizes), "AC")
	drain()

	// A copy needs the code of its original, whatever its slug.
	r.work(func(config *server.WorkerConfig) { config.Problems = config.Problems[1:] })
	eventually(t, "the worker without it has joined", func() bool {
		return admin.Call("POST /runs", Python(Largest, RightLargest)).Status == 200
	})
	admin.Call("POST /runs", Python("exam", SumOfSizes)).Is(503).Shows("version of sum")
}
