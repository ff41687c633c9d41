// Package chance holds what the checkers of random answers share.
package chance

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// RiskPerCase bounds the probability that a right solution fails one case. By the union bound, a submission
// fails less than once in a million while it has under 1000 cases, fresh and added ones included. That needs no
// independence between cases, which matters because an unseeded generator repeats itself in each; nothing is pooled.
const RiskPerCase = 1e-9

// MinSample is the number of answers below which they need only be legal. The statements give it.
const MinSample = 50

// Family is a set of tests, and returns what they find wrong, if anything. On uniform
// and independent answers it finds something with probability at most risk.
type Family func(risk float64) phrase.Text

// FirstFault shares a risk equally among families, and returns the first thing that one of them finds.
func FirstFault(families []Family, risk float64) phrase.Text {
	for _, family := range families {
		if fault := family(risk / float64(len(families))); !fault.IsZero() {
			return fault
		}
	}
	return phrase.Text{}
}

// List joins the entries of a table of frequencies.
func List(entries []phrase.Text) phrase.Text {
	var en, zh []string
	for _, entry := range entries {
		en, zh = append(en, entry.En), append(zh, entry.Zh)
	}
	return phrase.Text{En: strings.Join(en, "; "), Zh: strings.Join(zh, "；")}
}
