package classroom

import (
	"context"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
)

// Homework is an assignment as its problem's page mentions it.
type Homework struct {
	ClassID, ID int64
	Title       string
	// DueAt is the student's own.
	DueAt time.Time
}

// Homework lists the assignments for which the viewer's submission to a problem would count now.
func (s *Service) Homework(ctx context.Context, viewer access.Viewer, slug string) (found []Homework, err error) {
	if !viewer.SignedIn() {
		return nil, nil
	}
	rows, err := s.store.Read(ctx).HomeworkOf(viewer.ID)
	for _, row := range rows {
		if row.Problem == slug {
			found = append(found, Homework{ClassID: row.ClassID, ID: row.AssignmentID, Title: row.Title, DueAt: row.DueAt.Time().In(zoneNamed(row.Zone))})
		}
	}
	return found, err
}
