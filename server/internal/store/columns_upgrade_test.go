package store

import "testing"

func TestAnUpgradeDropsUnreadColumnsAndKeepsTheirRows(t *testing.T) {
	q := open(t, atSchema(t, 14, `
		INSERT INTO users VALUES (1, 'u', 'u', '', 0, 1, 0, 0);
		INSERT INTO problems (slug, points) VALUES ('a', 10);
		INSERT INTO submissions VALUES (1, 1, 'a', 'go', 0, 2);
		INSERT INTO judgements VALUES (1, 1, 1, 'a', 1, 1, 'digest', 'WA', 3, 4, 1, 1, 0, 3, 0, 0, 0);
		INSERT INTO reports VALUES (1, '{"verdict": "WA", "tests_digest": "digest"}');
		INSERT INTO jobs (kind, priority, problem, submission_id, claim_token, claim_expires_at, attempts)
			VALUES ('judge', 0, 'a', 1, 'held', 99, 2);`)).Read(t.Context())

	for query, want := range map[string]string{
		`SELECT concat_ws(' ', verdict, tests_passed, tests_total) FROM judgements`:              "WA 3 4",
		`SELECT report ->> 'tests_digest' FROM reports`:                                          "digest",
		`SELECT concat_ws(' ', claim_token, attempts) FROM jobs WHERE kind = 'judge'`:            "held 2",
		`SELECT count(*) || '' FROM pragma_table_info('jobs') WHERE name = 'claim_expires_at'`:   "0",
		`SELECT count(*) || '' FROM pragma_table_info('judgements') WHERE name = 'tests_digest'`: "0",
	} {
		if got, err := single[string](q, query); got != want || err != nil {
			t.Errorf("%s gives %q (%v), want %q", query, got, err, want)
		}
	}
}
