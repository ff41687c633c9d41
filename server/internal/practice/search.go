package practice

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// MaxQueryLength bounds a search, in characters.
const MaxQueryLength = 300

// unsolved is the filter for both those untried and those attempted.
const unsolved catalog.Standing = "unsolved"

// Standings lists what a filter's Standing may be.
func Standings() []catalog.Standing {
	return []catalog.Standing{unsolved, catalog.Untried, catalog.Attempted, catalog.Solved}
}

// Order is how a list is sorted. The empty one is the catalogue's own.
type Order string

// The orders.
const (
	byNumber     Order = "number"
	byDifficulty Order = "difficulty"
	byAcceptance Order = "acceptance"
	bySolvers    Order = "solvers"
)

// Orders lists the orders.
func Orders() []Order { return []Order{byNumber, byDifficulty, byAcceptance, bySolvers} }

// keyOf is less for what comes first.
func (o Order) keyOf(e *catalog.Entry) float64 {
	switch o {
	case byNumber:
		for _, known := range numbersOf(e) {
			if n, err := strconv.Atoi(known.digits); err == nil {
				return float64(n)
			}
		}
		return math.Inf(1)
	case byDifficulty:
		return float64(level(e))
	case byAcceptance:
		if e.Judged == 0 {
			return math.Inf(1)
		}
		return -float64(e.Accepted) / float64(e.Judged)
	case bySolvers:
		return -float64(e.Solvers)
	}
	return 0
}

// Filter narrows the catalogue. Empty fields match all.
type Filter struct {
	Words, Tag string
	Difficulty problem.Difficulty
	Standing   catalog.Standing
	Order      Order
	// TagNames gives what else a tag is called, so that Words may use those names too. It may be nil.
	TagNames func(tag string) []string
}

// ReadFilter takes a filter from the parameters of an address.
func ReadFilter(parameter func(name string) string) Filter {
	return Filter{
		Words: parameter("q"), Tag: parameter("tag"), Difficulty: problem.Difficulty(parameter("difficulty")),
		Standing: catalog.Standing(parameter("standing")), Order: Order(parameter("sort")),
	}
}

func requireOneOf[T ~string](field string, given T, allowed []T) error {
	if given == "" || slices.Contains(allowed, given) {
		return nil
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return refusal.New(refusal.Invalid, "%s is %q, but must be one of: %s", "%s 为 %q，但必须是以下之一：%s",
		field, value.Abbreviate(string(given)), strings.Join(names, ", ")).At(field)
}

func (f Filter) check() error {
	if utf8.RuneCountInString(f.Words) > MaxQueryLength {
		return refusal.New(refusal.Invalid, "a search may have at most %d characters", "搜索内容不能超过 %d 个字符", MaxQueryLength).At("q")
	}
	return cmp.Or(requireOneOf("difficulty", f.Difficulty, Difficulties()), requireOneOf("standing", f.Standing, Standings()),
		requireOneOf("sort", f.Order, Orders()))
}

func (f Filter) admits(e *catalog.Entry) bool {
	return (f.Tag == "" || slices.Contains(e.Tags, f.Tag)) && cmp.Or(f.Difficulty, e.Difficulty) == e.Difficulty &&
		(cmp.Or(f.Standing, e.Standing) == e.Standing || f.Standing == unsolved && !solved(e))
}

// Search returns the problems that match: an exact number first, then in the filter's order, and then the closest first.
func (s Shelf) Search(f Filter) ([]*catalog.Entry, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	type match struct {
		entry *catalog.Entry
		closeness
		key float64
	}
	var matches []match
	searched, q, tagNames := setting.Trim(f.Words) != "", parseQuery(f.Words), map[string][]string{}
	if searched && f.TagNames != nil {
		for tag := range s.TagCounts() {
			for _, name := range f.TagNames(tag) {
				tagNames[tag] = append(tagNames[tag], compact(name))
			}
		}
	}
	for i := range s.entries {
		m := match{entry: &s.entries[i]}
		if !f.admits(m.entry) {
			continue
		}
		if searched {
			m.closeness = q.closenessOf(m.entry, s.gistsOf(m.entry.Title), tagNames)
		}
		if m.key = f.Order.keyOf(m.entry); m.closeness != noMatch {
			matches = append(matches, m)
		}
	}
	loosest := noMatch
	for _, m := range matches {
		loosest = min(loosest, max(m.closeness, withinTags))
	}
	matches = slices.DeleteFunc(matches, func(m match) bool { return m.closeness > loosest })
	slices.SortStableFunc(matches, func(a, b match) int {
		return cmp.Or(cmp.Compare(min(a.closeness, sameTitle), min(b.closeness, sameTitle)), cmp.Compare(a.key, b.key), cmp.Compare(a.closeness, b.closeness))
	})
	found := make([]*catalog.Entry, len(matches))
	for i, m := range matches {
		found[i] = m.entry
	}
	return found, nil
}

// Pick chooses at random among the problems that match, an unsolved one if there is any. It returns nil if none matches.
func (s Shelf) Pick(f Filter) (*catalog.Entry, error) {
	found, err := s.Search(f)
	if open := slices.DeleteFunc(slices.Clone(found), func(e *catalog.Entry) bool { return !worthOffering(e) }); len(open) > 0 {
		found = open
	}
	if len(found) == 0 {
		return nil, err
	}
	return found[rand.IntN(len(found))], nil //nolint:gosec // Nothing depends on its being unguessable.
}
