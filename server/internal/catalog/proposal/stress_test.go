package proposal

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestRestKeepsStressToItsShareOfTheHour(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		budget := time.Duration(rapid.IntRange(1, 3600).Draw(t, "budget")) * time.Second
		spent := time.Duration(rapid.IntRange(200, 600_000).Draw(t, "spent")) * time.Millisecond
		rest := restAfter(spent, budget)
		if share := spent.Seconds() / (spent + rest).Seconds() / budget.Hours(); rest <= 0 || share > 1.0001 || share < 0.99 {
			t.Fatalf("resting %v after %v uses %.4f of a budget of %v", rest, spent, share, budget)
		}
	})
}
