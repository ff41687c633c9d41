package diagnose

import (
	"context"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
)

// secrets are the inputs of the hidden tests that a problem's author stored or added, by their words.
type secrets map[[sha256.Size]byte]bool

// wordsOf overlooks spacing, so that an added blank does not disguise a test.
func wordsOf(input string) [sha256.Size]byte {
	return sha256.Sum256([]byte(strings.Join(strings.Fields(input), " ")))
}

func (s secrets) has(input string) bool { return len(s) > 0 && s[wordsOf(input)] }

// secretsOf leaves out the inputs that are too long to show, which nobody hits upon by chance.
func (c *Clinic) secretsOf(ctx context.Context, p *problem.Problem, extra []judge.Test) (secrets, error) {
	own, err := c.judge.OwnCases(ctx, p)
	if err != nil {
		return nil, err
	}
	added, err := judge.EncodeTests(p, slices.DeleteFunc(slices.Clone(extra), func(t judge.Test) bool {
		return t.Origin != judge.FromAdmin || len(t.Input) > judge.MaxShownBytes
	}))
	if err != nil {
		return nil, err
	}
	found := secrets{}
	for _, c := range slices.Concat(own, added) {
		// An encoded value takes at most eight bytes for each of its text, so a larger one need not be decoded.
		if c.Origin != judge.FromFile && c.Origin != judge.FromAdmin || len(c.Input) > 8*judge.MaxShownBytes {
			continue
		}
		in, _, err := c.Decode(p)
		if err != nil {
			return nil, err
		}
		if text := judge.InputText(p, in); text.Size() <= judge.MaxShownBytes {
			found[wordsOf(judge.ShownText(text, judge.MaxShownBytes))] = true
		}
	}
	return found, nil
}
