package randomnode

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/problems/internal/chance"
)

func (s *sample) families() []chance.Family {
	return []chance.Family{s.eachValue, s.eachPrefix, s.variety, s.repeats, s.successors, s.steps, s.evenness, s.replay}
}

func (s *sample) eachValue(risk float64) phrase.Text {
	for o := range s.outcomes {
		if fault := s.frequency(s.single(o), risk/float64(len(s.outcomes))); !fault.IsZero() {
			return fault
		}
	}
	return phrase.Text{}
}

// eachPrefix sees a lean towards one end of a list too long for any one value to be drawn often.
// It names the split with the widest gap, which is where a cap or a window ends.
func (s *sample) eachPrefix(risk float64) phrase.Text {
	// With no such split, chosen stays empty, and an empty span is always plausible.
	var prefix, chosen span
	var widest float64
	risk /= float64(len(s.outcomes))
	for o := range len(s.outcomes) - 1 {
		prefix = prefix.join(s.single(o))
		gap := math.Abs(float64(prefix.drawn) - float64(len(s.draws))*s.chance(prefix))
		if gap > widest && !check.Plausible(prefix.drawn, len(s.draws), s.chance(prefix), risk) {
			widest, chosen = gap, prefix
		}
	}
	return s.frequency(chosen, risk)
}

func (s *sample) frequency(a span, risk float64) phrase.Text {
	if check.Plausible(a.drawn, len(s.draws), s.chance(a), risk) {
		return phrase.Text{}
	}
	return phrase.New("the nodes are not equally likely: %d of %d calls returned %s, where about %s should",
		"各节点被选中的概率不相等：%[2]d 次调用中有 %[1]d 次返回了%[3]s，而正常应约为 %[4]s 次",
		a.drawn, len(s.draws), s.name(a), expected(len(s.draws), s.chance(a)))
}

// variety sees draws from a scattered part of a long list, because they meet the same nodes again too soon.
// Whatever came before, the call after t others gives an old answer with probability at most
// that of the t likeliest values together. The upper tail bound holds for the mean of these.
func (s *sample) variety(risk float64) phrase.Text {
	var weights []int
	repeated := len(s.draws)
	for _, o := range s.outcomes {
		weights = append(weights, o.nodes)
		repeated -= min(o.drawn, 1)
	}
	slices.Sort(weights)
	likeliest, total := 0, 0
	for t := 1; t < len(s.draws); t++ {
		if t <= len(weights) {
			likeliest += weights[len(weights)-t]
		}
		total += likeliest
	}
	calls := len(s.draws)
	p := float64(total) / float64(s.nodes*calls)
	if repeated*s.nodes <= total || check.Plausible(repeated, calls, p, risk) {
		return phrase.Text{}
	}
	return phrase.New("too few nodes are ever chosen: %d of %d calls returned a value that had come up before, where at most about %s should",
		"被选中过的节点太少：%[2]d 次调用中有 %[1]d 次返回了之前出现过的值，而正常至多约为 %[3]s 次", repeated, calls, expected(calls, p))
}

// phases is the number of sets into which pairs of calls must be split, so that no two in a set share a call.
const phases = 2

// pairs visits one set of the pairs of draws that are lag calls apart, and counts them.
func (s *sample) pairs(lag, phase int, visit func(earlier, later int)) (count int) {
	for start := phase * lag; start < len(s.draws); start += phases * lag {
		for i := start; i < min(start+lag, len(s.draws)-lag); i++ {
			visit(s.draws[i], s.draws[i+lag])
			count++
		}
	}
	return count
}

// repeats sees a solution that avoids its recent answers, or sticks to them.
func (s *sample) repeats(risk float64) phrase.Text {
	const maxLag = 16
	var p float64
	for o := range s.outcomes {
		p += s.chance(s.single(o)) * s.chance(s.single(o))
	}
	for lag := 1; lag <= maxLag; lag++ {
		for phase := range phases {
			equal := 0
			pairs := s.pairs(lag, phase, func(earlier, later int) {
				if earlier == later {
					equal++
				}
			})
			if !check.Plausible(equal, pairs, p, risk/(maxLag*phases)) {
				return dependent(phrase.New("of %d pairs of calls %d apart, %d returned the same value twice, where about %s should",
					"在 %d 对序号相差 %d 的调用中，有 %d 对返回了相同的值，而正常应约为 %s 对", pairs, lag, equal, expected(pairs, p)))
			}
		}
	}
	return phrase.Text{}
}

// successors sees a walk, in which one answer hints at the next.
func (s *sample) successors(risk float64) phrase.Text {
	groups := s.groups(8)
	n := len(groups)
	groupOf := make([]int, len(s.outcomes))
	for g, group := range groups {
		for o := group.first; o <= group.last; o++ {
			groupOf[o] = g
		}
	}
	for phase := range phases {
		counts := make([]int, n*n)
		pairs := s.pairs(1, phase, func(earlier, later int) { counts[groupOf[earlier]*n+groupOf[later]]++ })
		for i, count := range counts {
			from, to := groups[i/n], groups[i%n]
			if p := s.chance(from) * s.chance(to); !check.Plausible(count, pairs, p, risk/float64(phases*n*n)) {
				return dependent(phrase.New("of %d pairs of successive calls, %d returned %s and then %s, where about %s should",
					"在 %d 对相邻的调用中，有 %d 对先返回%s、再返回%s，而正常应约为 %s 对", pairs, count, s.name(from), s.name(to), expected(pairs, p)))
			}
		}
	}
	return phrase.Text{}
}

// steps sees a walk on a list too long for any one pair of answers to be frequent.
func (s *sample) steps(risk float64) phrase.Text {
	n := len(s.outcomes)
	ranges := min(8, n)
	// nodesBefore goes round the outcomes twice, because a step may wrap.
	nodesBefore := make([]int, 2*n+1)
	for i := range 2 * n {
		nodesBefore[i+1] = nodesBefore[i] + s.outcomes[i%n].nodes
	}
	for i := range ranges {
		from, to := i*n/ranges, (i+1)*n/ranges
		ways := 0
		for o, start := range s.outcomes {
			ways += start.nodes * (nodesBefore[o+to] - nodesBefore[o+from])
		}
		p := float64(ways) / float64(s.nodes*s.nodes)
		for phase := range phases {
			within := 0
			pairs := s.pairs(1, phase, func(earlier, later int) {
				if step := (later - earlier + n) % n; from <= step && step < to {
					within++
				}
			})
			if !check.Plausible(within, pairs, p, risk/float64(ranges*phases)) {
				return dependent(phrase.New("of %d pairs of successive calls, %d moved on round the list by %d to %d distinct values, where about %s should",
					"在 %d 对相邻的调用中，有 %d 对沿链表循环前进了 %d 到 %d 个不同的值，而正常应约为 %s 对", pairs, within, from, to-1, expected(pairs, p)))
			}
		}
	}
	return phrase.Text{}
}

// evenness sees stretches of calls that are too well balanced, as when dealing from
// a shuffled deck, or too lopsided, as when drifting along the list.
func (s *sample) evenness(risk float64) phrase.Text {
	lengths := []int{4, 8, 16, 32, 64, 128, 256}
	front := s.groups(2)[0]
	p := s.chance(front)
	for _, length := range lengths {
		// About half of all stretches come this near to the mean.
		mean := float64(length) * p
		slack := max(0.5, 0.7*math.Sqrt(mean*(1-p)))
		least, most := int(math.Ceil(mean-slack)), int(mean+slack)

		stretches, balanced := len(s.draws)/length, 0
		for i := range stretches {
			inFront := 0
			for _, o := range s.draws[i*length : (i+1)*length] {
				if o <= front.last {
					inFront++
				}
			}
			if least <= inFront && inFront <= most {
				balanced++
			}
		}
		if q := binomialBetween(least, most, length, p); !check.Plausible(balanced, stretches, q, risk/float64(len(lengths))) {
			return dependent(phrase.New("of %d stretches of %d calls, %d returned %s between %d and %d times, where about %s should",
				"把调用每 %[2]d 次分为一段，%[1]d 段中有 %[3]d 段返回%[4]s 的次数在 %[5]d 到 %[6]d 之间，而正常应约为 %[7]s 段",
				stretches, length, balanced, s.name(front), least, most, expected(stretches, q)))
		}
	}
	return phrase.Text{}
}

func binomialBetween(least, most, trials int, p float64) (total float64) {
	ways := 1.0
	for hits := 0; hits <= most; hits++ {
		if hits >= least {
			total += ways * math.Pow(p, float64(hits)) * math.Pow(1-p, float64(trials-hits))
		}
		ways *= float64(trials-hits) / float64(hits+1)
	}
	return total
}

// replay sees a long run of answers given twice, as by a pool of draws that is used again.
// Whatever came before, a call matches a given earlier one with probability at most that
// of the likeliest value. So a run of w repeats at two given places with at most the
// w-th power of that, and there are fewer than calls²/2 choices of two places.
func (s *sample) replay(risk float64) phrase.Text {
	var likeliest float64
	for o := range s.outcomes {
		likeliest = max(likeliest, s.chance(s.single(o)))
	}
	calls := float64(len(s.draws))
	run := int(math.Ceil(math.Log(2*risk/(calls*calls)) / math.Log(likeliest)))

	const width = 2
	var encoded []byte
	for _, o := range s.draws {
		encoded = binary.BigEndian.AppendUint16(encoded, uint16(o))
	}
	text := string(encoded)
	startOf := make(map[string]int, len(s.draws))
	for start := 0; start+run <= len(s.draws); start++ {
		answers := text[width*start : width*(start+run)]
		if earlier, seen := startOf[answers]; seen {
			return dependent(phrase.New("the %d answers from call %d on are the same as those from call %d on",
				"从第 %[2]d 次调用起的 %[1]d 个结果，与从第 %[3]d 次起的完全相同", run, start+1, earlier+1))
		}
		startOf[answers] = start
	}
	return phrase.Text{}
}

func dependent(evidence phrase.Text) phrase.Text {
	return phrase.New("the calls are not independent: %s", "各次调用不是相互独立的：%s", evidence)
}
