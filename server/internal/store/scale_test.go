package store

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gorm.io/gorm"
)

// fill makes users with judged submissions to 60 problems, of which p0 is by far the most tried.
// The week and the month cover all of them, which is the worst case.
func fill(t testing.TB, s *Store, users, submissions int) {
	t.Helper()
	count := func(n int) string {
		return fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) ", n)
	}
	must(t, s.Write(t.Context(), func(tx Tx) error {
		return errors.Join(tx.execAll(nil,
			count(60)+`INSERT INTO problems (slug, points) SELECT 'p' || (i - 1), 10 << (i % 3) FROM n`,
			count(users)+`INSERT INTO users (id, name, name_key, password_hash, admin, created_at) SELECT i, 'u' || i, 'u' || i, '', 0, 1 FROM n`,
			count(submissions)+fmt.Sprintf(`INSERT INTO submissions (id, user_id, problem, language, fresh_seed, created_at)
				SELECT i, 1 + i %% %d, 'p' || max(0, i * i %% 1000003 %% 70 - 10), 'python', 1, i * 30000 FROM n`, users),
			`INSERT INTO sources SELECT id, 'pass' FROM submissions`,
			`INSERT INTO judgements (submission_id, user_id, problem, is_current, revision, verdict, tests_passed, tests_total, time_ns, memory_kb, created_at)
				SELECT id, user_id, problem, 1, 1, iif(id * id % 1000033 % 3, 'WA', 'AC'), 1, 1, id * id % 999983, id % 7, id FROM submissions`,
			`UPDATE judgements SET solved = verdict = 'AC'`,
			count(100)+`INSERT INTO dailies SELECT i, i, 'p' || (i % 60), i * 86400000, (i + 1) * 86400000 FROM n`,
			`INSERT INTO periods VALUES ('week', 0, 1 << 60), ('month', 0, 1 << 60)`,
		), rebuild(tx))
	}))
}

func errorOf[T any](_ T, err error) error { return err }

func errorOfLookup[T any](_ T, _ bool, err error) error { return err }

type pageRead struct {
	name string
	read func(Queries) error
}

func pageReads() []pageRead {
	return []pageRead{
		{"problem list", func(q Queries) error { return errorOf(q.Problems(7)) }},
		{"problem", func(q Queries) error { return errorOf(q.Problem(7, "p1")) }},
		{"submission", func(q Queries) error { return errorOfLookup(q.Summary(50)) }},
		{"own submissions", func(q Queries) error { return errorOf(q.Summaries(SummaryFilter{UserID: 7}, 0, 51)) }},
		{"own submissions to a problem", func(q Queries) error { return errorOf(q.Summaries(SummaryFilter{UserID: 7, Problem: "p1"}, 0, 51)) }},
		{"submissions to a problem", func(q Queries) error { return errorOf(q.Summaries(SummaryFilter{Problem: "p1"}, 90_000, 51)) }},
		{"all submissions", func(q Queries) error { return errorOf(q.Summaries(SummaryFilter{}, 90_000, 51)) }},
		{"next job", func(q Queries) error { return errorOf(q.WaitingJobs(JobFilter{}, 1)) }},
		{"next to stress", func(q Queries) error { return errorOfLookup(q.NextStressTarget(5)) }},
	}
}

// requirePlans fails on each query that read makes whose plan matches slow.
func requirePlans(t *testing.T, s *Store, slow *regexp.Regexp, read func(Queries)) {
	t.Helper()
	type query struct {
		sql  string
		args []any
	}
	var asked []query
	must(t, s.readers.orm.Callback().Query().After("gorm:query").Register("note", func(db *gorm.DB) {
		asked = append(asked, query{db.Statement.SQL.String(), db.Statement.Vars})
	}))
	q := s.Read(t.Context())
	if read(q); len(asked) == 0 {
		t.Fatal("no query was seen")
	}
	for _, one := range asked {
		steps, err := all[struct{ Detail string }](q, "EXPLAIN QUERY PLAN "+one.sql, one.args...)
		must(t, err)
		var plan strings.Builder
		for _, step := range steps {
			plan.WriteString(step.Detail + "\n")
		}
		if plan.Len() == 0 || slow.MatchString(plan.String()) {
			t.Errorf("%s\nis read by:\n%s", one.sql, plan.String())
		}
	}
}

// A scan that is in index order stops at its limit; any other scan, or a sort, of a growing table would slow with size.
func TestPagesReadThroughIndexes(t *testing.T) {
	s := open(t, t.TempDir())
	fill(t, s, 10, 100)
	slow := regexp.MustCompile(`(?m)^SCAN (s|j|jobs|users|submissions|judgements|standings|scores|ahead)$|TEMP B-TREE|AUTOMATIC`)
	requirePlans(t, s, slow, func(q Queries) {
		for _, page := range pageReads() {
			must(t, page.read(q))
		}
	})
}

// BenchmarkPages reads what pages show at two sizes, to be compared.
func BenchmarkPages(b *testing.B) {
	for _, submissions := range []int{100_000, 1_000_000} {
		s := open(b, b.TempDir())
		fill(b, s, submissions/20, submissions)
		for _, page := range pageReads() {
			b.Run(fmt.Sprintf("%s/%d", page.name, submissions), func(b *testing.B) {
				for b.Loop() {
					must(b, page.read(s.Read(b.Context())))
				}
			})
		}
	}
}
