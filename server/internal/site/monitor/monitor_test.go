package monitor_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, Problems())
}

func adminPage(t *testing.T, site *Site, name string) Reply {
	t.Helper()
	db, err := store.Open(t.Context(), site.Config.DataDir)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	err = db.Write(t.Context(), func(tx store.Tx) error {
		user, _, _ := tx.UserNamed(name)
		if err := tx.AddSession(store.Hash("secret"), user.ID, store.Now()+1e7); err != nil {
			return err
		}
		return tx.AddFault(store.Subject{Kind: "judge", Problem: Sum}, phrase.Verbatim("THE CAUSE"))
	})
	if err != nil {
		t.Fatal(err)
	}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, site.URL+"/admin", http.NoBody)
	request.Header.Set("Cookie", "duipai_session=secret")
	return site.Visitor().Send(request).Is(http.StatusOK)
}

func TestABacklogShowsEverywhere(t *testing.T) {
	site := Start(t, func(c *server.Config) { c.Workers = 0 })
	admin := site.Admin("admin")
	for range 3 {
		admin.Submit(Sum, RightSum)
	}
	adminPage(t, site, "admin").Shows("<dt>Waiting</dt><dd>3</dd>", "Submissions, runs and edits", "--workers 1", `href="#faults">1<`, "THE CAUSE").Hides("Rejudges")
	admin.Get("/status").Has("queue.0.class", "foreground").Has("queue.0.waiting", "3").Has("queue.3.waiting", "0").
		Has("workers.#", "0").Has("broker", "null").Has("recent_faults", "1")
	admin.Get("/metrics").
		Shows(`duipai_queue_waiting{class="foreground"} 3`+"\n", `duipai_queue_oldest_wait_seconds{class="rejudge"} 0`+"\n",
			"duipai_worker_slots 0\n", "duipai_recent_faults 1\n").
		Hides(`duipai_queue_oldest_wait_seconds{class="foreground"} 0`+"\n", "duipai_broker_up")
}

func TestMetricsCountRequestsAndVerdicts(t *testing.T) {
	site := Start(t)
	admin := site.Admin("admin")
	path := admin.Submit(Sum, RightSum)
	admin.Await(path, "AC")
	admin.Await(admin.Submit(Sum, "def ("), "CE")
	admin.Call("POST "+path+"/rejudge", nil).Is(http.StatusAccepted)
	admin.Await(path, "AC")
	admin.Get(path)
	admin.Call("GET /problems/TYPED", nil).Is(http.StatusNotFound)
	admin.Call("TYPED /TYPED", nil).Is(http.StatusNotFound)

	metrics := admin.Get("/metrics").Hides("TYPED").Shows(
		`duipai_tasks_total{kind="judge",verdict="AC"} 2`+"\n",
		`duipai_tasks_total{kind="judge",verdict="CE"} 1`+"\n",
		"duipai_time_to_verdict_seconds_count 2\n", // not the rejudge
		`duipai_http_requests_total{method="GET",route="/api/v1/submissions/:id",status="200"} 4`+"\n",
		`duipai_http_request_duration_seconds_count{method="GET",route="/api/v1/submissions/:id"} 1`+"\n", // not those that waited
		`duipai_http_requests_total{method="GET",route="/api/v1/problems/:slug",status="404"} 1`+"\n",
		`duipai_http_requests_total{method="any",route="unmatched",status="404"} 1`+"\n",
		`duipai_workers{state="ready"} 1`+"\n", "duipai_worker_slots 2\n", "process_resident_memory_bytes", "go_goroutines")
	if faults, err := promlint.New(strings.NewReader(metrics.Body)).Lint(); err != nil || len(faults) > 0 {
		t.Errorf("Prometheus's linter says %v, %v", faults, err)
	}
	if got := metrics.Header.Get("Content-Type"); got != monitor.MediaType {
		t.Errorf("the metrics are sent as %s", got)
	}
	admin.Get("/status").Has("workers.0.state", "ready").Has("workers.0.slots", "2").Has("workers.0.remote", "false").
		Has("workers.0.isolation", site.Config.Judge.Isolation().Summary.En).Shows(`"python"`)
}
