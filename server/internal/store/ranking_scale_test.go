package store

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gorm.io/gorm"
)

// crowd makes users with twenty judged submissions each to 60 problems, of which p0 is by far the most tried.
// The week and the month cover all of them, which is the worst case.
func crowd(t testing.TB, users int) *Store {
	t.Helper()
	s := open(t, t.TempDir())
	count := func(n int) string {
		return fmt.Sprintf("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) ", n)
	}
	must(t, s.Write(t.Context(), func(tx Tx) error {
		return errors.Join(tx.execAll(nil,
			count(60)+`INSERT INTO problems (slug, points) SELECT 'p' || (i - 1), 10 << (i % 3) FROM n`,
			count(users)+`INSERT INTO users (id, name, name_key, password_hash, admin, created_at) SELECT i, 'u' || i, 'u' || i, '', 0, 1 FROM n`,
			count(20*users)+fmt.Sprintf(`INSERT INTO submissions (id, user_id, problem, language, fresh_seed, created_at)
				SELECT i, 1 + i %% %d, 'p' || max(0, i * i %% 1000003 %% 70 - 10), 'python', 1, i * 30000 FROM n`, users),
			`INSERT INTO judgements (submission_id, user_id, problem, is_current, revision, tests_digest, verdict, tests_passed, tests_total, time_ns, memory_kb, created_at)
				SELECT id, user_id, problem, 1, 1, '', iif(id * id % 1000033 % 3, 'WA', 'AC'), 1, 1, id * id % 999983, id % 7, id FROM submissions`,
			count(100)+`INSERT INTO dailies SELECT i, i, 'p' || (i % 60), i * 86400000, (i + 1) * 86400000 FROM n`,
			`INSERT INTO periods VALUES ('week', 0, 1 << 60), ('month', 0, 1 << 60)`,
		), tx.RebuildRankings())
	}))
	return s
}

// practiceReads are what each page asks of the store, for a user.
func practiceReads() []struct {
	page string
	read func(q Queries, user int64) error
} {
	leaderboard := func(period string, offset func(user int64) int64) func(Queries, int64) error {
		return func(q Queries, user int64) error {
			return errors.Join(errorOf(q.PeriodScores(period, offset(user), 51)), errorOf(q.Scorers(period)), errorOfLookup(q.PeriodScore(period, user)))
		}
	}
	top, board := func(int64) int64 { return 0 }, BestBoard{Problem: "p0", Language: "python", ByMemory: true}
	return []struct {
		page string
		read func(q Queries, user int64) error
	}{
		{"problem list", func(q Queries, user int64) error {
			return errors.Join(errorOf(q.Problems(user)), errorOf(q.LatestProblems(user, 200)), errorOf(q.Dailies(user)))
		}},
		{"profile", func(q Queries, user int64) error {
			return errors.Join(errorOf(q.Problems(user)), errorOf(q.ListedSolves(user)), errorOf(q.SolvedByLanguage(user)),
				errorOfLookup(q.PeriodScore(AllTime, user)), errorOf(q.ActiveQuarters(user, 0)), errorOf(q.Dailies(user)))
		}},
		{"leaderboard", leaderboard(AllTime, top)},
		{"week", leaderboard("week", top)},
		{"deep page", leaderboard(AllTime, func(user int64) int64 { return user * 9 / 10 })},
		{"problem's board", func(q Queries, user int64) error {
			return errors.Join(errorOf(q.BoardLanguages("p0", user)), errorOf(q.BestPlaces(board, 0, 51)), errorOfLookup(q.BestPlace(board, user)))
		}},
	}
}

func TestPracticeScansNothingThatGrows(t *testing.T) {
	s := crowd(t, 10)
	type query struct {
		sql  string
		args []any
	}
	var asked []query
	must(t, s.readers.orm.Callback().Row().After("gorm:row").Register("note", func(db *gorm.DB) {
		asked = append(asked, query{db.Statement.SQL.String(), db.Statement.Vars})
	}))
	q := s.Read(t.Context())
	for _, page := range practiceReads() {
		must(t, page.read(q, 7))
	}
	// These two run with each accepted judgement.
	must(t, errorOf(all[bestRow](q, computeBests(`user_id = ? AND problem = ?`), 7, "p0")))
	must(t, errorOf(all[scoreRow](q, computeScores(`user_id = ?`), 7)))
	slow := regexp.MustCompile(`SCAN (a|s|j|users|submissions|judgements|standings|scores|bests|activity|stretches)\b|AUTOMATIC|judgements_by_revision|\(period=\?\)`)
	for _, one := range asked {
		steps, err := all[struct{ Detail string }](q, "EXPLAIN QUERY PLAN "+one.sql, one.args...)
		must(t, err)
		if plan := strings.ReplaceAll(fmt.Sprint(steps), "} {", "\n"); slow.MatchString(plan) {
			t.Errorf("%s\nis read by:\n%s", one.sql, plan)
		}
	}
}

// BenchmarkPractice reads each page at 100,000 and at 1,000,000 submissions, for users from all over the ranking.
func BenchmarkPractice(b *testing.B) {
	sizes := []int64{5_000, 50_000}
	stores := []*Store{crowd(b, int(sizes[0])), crowd(b, int(sizes[1]))}
	for _, page := range practiceReads() {
		for i, users := range sizes {
			b.Run(fmt.Sprintf("%s/%d users", page.page, users), func(b *testing.B) {
				for user := int64(0); b.Loop(); user = (user + 7919) % users {
					must(b, page.read(stores[i].Read(b.Context()), user+1))
				}
			})
		}
	}
}
