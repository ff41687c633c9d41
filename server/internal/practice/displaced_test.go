package practice

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func TestBuiltInListsGiveWayToWhatTheSiteHadFirst(t *testing.T) {
	f := newFixture(t)
	own := store.StudyList{ID: "first-steps", Chapters: []store.StudyChapter{{Problems: []string{"3sum"}}}}
	f.write(func(tx store.Tx) error { return tx.PutStudyList(own) })
	f.write(func(tx store.Tx) error {
		_, err := tx.AddStoredProblem("climbing-stairs", 0)
		return err
	})
	f.serve(append(someProblems(), made("climbing-stairs", "Climbing Stairs", "爬楼梯", "", problem.Easy)))

	expect(t, "the site's list", slugs(must(f.shelf().List(t.Context(), "first-steps")).entries()), "3sum")
	expect(t, "its draft", strings.Join(must(f.DraftOf(t.Context(), f.admin, "first-steps")).Lines, ","), "3sum")
	expect(t, "the build's list", slugs(must(f.shelf().List(t.Context(), "first-steps-2")).entries()),
		"move-zeroes two-sum poker-straight valid-sudoku climbing-stairs-2")
}
