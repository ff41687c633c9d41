package problem

import (
	"context"
	"os"
	"time"

	"github.com/duipai-oj/duipai/judge/value"
)

// StoredTest is a test that comes as files. Those of a function or a class hold notation.
type StoredTest struct {
	Name          string
	Input, Answer value.Text
	Sample        bool
	// Group names its subtask, if any.
	Group string
	// Points is its worth in a group that sums. When all of a group's are zero, they share the group's equally.
	Points float64
}

// Aggregation is how a group's score follows from its tests.
type Aggregation string

// The aggregations.
const (
	// Least gives the group's points times the least credit of any test: all or nothing, unless a checker gives partial credit.
	Least Aggregation = "min"
	// Sum adds up what each test earns.
	Sum Aggregation = "sum"
	// Greatest gives the group's points times the greatest credit of any test.
	Greatest Aggregation = "max"
)

// Group is a subtask. Tests in no group earn nothing, but must pass for the verdict to be AC.
type Group struct {
	Name        string      `json:"name"`
	Points      float64     `json:"points"`
	Aggregation Aggregation `json:"aggregation"`
	// Unbounded says that the checker gives the points and there is no most, so Points is zero.
	Unbounded bool `json:"unbounded,omitempty"`
	// Needs names earlier groups that must be passed whole, or this one earns nothing.
	Needs []string `json:"needs,omitempty"`
	// StopAtFailure skips the rest of the group's tests after one fails. Least always does.
	StopAtFailure bool `json:"stop_at_failure,omitempty"`
	// TimeMS and MemoryMiB, unless zero, replace the problem's limits.
	TimeMS    int `json:"time_ms,omitempty"`
	MemoryMiB int `json:"memory_mib,omitempty"`
}

// Frame is what a problem adds to every solution in one language.
type Frame struct {
	// Stub replaces the starting code.
	Stub string `json:"stub,omitempty"`
	// Before and After are put around the source.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Files are compiled with the source, by their names.
	Files map[string]string `json:"files,omitempty"`
	// Entry, if set, is the one of Files that is started in place of the source.
	Entry string `json:"entry,omitempty"`
	// SourceName, if set, is the file name by which Entry imports the source.
	SourceName string `json:"source_name,omitempty"`
}

// Conversation is one run of an interactive solution, from the judge's side.
type Conversation struct {
	Input, Answer value.Text
	// From is the solution's output, and To its input. Both are pipes, which the judge closes; To may be closed sooner.
	From, To *os.File
	// Thinking, if set, may be told the interactor's CPU time so far, so that the solution is not blamed for waiting.
	Thinking func(time.Duration)
}

// Interactor plays the judge's part of an interactive problem.
type Interactor interface {
	// Interact returns once it has decided, or when ctx ends. A solution that
	// stops talking is rejected, and is no error.
	Interact(ctx context.Context, c Conversation) (Ruling, error)
}
