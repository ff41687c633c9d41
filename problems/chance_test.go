//go:build thorough

package problems_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

// player gives a solution's result for each call of an input. It starts each from the same seed, as a fork does.
type player func(in value.Input) []any

func ruleOnResults(t *testing.T, p *problem.Problem, in value.Input, results []any) problem.Ruling {
	answer := []value.Value{nil}
	for _, result := range results {
		switch result := result.(type) {
		case int:
			answer = append(answer, int64(result))
		case []int:
			elements := make([]value.Value, len(result))
			for i, v := range result {
				elements[i] = int64(v)
			}
			answer = append(answer, elements)
		}
	}
	return rule(t, p, in, answer, answer)
}

// submit returns the first rejection, if there is one.
func submit(t *testing.T, p *problem.Problem, cases []problemtest.Case, play player) problem.Ruling {
	for _, c := range cases {
		if ruling := ruleOnResults(t, p, c.Input, play(c.Input)); !ruling.Accepted {
			return ruling
		}
	}
	return problem.Ruling{Accepted: true}
}

func requireSmallRisk(t *testing.T, cases []problemtest.Case) {
	t.Helper()
	if risk := float64(len(cases)) * chance.RiskPerCase; risk > 1e-7 {
		t.Errorf("the hidden cases alone take a risk of %g, of the 1e-6 that the statement allows", risk)
	}
}

// requireFewAlarms tries families on right answers, at a risk that is large enough to observe.
func requireFewAlarms(t *testing.T, trials uint64, familiesOf func(seed uint64) ([]chance.Family, error)) {
	t.Helper()
	const risk = 0.05
	alarms := map[int]float64{}
	for seed := range trials {
		families, err := familiesOf(seed)
		if err != nil {
			t.Fatal(err)
		}
		for i, family := range families {
			if !family(risk).IsZero() {
				alarms[i]++
			}
		}
	}
	for i, count := range alarms {
		if count > risk*float64(trials) {
			t.Errorf("family %d raised %g false alarms in %d", i, count, trials)
		}
	}
}
