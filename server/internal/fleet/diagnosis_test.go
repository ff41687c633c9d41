package fleet_test

import (
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestARemoteWorkerDiagnoses(t *testing.T) {
	t.Parallel()
	r := newRig(t, newBroker(t).start().url)
	r.work()
	r.awaitWorker()
	// Long lines reach the limit on output at once.
	const endless = "class Solution:\n    def sum(self, a, b):\n        while True:\n            print(a, 'x' * 5000)\n"
	r.learner.Get(r.learner.Submit(Sum, endless)+"/diagnosis?wait=120s").Has("findings.0.line", "3")
}
