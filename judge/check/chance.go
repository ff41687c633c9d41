package check

import "math"

// Plausible reports whether hits may be the number of successes in independent trials that
// each succeed with probability p. If they are, it says no with probability at most risk.
//
// That is Chernoff's bound, which holds for any number of trials: a rate of q or beyond
// has probability at most exp(-trials × D(q‖p)), and each side gets half of the risk.
func Plausible(hits, trials int, p, risk float64) bool {
	n := float64(trials)
	return surprise(float64(hits), n*p)+surprise(float64(trials-hits), n*(1-p)) <= math.Log(2/risk)
}

// surprise is one outcome's term of trials × D(q‖p).
func surprise(observed, expected float64) float64 {
	if observed == 0 {
		return 0
	}
	return observed * math.Log(observed/max(expected, 0))
}
