package scale

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	adminID = 1
	year    = 365 * 24 * time.Hour
	// rejudged is the problem whose submissions are judged again during the burst.
	rejudged = "climbing-stairs"
)

type size struct {
	users, submissions int
	// toRejudge is how many of the submissions are to the problem rejudged.
	toRejudge int
}

// history is a filled data folder.
type history struct {
	size
	dir string
	// authors has the user of each submission, so that drawing from it favours those who are active, as traffic does.
	authors []int
}

func nameOf(user int) string    { return fmt.Sprint("learner", user) }
func sessionOf(user int) string { return fmt.Sprint("session-of-", user) }
func tokenOf(user int) string   { return fmt.Sprint("token-of-", user) }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// attempt is a filed solution with the verdict that it earns.
type attempt struct {
	problem, language, source string
	verdict                   judge.Verdict
}

// attemptsAt lists a problem's filed solutions that are right or wrong.
func attemptsAt(t testing.TB, p *problem.Problem) (right, wrong []attempt) {
	languages := map[string]string{".py": "python", ".cpp": "cpp", ".go": "go"}
	for _, s := range p.Filed {
		switch language := languages[filepath.Ext(s.Name)]; {
		case language == "":
		case s.Folder == problem.FiledAccepted:
			right = append(right, attempt{p.Slug, language, s.Source, judge.Accepted})
		case s.Folder == problem.FiledWrongAnswer:
			wrong = append(wrong, attempt{p.Slug, language, s.Source, judge.WrongAnswer})
		}
	}
	if len(right) == 0 || len(wrong) == 0 {
		t.Fatalf("%s has %d right and %d wrong solutions", p.Slug, len(right), len(wrong))
	}
	return right, wrong
}

func inLanguage(language string, attempts []attempt) []attempt {
	return slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool { return a.language != language })
}

// lottery draws an index in proportion to its weight.
type lottery []float64

func newLottery(n int, weight func(int) float64) lottery {
	sums, total := make(lottery, n), 0.0
	for i := range sums {
		total += weight(i)
		sums[i] = total
	}
	return sums
}

func (l lottery) draw(r *rand.Rand) int {
	i, _ := slices.BinarySearch(l, r.Float64()*l[len(l)-1])
	return i
}

// fill writes a year of a site's life. It goes past the store, whose durable writes would take an hour, and then has the store rank it.
func fill(t testing.TB, s size) history {
	h := history{size: s, dir: t.TempDir()}
	inStore(t, h.dir, func(tx store.Tx) error {
		for _, p := range problems.All().Loaded() {
			if _, err := tx.AddBuiltIn(p.Slug, p.Slug, ranking.Points(p.Difficulty)); err != nil {
				return err
			}
		}
		return nil
	})
	db, err := sql.Open("sqlite3", filepath.Join(h.dir, store.FileName)+"?_journal_mode=OFF&_synchronous=OFF&_cache_size=-1000000")
	must(t, err)
	tx, err := db.BeginTx(t.Context(), nil)
	must(t, err)
	addUsers(t, tx, s.users)
	h.authors = addSubmissions(t, tx, s)
	must(t, tx.Commit())
	must(t, db.Close())
	filled, err := store.Open(t.Context(), h.dir)
	must(t, err)
	must(t, ranking.New(filled).Rebuild(t.Context(), access.Operator()))
	must(t, filled.Close())
	return h
}

func inStore(t testing.TB, dir string, change func(store.Tx) error) {
	db, err := store.Open(t.Context(), dir)
	must(t, err)
	must(t, db.Write(t.Context(), change))
	must(t, db.Close())
}

func inserter(t testing.TB, tx *sql.Tx, table, columns string) func(values ...any) {
	statement, err := tx.PrepareContext(t.Context(),
		fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", table, columns, strings.Repeat(", ?", strings.Count(columns, ","))))
	must(t, err)
	return func(values ...any) {
		// A context would cost a goroutine for each row.
		if _, err := statement.Exec(values...); err != nil {
			t.Fatal(err)
		}
	}
}

func addUsers(t testing.TB, tx *sql.Tx, users int) {
	addUser := inserter(t, tx, "users", "id, name, name_key, password_hash, admin, created_at")
	addSession := inserter(t, tx, "sessions", "secret_hash, user_id, expires_at")
	addToken := inserter(t, tx, "tokens", "user_id, secret_hash, hint, label, created_at, last_used_at")
	now := store.Now()
	for user := 1; user <= users; user++ {
		addUser(user, nameOf(user), nameOf(user), strings.Repeat("x", 97), user == adminID, now.Add(-year))
		addSession(store.Hash(sessionOf(user)), user, now.Add(24*time.Hour))
		addToken(user, store.Hash(tokenOf(user)), "", "", now, now)
	}
}

// addSubmissions has users come in sittings, each of which tries a problem until it is solved or given up.
// A user's activity is log-normal, and a problem's popularity follows Zipf's law.
func addSubmissions(t testing.TB, tx *sql.Tx, s size) (authors []int) {
	r := rand.New(rand.NewPCG(1, 2))
	var right, wrong [][]attempt
	var apart []attempt
	for _, p := range problems.All().Loaded() {
		if good, bad := attemptsAt(t, p); p.Slug == rejudged {
			apart = inLanguage("python", slices.Concat(good, bad))
		} else {
			right, wrong = append(right, good), append(wrong, bad)
		}
	}
	users := newLottery(s.users, func(int) float64 { return math.Exp(1.2 * min(r.NormFloat64(), 3)) })
	popular := newLottery(len(right), func(i int) float64 { return 1 / float64(i+3) })
	record := recorder(t, tx, r, s.submissions)
	var user, slug int
	for id := 1; id <= s.submissions; id++ {
		if user == 0 {
			user, slug = 1+users.draw(r), popular.draw(r)
		}
		choices := wrong[slug]
		switch {
		case id%(s.submissions/s.toRejudge) == 0:
			choices = apart
		case r.Float64() < 0.4:
			choices = right[slug]
		}
		sent := choices[r.IntN(len(choices))]
		record(id, user, sent)
		if authors = append(authors, user); sent.verdict == judge.Accepted || r.Float64() < 0.2 {
			user = 0
		}
	}
	return authors
}

// recorder returns what writes a submission with its source, its judgement and its report.
func recorder(t testing.TB, tx *sql.Tx, r *rand.Rand, total int) func(id, user int, sent attempt) {
	addSubmission := inserter(t, tx, "submissions", "id, user_id, problem, language, fresh_seed, created_at")
	addSource := inserter(t, tx, "sources", "submission_id, source")
	addJudgement := inserter(t, tx, "judgements",
		"id, submission_id, user_id, problem, is_current, revision, "+
			"solved, verdict, tests_passed, tests_total, time_ns, memory_kb, created_at")
	addReport := inserter(t, tx, "reports", "judgement_id, report")
	reports := map[judge.Verdict]string{}
	for _, verdict := range []judge.Verdict{judge.Accepted, judge.WrongAnswer} {
		text, err := json.Marshal(reportOf(r, verdict))
		must(t, err)
		reports[verdict] = string(text)
	}
	start := store.Now().Add(-year)
	return func(id, user int, sent attempt) {
		at, report := int64(start.Add(year/time.Duration(total)*time.Duration(id))), reportOf(r, sent.verdict)
		addSubmission(id, user, sent.problem, sent.language, r.Int64()|1, at)
		addSource(id, sent.source)
		addJudgement(id, id, user, sent.problem, true, 1,
			judge.Result{Verdict: sent.verdict}.Solved(), string(sent.verdict), report.TestsPassed, report.TestsTotal,
			int64(report.Time), report.MemoryKB, at)
		addReport(id, reports[sent.verdict])
	}
}

func reportOf(r *rand.Rand, verdict judge.Verdict) judge.Report {
	report := judge.Report{
		Verdict: verdict, TestsPassed: 60, TestsTotal: 60, TestsDigest: "0123456789abcdef",
		Time: time.Duration(20e6 * math.Exp(r.NormFloat64())), MemoryKB: 8000 + r.Int64N(8000),
	}
	if verdict != judge.Accepted {
		report.TestsPassed = r.IntN(60)
		report.Failure = &judge.Case{Name: "random-7", Origin: judge.FromGenerator, Verdict: verdict, Input: strings.Repeat("12345,", 20), Expected: "7", Actual: "8"}
	}
	return report
}
