package practice

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/width"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

func TestSearch(t *testing.T) {
	shelf := newFixture(t).shelf()
	for words, want := range map[string]string{
		"36": "valid-sudoku escape-a-large-maze", " ３６\u3000": "valid-sudoku escape-a-large-maze", "#36.": "valid-sudoku escape-a-large-maze",
		"0036": "valid-sudoku", "力扣 36": "valid-sudoku", "LC36": "valid-sudoku", "第36题": "valid-sudoku", "36. 有效的数独": "valid-sudoku",
		"JZ61": "poker-straight", "ｊｚ ６１": "poker-straight", "剑指 Offer 61": "poker-straight", "61": "rotate-list poker-straight",
		"有效的数独": "valid-sudoku", "有效的 数独": "valid-sudoku", "数独": "sudoku-solver valid-sudoku", "\ufeffTWO\u00a0 sum": "two-sum 3sum",
		"3 sum": "3sum", "sudoku valid": "valid-sudoku", "双指针": "3sum move-zeroes",
		"https://leetcode.cn/problems/valid-sudoku/description/?x=1": "valid-sudoku",
		"有效数独": "valid-sudoku", "有效 数独": "valid-sudoku", "2sum": "two-sum", "2 Sum": "two-sum", "three sum": "3sum", "threesum": "3sum",
		"2数之和": "two-sum", "两数和": "two-sum", "二数之和": "two-sum", "3数和": "3sum", "move the zeroes": "move-zeroes", "移动0": "move-zeroes",
		"escapelargemaze": "escape-a-large-maze", "扑克牌的顺子": "poker-straight", "扑克牌中的顺": "poker-straight", "4sum": "", "the": "", "了": "",
		"%": "", "_": "", "nothing like it": "",
	} {
		names := func(tag string) []string { return map[string][]string{"two-pointers": {"双指针"}}[tag] }
		expect(t, words, slugs(must(shelf.Search(Filter{Words: words, TagNames: names}))), want)
	}
	expect(t, "only spaces", len(must(shelf.Search(Filter{Words: " \u3000"}))), shelf.Size())
}

func TestATopicIsFoundByItsShortName(t *testing.T) {
	f := newFixture(t)
	f.serve(problems.All())
	shelf := f.shelf()
	for short, tag := range map[string]string{"DP": "dynamic-programming", "bfs": "breadth-first-search", "深搜": "depth-first-search"} {
		tagged := must(shelf.Search(Filter{Tag: tag}))
		expect(t, tag+" is in use", len(tagged) > 0, true)
		expect(t, short, slugs(must(shelf.Search(Filter{Words: short}))), slugs(tagged))
	}
}

func TestTheNextProblemBringsFewNewTopics(t *testing.T) {
	tagged := func(tags ...string) *catalog.Entry {
		return &catalog.Entry{Problem: &problem.Problem{About: problem.About{Difficulty: problem.Easy, Tags: tags}}}
	}
	last, counts := tagged("array", "hash-table"), map[string]int{"array": 30, "hash-table": 10}
	near, far, other := tagged("array", "hash-table", "sorting"), tagged("tree", "array", "hash-table", "recursion"), tagged("array")
	expect(t, "near before far", fit(last, near, counts) > fit(last, far, counts), true)
	expect(t, "far before other", fit(last, far, counts) > fit(last, other, counts), true)
}

// mistype changes widths and cases, and adds spaces.
func mistype(r *rand.Rand, text string) string {
	var typed strings.Builder
	for _, c := range text {
		one := string([]rune{c, unicode.ToUpper(c), unicode.ToLower(c)}[r.IntN(3)])
		typed.WriteString([]string{one, width.Widen.String(one)}[r.IntN(2)] + []string{"", "", "", " ", "\u3000", "\u00a0"}[r.IntN(6)])
	}
	return typed.String()
}

func TestEveryBuiltInIsFoundFirstHoweverItIsTyped(t *testing.T) {
	f, r := newFixture(t), rand.New(rand.NewPCG(1, 2))
	f.serve(problems.All())
	shelf := f.shelf()
	for _, e := range shelf.entries {
		names := []string{e.Slug, e.Title.En, e.Title.Zh}
		for _, known := range e.KnownAs {
			names = append(names, known, known[strings.LastIndex(known, " ")+1:])
		}
		for _, name := range names {
			typed := mistype(r, name)
			first, _, _ := strings.Cut(slugs(must(shelf.Search(Filter{Words: typed}))), " ")
			expect(t, typed, first, e.Slug)
		}
	}
}

func TestEveryBuiltInIsFoundFirstWithoutItsParticlesAndWithDigits(t *testing.T) {
	f := newFixture(t)
	f.serve(problems.All())
	shelf := f.shelf()
	shorten := strings.NewReplacer("的", "", "之", "", "两", "2", "三", "3", " of ", " ", " a ", " ", " the ", " ",
		"Two", "2", "Three", "3", "3Sum", "three sum", " III", " 3", " II", " 2")
	for _, e := range shelf.entries {
		for _, title := range []string{e.Title.En, e.Title.Zh} {
			typed := shorten.Replace(title)
			first, _, _ := strings.Cut(slugs(must(shelf.Search(Filter{Words: typed}))), " ")
			expect(t, typed, first, e.Slug)
		}
	}
}

func TestAChineseTitleIsFoundWithWordsLeftOutOrMoved(t *testing.T) {
	f := newFixture(t)
	f.serve(problems.All())
	shelf := f.shelf()
	for typed, want := range map[string]string{
		"合并有序链表":  "merge-two-sorted-lists",
		"链表反转":    "reverse-linked-list",
		"数独有效":    "valid-sudoku",
		"无重复最长子串": "longest-substring-without-repeating-characters",
		"盛水最多的容器": "container-with-most-water",
		// 最长回文子串 has these characters too, but is not as close.
		"最长子串": "longest-substring-without-repeating-characters",
		"表链":   "",
		"链表排序": "",
	} {
		expect(t, typed, slugs(must(shelf.Search(Filter{Words: typed}))), want)
	}
}

func TestFiltersAndOrders(t *testing.T) {
	f := newFixture(t)
	f.solve("two-sum")
	f.solve("3sum")
	f.submit("3sum", "go", judge.WrongAnswer)
	f.submit("move-zeroes", "go", judge.WrongAnswer)
	f.hide("poker-straight")
	shelf := f.shelf()
	for want, filter := range map[string]Filter{
		"two-sum move-zeroes":                   {Difficulty: problem.Easy},
		"move-zeroes":                           {Standing: catalog.Attempted},
		"valid-sudoku move-zeroes":              {Tag: "array", Standing: unsolved},
		"two-sum 3sum move-zeroes valid-sudoku": {Tag: "array", Order: byAcceptance},
		"two-sum 3sum valid-sudoku move-zeroes": {Tag: "array", Order: byNumber},
		"valid-sudoku sudoku-solver":            {Tag: "sudoku", Order: byDifficulty},
		"":                                      {Words: "JZ61"},
	} {
		expect(t, want, slugs(must(shelf.Search(filter))), want)
	}
	for range 20 {
		expect(t, "a random easy one", must(shelf.Pick(Filter{Difficulty: problem.Easy})).Slug, "move-zeroes")
	}
	for _, bad := range []Filter{{Difficulty: "Easy"}, {Standing: "done"}, {Order: "x"}, {Words: strings.Repeat("a", MaxQueryLength+1)}} {
		_, err := shelf.Search(bad)
		expect(t, "a bad filter is refused", refusal.Is(err, refusal.Invalid), true)
	}
}

func BenchmarkSearch(b *testing.B) {
	var shelf Shelf
	for i := range 3000 {
		p := made(fmt.Sprint("imported-", i), fmt.Sprint("Imported problem ", i), fmt.Sprint("导入的题目 ", i), fmt.Sprint("Luogu P", 1000+i), problem.Easy, "array", "sorting")
		shelf.entries = append(shelf.entries, catalog.Entry{Problem: p.Load()})
	}
	b.ReportAllocs()
	for b.Loop() {
		must(shelf.Search(Filter{Words: "imported 29"}))
	}
}
