package misconception

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
)

// bench does the steps as the workers would. An input is a word, and a mistake is a letter: it fails the words that have it.
type bench struct {
	state
	mistakes, owns []string
	runs           int
}

func (b *bench) submit(mistakes, own string) {
	b.subjects = append(b.subjects, subject{SubmissionID: int64(len(b.subjects))})
	b.mistakes, b.owns = append(b.mistakes, mistakes), append(b.owns, own)
}

// complete returns the number of runs that it took.
func (b *bench) complete(t *testing.T) int {
	t.Helper()
	b.runs = 0
	for range 100 {
		next := nextStep(b.subjects, b.pool)
		if next.isLast() {
			return b.runs
		}
		if next.pool != nil {
			b.pool = next.pool
		}
		for _, s := range next.search {
			found := &survey{Results: map[string]result{}}
			if own := b.owns[s.SubmissionID]; own != "" {
				found.Own = &judge.Test{Input: own}
			}
			b.subjects[s.SubmissionID].Survey = found
		}
		for _, r := range next.runs {
			if b.runs++; b.runs%7 == 0 {
				clusters(b.subjects, b.pool) // A teacher may look at any moment.
			}
			for _, c := range r.cases {
				if r.Survey.Results[c.Input] = (result{Verdict: judge.Accepted}); strings.ContainsAny(c.Input, b.mistakes[r.SubmissionID]) {
					r.Survey.Results[c.Input] = result{Verdict: judge.WrongAnswer}
				}
			}
		}
	}
	t.Fatal("the work does not end")
	return 0
}

func (b *bench) expect(t *testing.T, want string) {
	t.Helper()
	found, unexplained := clusters(b.subjects, b.pool)
	var lines []string
	for _, c := range found {
		line := fmt.Sprint(len(c.members), " on")
		for _, test := range c.cases {
			line += " " + test.Input
		}
		lines = append(lines, fmt.Sprintf("%s +%d", line, c.outsiders))
	}
	if got := fmt.Sprintf("%s; %d unexplained", strings.Join(lines, ", "), len(unexplained)); got != want {
		t.Errorf("the map is %q, want %q", got, want)
	}
}

func TestGroupsFollowTheMistakeAndNotTheInput(t *testing.T) {
	var b bench
	for _, s := range [][2]string{{"a", "a123"}, {"b", "b1"}, {"a", "a1"}, {"ab", "b1"}, {"a", "a22"}, {"b", "b7"}, {"z", ""}, {"c", "ac"}} {
		b.submit(s[0], s[1])
	}
	if runs := b.complete(t); runs != len(b.subjects) {
		t.Errorf("the first look took %d runs, want one for each", runs)
	}
	b.expect(t, "3 on a1 +1, 2 on b1 +1, 1 on ac +4, 1 on b1 a1 +0; 1 unexplained")
}

func TestOnlyANewMistakeCostsARunOfEveryone(t *testing.T) {
	var b bench
	for range 30 {
		b.submit("a", "a1")
	}
	b.complete(t)
	for _, c := range []struct {
		mistakes, own string
		runs          int
	}{{"a", "a1", 1}, {"a", "a2", 2}, {"a", "a2", 1}, {"ab", "b1", 34}} {
		b.submit(c.mistakes, c.own)
		if runs, again := b.complete(t), b.complete(t); runs != c.runs || again != 0 {
			t.Errorf("%v took %d runs, and a second look %d", c, runs, again)
		}
	}
	b.expect(t, "33 on a1 +1, 1 on b1 +0; 0 unexplained")
}

func TestAFullPoolStillShowsEachMistake(t *testing.T) {
	var b bench
	for i := range 2 * (maxPool + 5) {
		letter := string(rune('一' + i/2))
		b.submit(letter, letter)
	}
	b.complete(t)
	found, unexplained := clusters(b.subjects, b.pool)
	if len(b.pool) != maxPool || len(found) != maxPool+5 || len(unexplained) > 0 {
		t.Errorf("a pool of %d gives %d groups, and %d are unexplained", len(b.pool), len(found), len(unexplained))
	}
}

func TestMistakesAreKeptTogetherAndApartInAnyOrder(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		var b bench
		for range 1 + r.IntN(60) {
			letter := string(rune('a' + r.IntN(8)))
			if b.submit(letter, letter+fmt.Sprint(r.IntN(1000))); r.IntN(4) == 0 {
				b.complete(t)
			}
		}
		b.complete(t)
		found, unexplained := clusters(b.subjects, b.pool)
		if kinds := slices.Compact(slices.Sorted(slices.Values(b.mistakes))); len(found) != len(kinds) || len(unexplained) > 0 {
			t.Fatalf("seed %d: %d mistakes give %d groups, and %d are unexplained", seed, len(kinds), len(found), len(unexplained))
		}
		for _, c := range found {
			if slices.ContainsFunc(c.members, func(s subject) bool { return b.mistakes[s.SubmissionID] != c.cases[0].Input[:1] }) {
				t.Fatalf("seed %d: the group of %s has another mistake", seed, c.cases[0].Input)
			}
		}
	}
}
