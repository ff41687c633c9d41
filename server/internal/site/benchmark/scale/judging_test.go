package scale

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const burstUsers = 200

// catalogue has, for every built-in problem, one right and one wrong solution in Python and one right one in C++, where those are filed.
func catalogue(t testing.TB) (attempts []attempt) {
	all := problems.All().Loaded()
	for _, p := range all[:min(len(all), max(4, scaled(len(all))))] {
		right, wrong := attemptsAt(t, p)
		for _, filed := range [][]attempt{inLanguage("python", wrong), inLanguage("python", right), inLanguage("cpp", right)} {
			attempts = append(attempts, filed[:min(1, len(filed))]...)
		}
	}
	return attempts
}

// quick makes attempts that are soon judged, to reach a count within minutes.
func quick(t testing.TB, count int) (attempts []attempt) {
	var choices []attempt
	for _, p := range problems.All().Loaded() {
		if p.Slug == rejudged {
			right, wrong := attemptsAt(t, p)
			choices = inLanguage("python", slices.Concat(right, wrong))
		}
	}
	for i := range count {
		attempts = append(attempts, choices[i%len(choices)])
	}
	return attempts
}

// receipts are the acknowledged submissions, by id.
type receipts map[int64]attempt

// submitAll shares attempts among users who all start at once, and each send theirs one after another.
func (s *site) submitAll(t testing.TB, users int, attempts []attempt) receipts {
	var mu sync.Mutex
	var sending errgroup.Group
	sent := receipts{}
	for user := range users {
		sending.Go(func() error {
			for i := user; i < len(attempts); i += users {
				id, err := s.submit(adminID+1+user, attempts[i])
				if err != nil {
					return err
				}
				mu.Lock()
				sent[id] = attempts[i]
				mu.Unlock()
			}
			return nil
		})
	}
	must(t, sending.Wait())
	if len(sent) != len(attempts) {
		t.Fatalf("%d submissions were given %d ids", len(attempts), len(sent))
	}
	return sent
}

// count reads the database beside the server.
func (s *site) count(t testing.TB, query string, args ...any) (n int) {
	db, err := sql.Open("sqlite3", filepath.Join(s.dir, store.FileName)+"?_query_only=true")
	must(t, err)
	defer func() { must(t, db.Close()) }()
	must(t, db.QueryRowContext(t.Context(), query, args...).Scan(&n))
	return n
}

// settle waits for all work, and checks that each submission has the verdict that it should.
func (s *site) settle(t testing.TB, sent receipts) {
	s.drain(t)
	for id, a := range sent {
		var got struct{ Verdict judge.Verdict }
		if must(t, s.call(adminID, fmt.Sprint("GET /submissions/", id), nil, &got)); got.Verdict != a.verdict {
			t.Errorf("submission %d, to %s in %s, is %q, want %s", id, a.problem, a.language, got.Verdict, a.verdict)
		}
	}
}

// browseWhileBusy compares pages while every worker has a task with pages before and after.
func browseWhileBusy(b *testing.B, s *site) {
	enough := func(opened int) bool { return opened >= max(100, scaled(600)) }
	idle := s.browse(b, enough)
	attempts := catalogue(b)
	spent := s.metric(b, "duipai_task_seconds_total")
	sent := s.submitAll(b, 1, attempts)
	// Nothing joins the queue but through a task that ends, so while any waits, every worker has been busy.
	busy := s.browse(b, func(opened int) bool {
		if opened%20 != 19 {
			return false
		}
		waiting, _, err := s.backlog()
		must(b, err)
		return waiting < workers
	})
	s.settle(b, sent)
	spent = s.metric(b, "duipai_task_seconds_total") - spent
	idle = append(idle, s.browse(b, enough)...)
	reportRatio(b, "p99-ms", busy.percentileMS(99), idle.percentileMS(99))
	b.ReportMetric(busy.percentileMS(50)/idle.percentileMS(50), "median-ratio")
	b.ReportMetric(float64(len(busy)), "pages")
	b.ReportMetric(float64(len(attempts)), "submissions")
	b.ReportMetric(spent/float64(len(attempts)), "slot-s/submission")
}

// bareInserts gives the rate of durable inserts at one row a commit, with the store's settings and on its disk.
func bareInserts(b *testing.B, attempts []attempt) (perSecond float64) {
	db, err := sql.Open("sqlite3", filepath.Join(b.TempDir(), "bare.db")+"?_journal_mode=WAL&_synchronous=FULL")
	must(b, err)
	defer func() { must(b, db.Close()) }()
	db.SetMaxOpenConns(1)
	_, err = db.Exec(`CREATE TABLE bare (id INTEGER PRIMARY KEY, source TEXT)`)
	must(b, err)
	insert, err := db.Prepare(`INSERT INTO bare (source) VALUES (?)`)
	must(b, err)
	began := time.Now()
	for _, a := range attempts {
		_, err := insert.Exec(a.source)
		must(b, err)
	}
	return float64(len(attempts)) / time.Since(began).Seconds()
}

// burst sends submissions during a rejudge. Any reply but a success fails it, as does a submission that is lost or judged twice.
func burst(b *testing.B, s *site) {
	attempts := quick(b, scaled(2000))
	// The baseline has the machine to itself.
	bare := []float64{bareInserts(b, attempts), bareInserts(b, attempts)}
	last := s.count(b, `SELECT max(id) FROM judgements`)
	old := s.count(b, `SELECT count(*) FROM submissions WHERE problem = ?`, rejudged)
	must(b, s.call(adminID, "POST /problems/"+rejudged+"/rejudge", nil, nil))
	began := time.Now()
	sent := s.submitAll(b, min(burstUsers, s.users-1), attempts)
	rate := float64(len(sent)) / time.Since(began).Seconds()
	s.settle(b, sent)
	const since = ` FROM judgements WHERE id > ?`
	made, judged := s.count(b, `SELECT count(*)`+since, last), s.count(b, `SELECT count(DISTINCT submission_id)`+since+` AND is_current AND verdict != 'JE'`, last)
	if want := len(sent) + old; made != want || judged != want {
		b.Errorf("%d judgements gave %d submissions a verdict, want %d of each", made, judged, want)
	}
	bare = append(bare, bareInserts(b, attempts))
	slices.Sort(bare)
	reportRatio(b, "rows/s", rate, bare[1])
	b.ReportMetric(float64(len(sent)), "sent")
	b.ReportMetric(float64(old), "rejudged")
}
