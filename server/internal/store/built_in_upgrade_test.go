package store

import (
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/migrations"
)

func TestAnUpgradeMakesAPackageOfEveryRevisionOfABuiltIn(t *testing.T) {
	dir := t.TempDir()
	old, err := openPool(filepath.Join(dir, FileName), "", 1)
	must(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, old.sql, migrations.Files)
	must(t, err)
	must(t, errorOf(provider.UpTo(t.Context(), 25)))
	must(t, errorOf(old.sql.ExecContext(t.Context(), `
		INSERT INTO users (id, name, name_key, password_hash, admin, created_at) VALUES (1, 'u', 'u', '', 0, 1);
		INSERT INTO problems (slug, points, revision, stored) VALUES
			('a', 10, 6, 0), ('b', 10, 1, 1), ('b-2', 10, 2, 0), ('c', 10, 1, 0);
		INSERT INTO displaced_built_ins VALUES ('b', 'b-2');
		INSERT INTO definitions VALUES
			('a', 2, '{"override":{"time_ms":5,"statement":{"zh":"新\"题面"}}}'), ('a', 3, '{}'),
			('a', 6, '{"override":{"memory_mib":99}}'), ('b', 1, '{"package":{"slug":"b","limits":{"time_ms":7}}}'),
			('b-2', 2, '{"override":{"statement":{"en":"Ours."}}}');
		INSERT INTO added_tests VALUES ('a', 1, 4, NULL, 1, 1, 'x', '1', '1', 2, 0), ('a', 2, 5, NULL, 1, 1, 'y', '2', '2', 1, 1);
		INSERT INTO health_reports (problem, revision, created_at, failure) VALUES ('a', 5, 1, ''), ('c', 1, 1, '');`)))
	must(t, old.sql.Close())

	var library builtin.Library
	for _, slug := range []string{"a", "b", "c"} {
		library = append(library, problemtest.Make(slug, "time_ms = 2000\nmemory_mib = 64", problem.Function(problem.Spec{}),
			"statement.en.md", "Theirs.", "statement.zh.md", "原题面"))
	}
	db := open(t, dir)
	db.UseBuiltIns(library)
	q := db.Read(t.Context())

	type seen struct {
		slug, builtIn string
		limits        pack.Limits
		statement     phrase.Text
	}
	see := func(p *pack.Package) seen { return seen{p.Slug, p.BuiltIn, p.Limits, p.Statement} }
	limits, statement := pack.Limits{TimeMS: 2000, MemoryMiB: 64}, phrase.Text{En: "Theirs.", Zh: "原题面"}
	for _, c := range []struct {
		revision int64
		want     seen
		isDraft  bool
	}{
		{1, seen{"a", "a", limits, statement}, false},
		{2, seen{"a", "a", pack.Limits{TimeMS: 5, MemoryMiB: 64}, phrase.Text{En: "Theirs.", Zh: `新"题面`}}, false},
		{5, seen{"a", "a", limits, statement}, false},
		{6, seen{"a", "a", pack.Limits{TimeMS: 2000, MemoryMiB: 99}, statement}, true},
		{1, seen{"b", "", pack.Limits{TimeMS: 7}, phrase.Text{}}, false},
		{1, seen{"b-2", "b", limits, statement}, false},
		{2, seen{"b-2", "b", limits, phrase.Text{En: "Ours.", Zh: "原题面"}}, true},
		{1, seen{"c", "c", limits, statement}, true},
	} {
		definedIn, err := q.DefinedIn(c.want.slug, c.revision)
		must(t, err)
		p, err := q.Definition(c.want.slug, definedIn)
		must(t, err)
		if see(p) != c.want {
			t.Errorf("revision %d is %+v, want %+v", c.revision, see(p), c.want)
		}
		draft, _, err := q.Draft(c.want.slug)
		must(t, err)
		if c.isDraft && (see(&draft.Content.Package) != c.want || draft.PublishedVersion != draft.Version) {
			t.Errorf("the draft is %+v, want %+v", draft, c.want)
		}
	}

	added, err := q.AddedTests("a", 6)
	if err != nil || len(added) != 2 || added[0].Number != 2 || !added[0].Sample || added[1].Sample {
		t.Errorf("the added tests are %+v, %v", added, err)
	}
	if answered, err := q.AnsweredByReference("a"); err != nil || len(answered) != 2 {
		t.Errorf("the reference has answered %v, %v", answered, err)
	}
	for slug, outdated := range map[string]bool{"a": true, "c": false} {
		if health, err := q.Health(slug); err != nil || health.Outdated != outdated {
			t.Errorf("the health of %s is %+v, %v", slug, health, err)
		}
	}
	if err := db.Write(t.Context(), func(tx Tx) error { return tx.exec(`UPDATE definitions SET content = '{}'`) }); err == nil {
		t.Error("a revision can be changed")
	}
}
