package pack

import (
	"slices"
	"testing"
)

func TestTheQuickestLanguageIsPreferredAsTheReference(t *testing.T) {
	want := []string{"cpp", "c", "rust", "go", "java", "javascript", "python"}
	var solutions []Solution
	for _, id := range slices.Backward(want) {
		solution := Solution{Permitted: []string{"AC"}}
		solution.Language, solution.Files = id, make([]File, 1)
		solutions = append(solutions, solution)
	}
	var got []string
	for _, solution := range AcceptedSolutions(solutions) {
		got = append(got, solution.Language)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the order is %v", got)
	}
}
