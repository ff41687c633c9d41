package store

import (
	"slices"
	"testing"
)

func TestAnUpgradeKeepsContestResultsAndFindsFormerStudents(t *testing.T) {
	// Contest 1 has ended, and 2 has not. Practice has since overturned the solve in 1.
	// One user was disabled during it, and one afterwards.
	dir := atSchema(t, 14, `
		INSERT INTO users VALUES (1, 'cs-1', 'cs-1', '', 0, 1, 0, 0), (2, 'disabled', 'disabled', '', 0, 1, 0, 1),
			(3, 'virtual', 'virtual', '', 0, 1, 1, 0), (4, 'disqualified', 'disqualified', '', 0, 1, 0, 1);
		INSERT INTO audit_log VALUES (1, '', 'user', '', '{"en":"disabled the account disqualified"}', 5),
			(2, '', 'user', '', '{"en":"disabled the account disabled"}', 15);
		INSERT INTO problems (slug, points) VALUES ('a', 10);
		INSERT INTO contests VALUES (1, 3, '', '', 'icpc', 20, 0, 'UTC', 1, 9, 0, 0, 1, 1),
			(2, 3, '', '', 'icpc', 20, 0, 'UTC', 1, 1 << 60, 0, 0, 0, 1);
		INSERT INTO contestants VALUES (1, 1, 0, 0), (1, 2, 0, 0), (1, 3, 10, 18), (1, 4, 0, 0), (2, 1, 0, 0), (2, 2, 0, 0);
		INSERT INTO submissions VALUES (1, 1, 'a', 'go', 0, 2);
		INSERT INTO judgements VALUES (1, 1, 1, 'a', 0, 1, '', 'AC', 1, 1, 1, 1, 0, 3, 0, 0, 0),
			(2, 1, 1, 'a', 1, 2, '', 'WA', 1, 2, 1, 1, 0, 20, 0, 0, 0);
		INSERT INTO contest_submissions VALUES (1, 1, 1, 'a', 0, 2, 'AC', 'null', 0, 3, 1);
		INSERT INTO classes (id, teacher_id, name, term, zone, code, archived, created_at) VALUES (1, 3, '', '', 'UTC', '', 0, 1);
		INSERT INTO roster_accounts VALUES (1, 3, 'Mei');
		INSERT INTO class_stays VALUES (1, 1, 1, 2, 0), (1, 1, 3, 4, 0);`)

	q := open(t, dir).Read(t.Context())
	for id, want := range map[int64][]Contestant{
		1: {{UserID: 1, Name: "cs-1"}, {UserID: 2, Name: "disabled"}},
		2: {{UserID: 1, Name: "cs-1"}},
	} {
		if got, err := q.Contestants(id); !slices.Equal(got, want) {
			t.Errorf("contest %d has %v (%v), want %v", id, got, err, want)
		}
	}
	if sent, err := q.ContestSummaries(1, 0, "", 0, 9); len(sent) != 1 || sent[0].Verdict != "AC" {
		t.Errorf("the contest lists %+v (%v), want its own verdict", sent, err)
	}
	if former, err := q.FormerStudents(1); len(former) != 1 || former[0].User != "cs-1" || former[0].FullName != "Mei" {
		t.Errorf("the former students are %+v (%v), want Mei", former, err)
	}
}
