package fleet_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestARemoteWorkerTellsAStoredProblemFromTheBuiltInOfItsSlug(t *testing.T) {
	t.Parallel()
	older := Start(t, func(config *server.Config) { config.Problems = nil })
	older.Admin("importer").Call("POST /import?name=sum.zip&publish=true", Zip(t, DoublePackage(Sum)...)).
		Has("problems.0.slug", Sum)
	older.Stop()

	r := newRig(t, newBroker(t).start().url, func(config *server.Config) { config.DataDir = older.Config.DataDir })
	r.work()
	r.awaitWorker()
	r.learner.Await(r.learner.Submit(Sum, RightDouble), "AC")
	r.learner.Await(r.learner.Submit("sum-2", RightSum), "AC")
	r.learner.Call("POST /runs", Python("sum-2", RightSum, "4\n5")).Is(200).Has("cases.0.expected", "9")
}
