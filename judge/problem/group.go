package problem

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
