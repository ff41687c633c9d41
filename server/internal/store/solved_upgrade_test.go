package store

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
)

func TestAnUpgradeMarksWhatTheRuleCallsSolved(t *testing.T) {
	dir := atSchema(t, 4, `
		INSERT INTO users VALUES (1, 'u', 'u', '', 0, 1);
		INSERT INTO problems (slug, points) VALUES ('a', 10), ('b', 10);
		INSERT INTO drafts (problem, version, published_version, changed_by, changed_at, content) VALUES
			('a', 1, 1, '', 1, '{"package": {"groups": [{}], "reference": {}, "checker": {}}}'),
			('b', 1, 1, '', 1, '{"package": {"groups": [{}], "reference": {}}}');
		CREATE TEMP TABLE results AS SELECT * FROM (VALUES (1, 'AC', 0, 0), (2, 'AC', 30, 100), (3, 'AC', 100, 100),
			(4, 'AC', 240, 100), (5, 'WA', 100, 100), (6, 'AC', 7, 0), (7, 'AC', -5, 100));
		INSERT INTO submissions SELECT column1, 1, 'a', 'go', 0, 1 FROM results;
		INSERT INTO judgements
			SELECT column1, column1, 1, 'a', 1, 1, '', column2, 1, 1, 1, 1, 0, 1, column3, column4 FROM results;
		INSERT INTO reports
			VALUES (4, '{"score": {"points": 240, "max_points": 100, "groups": [{"points": 210, "max_points": 70}]}}');`)

	type row struct {
		Verdict         judge.Verdict
		Score, MaxScore float64
		Solved          bool
	}
	q := open(t, dir).Read(t.Context())
	checked, err := all[string](q, `SELECT problem FROM jobs WHERE kind = 'health' AND priority = ?`, PriorityHealth)
	if err != nil || len(checked) != 1 || checked[0] != "a" {
		t.Errorf("health reports are queued for %q, %v", checked, err)
	}
	report, err := q.Report(4)
	if err != nil || report.Score.Points != 100 || report.Score.Groups[0].Points != 70 {
		t.Errorf("a stored report has %+v, %v", report.Score, err)
	}
	rows, err := all[row](q, `SELECT * FROM judgements ORDER BY id`)
	must(t, err)
	for i, score := range []float64{0, 30, 100, 100, 100, 7, 0} {
		got := rows[i]
		want := judge.Result{Verdict: got.Verdict, Points: score, MaxPoints: got.MaxScore}
		if got.Score != score || got.Solved != want.Solved() {
			t.Errorf("judgement %d became %+v", i+1, got)
		}
	}
}
