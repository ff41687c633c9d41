package authoring

import (
	"cmp"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// sortedBatch is a batch's tests, by what applying it would do with each.
type sortedBatch struct {
	added, corrected, duplicate, invalid []worker.Vetted
	// stored holds the package's tests by the hash of their inputs.
	stored map[string]pack.Test
}

// sortBatch compares a batch with the tests of a package, and with those that were added to its problem.
func (s *Service) sortBatch(q store.Queries, batch store.TestBatch, p *pack.Package) (sortedBatch, error) {
	pinned, err := catalog.AddedInputs(q, batch.Problem)
	if err != nil {
		return sortedBatch{}, err
	}
	sorted := sortedBatch{stored: map[string]pack.Test{}}
	for _, test := range p.Tests {
		if !test.Input.IsZero() {
			sorted.stored[test.Input.Hash] = test
		}
	}
	// A reference has vouched for each answer. With none, two answers to one input contradict each other.
	unchecked := !p.HasReference()
	earlier := map[string]pack.Test{}
	for _, test := range batch.Content.Tests {
		stored, isDraftsOwn := sorted.stored[test.Input.Hash]
		twin, isRepeated := earlier[test.Input.Hash]
		pin := cmp.Or(pinned[test.Input.Hash], pinned[test.NotationHash])
		test.SameAs = cmp.Or(stored.Name, pin, test.SameAs, twin.Name)
		switch {
		case !test.Fault.IsZero():
		case unchecked && isRepeated:
			test.Fault, err = s.contradiction(test, twin.Name, twin.Answer)
		case unchecked && pin != "" && !isDraftsOwn:
			test.Fault, err = s.contradictionOfAdded(q, batch.Problem, test, pin)
		}
		if err != nil {
			return sortedBatch{}, err
		}
		corrects := isDraftsOwn && !isRepeated && !test.Derived && test.Answer != stored.Answer
		sorted.file(test, corrects)
		if test.Fault.IsZero() && !isRepeated {
			earlier[test.Input.Hash] = test.Test
		}
	}
	return sorted, nil
}

func (b *sortedBatch) file(test worker.Vetted, corrects bool) {
	switch {
	case !test.Fault.IsZero():
		b.invalid = append(b.invalid, test)
	case corrects:
		b.corrected = append(b.corrected, test)
	case test.SameAs != "":
		b.duplicate = append(b.duplicate, test)
	default:
		b.added = append(b.added, test)
	}
}

// contradiction is zero if the other test has the same answer.
func (s *Service) contradiction(test worker.Vetted, other string, answer blob.Ref) (phrase.Text, error) {
	if test.Answer == answer {
		return phrase.Text{}, nil
	}
	theirs, err := s.head(answer)
	if err != nil {
		return phrase.Text{}, err
	}
	own, err := s.head(test.Answer)
	return catalog.DifferentAnswers(other, theirs, own), err
}

func (s *Service) contradictionOfAdded(
	q store.Queries, slug string, test worker.Vetted, name string,
) (phrase.Text, error) {
	added, err := catalog.AddedTestNamed(q, slug, name)
	if err != nil {
		return phrase.Text{}, err
	}
	own, err := value.Text{Path: s.files.Path(test.Answer)}.Head(len(added.Expected) + previewBytes)
	if err != nil || strings.TrimSpace(own) == strings.TrimSpace(added.Expected) {
		return phrase.Text{}, err
	}
	return catalog.DifferentAnswers(name, added.Expected, own), nil
}
