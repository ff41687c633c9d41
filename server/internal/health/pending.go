// Package health keeps each problem's latest health report for admins.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package health

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge/verify"
	"github.com/duipai-oj/duipai/server/internal/access"
)

var errPending = errors.New("not written yet")

// Service applies the rules, for admins only. Refusals are *refusal.Error.
type Service struct{}

// Health is what is known of one problem.
type Health struct {
	Problem string
	// Checking says that a new report is queued or being made.
	Checking bool
	// Report is the latest, or nil when none has been made or the last try failed.
	Report *verify.Report
	// Failure says why the last try gave no report.
	Failure   string
	CheckedAt time.Time
	// Outdated says that the tests have changed since.
	Outdated bool
}

// Check queues a new report. With mutate it also judges small mutations of accepted solutions, which takes minutes.
func (s *Service) Check(ctx context.Context, viewer access.Viewer, slug string, mutate bool) error {
	return errPending
}

// Get returns a problem's health as soon as it is not Checking, or as it stands after wait.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, slug string, wait time.Duration) (Health, error) {
	return Health{}, errPending
}

// List returns every problem's health, in the catalogue's order.
func (s *Service) List(ctx context.Context, viewer access.Viewer) ([]Health, error) {
	return nil, errPending
}
