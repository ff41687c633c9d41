package practice

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// fixture is the rules over a real store, with a clock that the test sets.
type fixture struct {
	*Service
	t          *testing.T
	mei, admin access.Viewer
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func made(slug, en, zh, knownAs string, difficulty problem.Difficulty, tags ...string) *builtin.Problem {
	code := problem.Function(problem.Spec{Reference: func(n int) int { return n }})
	builtIn := problemtest.Make(slug, "signature = 'int same(int n)'", code)
	p := builtIn.Package()
	p.Title, p.Difficulty, p.Tags = phrase.Text{En: en, Zh: zh}, difficulty, tags
	if namesake := problems.All().Find(slug); namesake != nil {
		p.Lists = namesake.Package().Lists
	}
	if knownAs != "" {
		p.KnownAs = []string{knownAs}
	}
	return builtIn
}

func someProblems() builtin.Library {
	return builtin.Library{
		made("escape-a-large-maze", "Escape a Large Maze", "逃离大迷宫", "LeetCode 1036", problem.Hard, "graph"),
		made("sudoku-solver", "Sudoku Solver", "解数独", "LeetCode 37", problem.Hard, "sudoku"),
		made("3sum", "3Sum", "三数之和", "LeetCode 15", problem.Medium, "array", "two-pointers"),
		made("valid-sudoku", "Valid Sudoku", "有效的数独", "LeetCode 36", problem.Medium, "array", "sudoku"),
		made("poker-straight", "Poker Straight", "扑克牌顺子", "Nowcoder JZ61", problem.Easy, "array"),
		made("two-sum", "Two Sum", "两数之和", "LeetCode 1", problem.Easy, "array"),
		made("move-zeroes", "Move Zeroes", "移动零", "LeetCode 283", problem.Easy, "array", "two-pointers"),
		made("rotate-list", "Rotate List", "旋转链表", "LeetCode 61", problem.Medium),
	}
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	db := must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { must(0, db.Close()) })
	f := &fixture{t: t, admin: access.Operator(), Service: New(Parts{
		Store: db, Accounts: account.New(db, false), Ranking: ranking.New(db), Settings: setting.New(db), Logger: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})}
	f.serve(someProblems())
	user := store.User{Name: "Mei", NameKey: "mei"}
	f.write(func(tx store.Tx) error { return tx.AddUser(&user) })
	f.mei = access.Viewer{ID: user.ID, Name: user.Name}
	f.at("2026-03-02T12:00:00Z")
	return f
}

func (f *fixture) serve(problems builtin.Library) {
	j := must(judge.New(judge.Config{BuiltIns: problems}))
	f.t.Cleanup(j.Close)
	f.parts.Catalog = must(catalog.Open(f.t.Context(), f.parts.Store, nil, nil, j, problems))
}

func (f *fixture) write(change func(store.Tx) error) {
	must(0, f.parts.Store.WriteRelaxed(f.t.Context(), change))
}

func (f *fixture) at(moment string) {
	f.parts.Store.Clock().Set(must(time.Parse(time.RFC3339, moment)))
}

func (f *fixture) zone(name string) {
	f.write(func(tx store.Tx) error { return tx.SetSetting(setting.ZoneKey, name) })
}

func (f *fixture) hide(slug string) {
	f.write(func(tx store.Tx) error { return tx.SetHidden(slug, true) })
}

// submit has Mei send something now, and returns its id.
func (f *fixture) submit(slug, language string, verdict judge.Verdict) int64 {
	s := store.Submission{UserID: f.mei.ID, Problem: slug, Language: language, CreatedAt: store.Instant(f.now().UnixMilli())}
	f.write(func(tx store.Tx) error { return tx.AddSubmission(&s) })
	f.judge(s.ID, verdict)
	return s.ID
}

func (f *fixture) judge(id int64, verdict judge.Verdict) {
	f.write(func(tx store.Tx) error {
		before, _, err := tx.Summary(id)
		return tx.AddJudgement(must(before, err), 1, judge.Report{Verdict: verdict})
	})
}

func (f *fixture) solve(slug string) int64 { return f.submit(slug, "go", judge.Accepted) }

func (f *fixture) shelf() Shelf { return must(f.Shelf(f.t.Context(), f.mei)) }

func (f *fixture) diary() Diary { return must(f.shelf().Diary(f.t.Context())) }

func slugs(entries []*catalog.Entry) string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Slug
	}
	return strings.Join(names, " ")
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
