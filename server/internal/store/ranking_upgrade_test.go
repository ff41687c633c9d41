package store

import (
	"errors"
	"strings"
	"testing"
)

func TestAnUpgradeFillsTheBoardsAsARebuildWould(t *testing.T) {
	dir := atSchema(t, 4, `
		INSERT INTO users VALUES (1, 'u', 'u', '', 0, 1), (2, 'v', 'v', '', 0, 1);
		INSERT INTO problems (slug, points, judged, accepted, solvers) VALUES ('a', 10, 4, 3, 2);
		INSERT INTO submissions VALUES (1, 1, 'a', 'go', 0, 1), (2, 2, 'a', 'go', 0, 2), (3, 2, 'a', 'go', 0, 3), (4, 1, 'a', 'go', 0, 1000000);
		INSERT INTO judgements SELECT id, id, user_id, problem, 1, 1, '', iif(id = 1, 'WA', 'AC'), 1, 1, 9 - id, id, 0, id, 0, 0 FROM submissions;
		INSERT INTO standings VALUES (1, 'a', 4), (2, 'a', 2);
		INSERT INTO scores VALUES (1, 10, 1, 4), (2, 10, 1, 2);`)

	must(t, open(t, dir).Write(t.Context(), func(tx Tx) error {
		upgraded, upgradedErr := storedRankings(tx.Queries)
		rebuildErr := rebuild(tx)
		rebuilt, err := storedRankings(tx.Queries)
		if upgraded != rebuilt || !strings.HasPrefix(upgraded, "scorers 2\n") {
			t.Errorf("upgraded:\n%srebuilt:\n%s", upgraded, rebuilt)
		}
		return errors.Join(upgradedErr, rebuildErr, err)
	}))
}
