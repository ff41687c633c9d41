package similarity

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

func readerOf(p *problem.Problem) reader {
	return newReader(func(language string) (stub string) {
		if p != nil {
			stub, _ = judge.Stub(language, p)
		}
		return stub
	})
}

func (r reader) corpus(language string, sources ...string) corpus {
	var documents []document
	for _, source := range sources {
		documents = append(documents, r.read(judge.Solution{Language: language, Source: source}))
	}
	return newCorpus(documents)
}

func TestADisguiseChangesNothing(t *testing.T) {
	r, read := rand.New(rand.NewPCG(1, 1)), readerOf(nil)
	for _, d := range dialects() {
		for range 20 {
			program := d.program(r, 15)
			disguised := d.disguise(r, program)
			c := read.corpus(d.id, plainly(program), disguised, plainly(d.program(r, 15)))
			if !slices.Equal(c.documents[0].grams, c.documents[1].grams) {
				t.Fatalf("in %s these differ:\n%s\n%q", d.id, plainly(program), disguised)
			}
			if got := c.links(); !slices.Equal(got, []link{{0, 1, 1}}) {
				t.Fatalf("in %s the pairs are %v, want only the copy", d.id, got)
			}
		}
	}
}

func TestIndependentSolutionsScoreLow(t *testing.T) {
	var scores []float64
	for _, p := range problems.All().Loaded() {
		read := readerOf(p)
		var documents []document
		for _, s := range p.Filed {
			if s.Folder == problem.FiledAccepted {
				documents = append(documents, read.read(judge.Solution{Language: s.Language, Source: s.Source}))
			}
		}
		c := newCorpus(documents)
		for i, d := range documents {
			for j, score := range c.scores(i)[:i] {
				if d.language == documents[j].language && c.doubt(i) == "" && c.doubt(j) == "" {
					scores = append(scores, score)
				}
			}
		}
	}
	slices.Sort(scores)
	// Some are one method with a part changed, and may rightly be listed.
	if len(scores) < 20 || scores[len(scores)/2] > 0.2 || scores[len(scores)*9/10] >= LeastScore {
		t.Errorf("accepted solutions of one problem score %.2f", scores)
	}
}

func TestACopySurvivesPaddingReorderingAndEdits(t *testing.T) {
	r, read := rand.New(rand.NewPCG(2, 2)), readerOf(nil)
	for _, d := range dialects() {
		first, second := d.program(r, 10), d.program(r, 10)
		edited := d.program(r, 30) + second + d.program(r, 1) + first
		c := read.corpus(d.id, plainly(first+second), d.disguise(r, edited))
		if score := c.scores(0)[1]; score < 0.85 {
			t.Errorf("in %s the copy scores %.2f", d.id, score)
		}
	}
}

func TestTheStubCountsForNothing(t *testing.T) {
	for _, p := range problems.All().Loaded() {
		read := readerOf(p)
		for _, d := range dialects() {
			stub, _ := judge.Stub(d.id, p)
			if left := read.read(judge.Solution{Language: d.id, Source: stub}).tokens; len(left) > 0 {
				t.Fatalf("%d tokens are left of the stub of %s in %s", len(left), p.Slug, d.id)
			}
			if p.Slug != "additive-number" {
				continue
			}
			r := rand.New(rand.NewPCG(3, 3))
			body := plainly(d.program(r, 12))
			c := read.corpus(d.id, body, strings.ReplaceAll(stub, "num", "digits")+body)
			if bare := readerOf(nil).corpus(d.id, body); !slices.Equal(c.documents[1].grams, bare.documents[0].grams) {
				t.Errorf("in %s a renamed stub is not taken away", d.id)
			}
		}
	}
}

func TestWhatTheClassSharesIsDiscounted(t *testing.T) {
	r, read, d := rand.New(rand.NewPCG(4, 4)), readerOf(nil), dialects()[1]
	lecture := d.program(r, 60)
	var sources []string
	for range 20 {
		sources = append(sources, lecture+d.program(r, 12))
	}
	sources = append(sources, sources[7], lecture, "return @1;")
	for i := range sources {
		sources[i] = d.disguise(r, sources[i])
	}
	if alone := read.corpus(d.id, sources[:2]...); len(alone.links()) != 1 {
		t.Fatal("with no class to go by, the lecture's code should make a pair")
	}
	c := read.corpus(d.id, sources...)
	if got := c.links(); len(got) != 1 || got[0].left != 7 || got[0].right != 20 {
		t.Errorf("the pairs are %v, want only the copy", got)
	}
	if got, want := []Doubt{c.doubt(0), c.doubt(21), c.doubt(22)}, []Doubt{"", TooCommon, TooShort}; !slices.Equal(got, want) {
		t.Errorf("the doubts are %q, want %q", got, want)
	}
}

func TestShortSolutionsMakeNoPair(t *testing.T) {
	const usual = "seen = {}\nfor i, x in enumerate(nums):\n    if target - x in seen:\n        return [seen[target - x], i]\n    seen[x] = i\n"
	if c := readerOf(nil).corpus("python", usual, usual); c.scores(0)[1] != 1 || len(c.links()) > 0 || c.doubt(0) != TooShort {
		t.Errorf("the score is %v, the pairs %v and the doubt %q", c.scores(0)[1], c.links(), c.doubt(0))
	}
}

func TestMarksCoverTheSameTokensAndKeepTheText(t *testing.T) {
	r, read := rand.New(rand.NewPCG(5, 5)), readerOf(nil)
	for _, d := range dialects() {
		for range 10 {
			first, second := d.program(r, 6), d.program(r, 6)
			c := read.corpus(d.id, d.disguise(r, first+"\nownword = 77\n"+second+first), d.disguise(r, second+first))
			passages := c.passages(c.documents[0], c.documents[1])
			var marked [2]map[int]int
			for side, startOf := range []func(passage) int{func(p passage) int { return p.left }, func(p passage) int { return p.right }} {
				var whole strings.Builder
				marked[side] = map[int]int{}
				for _, line := range c.documents[side].marked(passages, startOf) {
					for _, piece := range line.Pieces {
						whole.WriteString(piece.Text)
						if piece.Passage != 0 {
							marked[side][piece.Passage] += len(read.read(judge.Solution{Language: d.id, Source: piece.Text}).tokens)
						}
						if piece.Passage != 0 && strings.Contains(piece.Text, "77") {
							t.Fatalf("in %s, %q is marked", d.id, piece.Text)
						}
					}
					whole.WriteString("\n")
				}
				if want := strings.TrimSuffix(c.documents[side].text, "\n") + "\n"; whole.String() != want {
					t.Fatalf("the lines give %q, want %q", whole.String(), want)
				}
			}
			total := 0
			for _, count := range marked[1] {
				total += count
			}
			if fmt.Sprint(marked[0]) != fmt.Sprint(marked[1]) || total < len(c.documents[1].tokens)-2*gramLength {
				t.Fatalf("in %s the passages have %v tokens, of %d", d.id, marked, len(c.documents[1].tokens))
			}
		}
	}
}

func BenchmarkClass(b *testing.B) {
	for _, size := range []struct{ students, statements int }{{200, 60}, {2000, 60}, {200, 1500}} {
		r, d := rand.New(rand.NewPCG(6, 6)), dialects()[1]
		lecture, bytes := d.program(r, size.statements/3), 0
		sources := make([]string, size.students)
		for i := range sources {
			sources[i] = plainly(lecture + d.program(r, size.statements*2/3))
			bytes += min(len(sources[i]), MaxSourceBytes)
		}
		b.Run(fmt.Sprintf("%d-of-%d-bytes", size.students, bytes/size.students), func(b *testing.B) {
			for b.Loop() {
				readerOf(nil).corpus(d.id, sources...).links()
			}
		})
	}
}
