package randomnode

import (
	"math"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

// sample is a list and what was drawn from it. Its distinct values are numbered
// in the order of their first nodes, and each such number is called an outcome.
type sample struct {
	nodes    int
	outcomes []outcome
	draws    []int
}

type outcome struct {
	value, firstNode, nodes, drawn int
}

// checkDraws gives each of the eight families of tests an eighth of chance.RiskPerCase, to share equally among its tests.
// Each test is a tail bound that holds at any number of calls, on trials that share no call and are therefore independent.
func checkDraws(calls problem.Calls, _, actual []any) error {
	s, err := newSample(listOf(calls), actual)
	if err != nil || len(s.draws) < chance.MinSample || len(s.outcomes) == 1 {
		return err
	}
	if fault := chance.FirstFault(s.families(), chance.RiskPerCase); !fault.IsZero() {
		return check.Statistical(phrase.New("%s. Frequencies: %s", "%s。各值的出现次数：%s", fault, s.frequencies()))
	}
	return nil
}

func newSample(list []int, results []any) (*sample, error) {
	s := &sample{nodes: len(list), draws: make([]int, len(results))}
	outcomeOf := map[int]int{}
	for node, v := range list {
		if _, seen := outcomeOf[v]; !seen {
			outcomeOf[v] = len(s.outcomes)
			s.outcomes = append(s.outcomes, outcome{value: v, firstNode: node + 1})
		}
		s.outcomes[outcomeOf[v]].nodes++
	}
	for i, result := range results {
		o, legal := outcomeOf[result.(int)]
		if !legal {
			return nil, phrase.New("call %d of getRandom returned %d, but no node has that value",
				"第 %d 次调用 getRandom 返回了 %d，但链表中没有这个值", i+1, result)
		}
		s.draws[i] = o
		s.outcomes[o].drawn++
	}
	return s, nil
}

// span is the outcomes from first to last, with their totals.
type span struct {
	first, last  int
	nodes, drawn int
}

func (s *sample) single(o int) span { return span{o, o, s.outcomes[o].nodes, s.outcomes[o].drawn} }

func (a span) join(b span) span { return span{a.first, b.last, a.nodes + b.nodes, a.drawn + b.drawn} }

func (s *sample) chance(a span) float64 { return float64(a.nodes) / float64(s.nodes) }

// groups divides the outcomes into at least two and at most n spans, of about equal chance.
func (s *sample) groups(n int) []span {
	var groups []span
	covered := 0
	for o := range s.outcomes {
		unfilled, remaining := n-len(groups), len(s.outcomes)-o
		if unfilled > 0 && (covered*n >= len(groups)*s.nodes || remaining <= unfilled) {
			groups = append(groups, s.single(o))
		} else {
			groups[len(groups)-1] = groups[len(groups)-1].join(s.single(o))
		}
		covered += s.outcomes[o].nodes
	}
	return groups
}

func (s *sample) name(a span) phrase.Text {
	if a.first == a.last {
		return phrase.New("the value %d", "值 %d", s.outcomes[a.first].value)
	}
	return phrase.New("values first found in nodes %d to %d", "首次出现在第 %d 到 %d 个节点的值", s.outcomes[a.first].firstNode, s.outcomes[a.last].firstNode)
}

func (s *sample) frequencies() phrase.Text {
	const shown = 10
	var entries []phrase.Text
	for _, group := range s.groups(shown) {
		entries = append(entries, phrase.New("%s: %d (expected %s)", "%s：%d 次（期望 %s 次）", s.name(group), group.drawn, expected(len(s.draws), s.chance(group))))
	}
	return chance.List(entries)
}

func expected(trials int, p float64) phrase.Text {
	mean := float64(trials) * p
	if mean < 10 {
		return phrase.New("%.2g", "%.2g", mean)
	}
	return phrase.New("%d", "%d", int(math.Round(mean)))
}

// Families returns the families of tests that the checker puts some draws to, so that their risks can be measured.
func Families(list []int, results []any) ([]chance.Family, error) {
	s, err := newSample(list, results)
	if err != nil {
		return nil, err
	}
	return s.families(), nil
}
