// Package similarity shows a class's staff which solutions are alike. That is a hint, and never proof.
//
// Nothing is stored or sent anywhere: a class's solutions are compared anew at each look.
package similarity

import (
	"context"
	"slices"

	"golang.org/x/sync/semaphore"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	catalog *catalog.Service
	courses *classroom.Service
	// turn keeps comparisons to one core.
	turn *semaphore.Weighted
}

// New makes the service.
func New(db *store.Store, problems *catalog.Service, courses *classroom.Service) *Service {
	return &Service{store: db, catalog: problems, courses: courses, turn: semaphore.NewWeighted(1)}
}

// Doubt is why a likeness to a solution would say nothing.
type Doubt string

// The doubts.
const (
	TooShort Doubt = "too_short"
	// TooCommon is for a solution that has little besides what much of the class has.
	TooCommon Doubt = "too_common"
)

// Solution is a submission that was compared.
type Solution struct {
	classroom.Submission
	// Doubt is empty if a likeness would be worth a look.
	Doubt Doubt
	// Cut says that only the first MaxSourceBytes were compared.
	Cut bool
}

// Pair is two students' solutions.
type Pair struct {
	Left, Right Solution
	// Score is the share, from 0 to 1, of the lesser one's fingerprints that both have, with the common ones discounted.
	Score float64
}

// Report compares, for each student, the submission that gives their grade.
type Report struct {
	classroom.Work
	Compared int
	// Pairs has the most alike first. None of its solutions is among the Doubtful.
	Pairs    []Pair
	Doubtful []Solution
}

// Report is for the class's staff, and is refused while they compete on the problem.
func (s *Service) Report(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, slug string) (report Report, err error) {
	if report.Work, err = s.courses.Work(ctx, viewer, classID, assignmentID, slug); err != nil {
		return Report{}, err
	}
	err = s.index(ctx, viewer, report.Work, nil, func(c corpus, solutions []Solution) {
		for _, l := range c.links() {
			report.Pairs = append(report.Pairs, Pair{Left: solutions[l.left], Right: solutions[l.right], Score: l.score})
		}
		report.Compared = len(solutions)
		report.Doubtful = slices.DeleteFunc(solutions, func(one Solution) bool { return one.Doubt == "" })
	})
	return report, err
}

// Comparison is a pair with its code.
type Comparison struct {
	classroom.Work
	Pair
	LeftLines, RightLines []Line
}

// Compare marks what two students' submissions share. It takes any that count for the assignment, so its address outlasts a new grade.
func (s *Service) Compare(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, slug string, leftID, rightID int64) (Comparison, error) {
	work, err := s.courses.Work(ctx, viewer, classID, assignmentID, slug)
	if err != nil {
		return Comparison{}, err
	}
	var chosen []classroom.Submission
	for _, id := range []int64{leftID, rightID} {
		at := slices.IndexFunc(work.Submissions, func(sent classroom.Submission) bool { return sent.ID == id })
		if at < 0 {
			return Comparison{}, refusal.New(refusal.NotFound, "submission %d does not count for this problem of the assignment", "提交 %d 不计入这份作业的这道题", id)
		}
		chosen = append(chosen, work.Submissions[at])
	}
	if chosen[0].Student.UserID == chosen[1].Student.UserID {
		return Comparison{}, refusal.New(refusal.Invalid, "both submissions are by one student; choose two students", "两份提交来自同一名学生；请选择两名学生")
	}
	comparison := Comparison{Work: work}
	err = s.index(ctx, viewer, work, chosen, func(c corpus, solutions []Solution) {
		left, right := c.documents[0], c.documents[1]
		passages := c.passages(left, right)
		comparison.Pair = Pair{Left: solutions[0], Right: solutions[1], Score: c.scores(0)[1]}
		comparison.LeftLines = left.marked(passages, func(p passage) int { return p.left })
		comparison.RightLines = right.marked(passages, func(p passage) int { return p.right })
	})
	return comparison, err
}

// index reads the chosen submissions, and after them the graded one of every other student.
func (s *Service) index(ctx context.Context, viewer access.Viewer, work classroom.Work, chosen []classroom.Submission, use func(corpus, []Solution)) error {
	entry, err := s.catalog.Problem(ctx, viewer, work.Problem.Slug)
	if err != nil {
		return err
	}
	if err := work.Problem.RequireCode(); err != nil {
		return err
	}
	if err := s.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.turn.Release(1)

	others := slices.DeleteFunc(slices.Clone(work.Submissions), func(sent classroom.Submission) bool {
		return !sent.Graded || slices.ContainsFunc(chosen, func(c classroom.Submission) bool { return c.Student.UserID == sent.Student.UserID })
	})
	r := newReader(func(language string) string {
		stub, _ := judge.Stub(language, entry.Problem)
		return stub
	})
	var documents []document
	var solutions []Solution
	for _, sent := range slices.Concat(chosen, others) {
		row, err := s.store.Read(ctx).Submission(sent.ID)
		if err != nil {
			return err
		}
		documents = append(documents, r.read(row.Solution()))
		solutions = append(solutions, Solution{Submission: sent, Cut: len(row.Source) > MaxSourceBytes})
	}
	c := newCorpus(documents)
	for i := range solutions {
		solutions[i].Doubt = c.doubt(i)
	}
	use(c, solutions)
	return nil
}
