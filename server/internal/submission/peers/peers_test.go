package peers_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestMain(m *testing.M) {
	judgetest.Main(m, sitetest.Problems())
}

func solve(c sitetest.Client, source string) string {
	c.T.Helper()
	path := c.Submit(sitetest.Sum, source)
	c.Await(path, "AC")
	return path
}

// crowd adds the people numbered from first to last, whose bests are SQL in their number n.
func crowd(t testing.TB, site *sitetest.Site, first, last int, language, milliseconds, memoryKB string) {
	t.Helper()
	numbers := fmt.Sprintf(`WITH RECURSIVE numbers (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM numbers WHERE n < %d) `, first, last)
	site.Execute(numbers + `INSERT INTO users (id, name, name_key, password_hash, admin, created_at) SELECT 1000 + n, n, n, '', 0, 0 FROM numbers;` +
		numbers + fmt.Sprintf(`INSERT INTO bests SELECT 1000 + n, 'sum', '%s', (%s) * 1000000, n, %s, n FROM numbers`, language, milliseconds, memoryKB))
}

func TestComparison(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	mei := site.Learner("mei")
	solve(mei, sitetest.RightSum)
	path, wrong := solve(mei, sitetest.RightSum)+"/comparison", mei.Submit(sitetest.Sum, sitetest.WrongSum)
	mei.Await(wrong, "WA")
	mei.Call("GET "+wrong+"/comparison", nil).Is(http.StatusNotFound)
	site.Execute(`UPDATE judgements SET time_ns = 100000000, memory_kb = 9000`)

	// Neither one's own submissions nor other languages make up the number.
	crowd(t, site, 101, 130, "cpp", "1", "1")
	crowd(t, site, 1, 9, "python", "50 + 10 * n", "9000 + n")
	mei.Get(path).Has("others", "9").Has("time_ms", "null").Has("memory_kb", "null")

	// Of 60 to 140 ms, those from 90 to 110 are ties.
	crowd(t, site, 10, 12, "python", "5000", "50000")
	reply := mei.Get(path).Has("others", "12").
		Has("time_ms.ahead", "3").Has("time_ms.tied", "3").Has("time_ms.beaten", "6").Has("time_ms.beats_percent", "50").
		Has("memory_kb.ahead", "0").Has("memory_kb.tied", "9").Has("memory_kb.beats_percent", "25")
	for _, measure := range []string{"time_ms", "memory_kb"} {
		people, own := 0, 0
		for i := range 24 {
			bar := fmt.Sprintf("%s.histogram.%d.", measure, i)
			count, _ := strconv.Atoi(reply.At(bar + "people"))
			people, own = people+count, own+strings.Count(reply.At(bar+"own"), "true")
		}
		if people != 13 || own != 1 {
			t.Errorf("the histogram of %s has %d people and %d bars of one's own, want 13 and 1", measure, people, own)
		}
	}
	site.Execute(`UPDATE judgements SET withheld = TRUE`)
	mei.Call("GET "+path, nil).Is(http.StatusNotFound)
}

func BenchmarkComparison(b *testing.B) {
	for _, people := range []int{10, 50_000} {
		b.Run(strconv.Itoa(people), func(b *testing.B) {
			site := sitetest.Start(b)
			mei := site.Learner("mei")
			path := solve(mei, sitetest.RightSum) + "/comparison"
			crowd(b, site, 1, people, "python", "n % 977", "8000 + n % 4999")
			for b.Loop() {
				mei.Get(path)
			}
		})
	}
}

func TestSharing(t *testing.T) {
	t.Parallel()
	const list = "/problems/sum/solutions"
	site := sitetest.Start(t)
	mei, arun, admin := site.Learner("mei"), site.Learner("arun"), site.Admin("admin")
	note := func(text string) sitetest.Fields { return sitetest.Fields{"note": text} }
	right, lucky := solve(mei, sitetest.RightSum)+"/share", solve(mei, sitetest.SumOfSizes)+"/share"
	mei.Get(list).Has("items.#", "0")
	mei.Put(right, note("\ufeff first\r\nsecond ")).Has("shared", "true").Has("note", "first\nsecond")
	mei.Put(lucky, note(strings.Repeat("对", 2000)))
	mei.Call("PUT "+right, note(strings.Repeat("对", 2001))).Is(http.StatusRequestEntityTooLarge).Shows("2000")

	// Only those who have solved it read them, and only the author shares or withdraws.
	wrong := arun.Submit(sitetest.Sum, sitetest.WrongSum)
	arun.Await(wrong, "WA")
	arun.Call("GET "+list, nil).Is(http.StatusForbidden)
	arun.Call("PUT "+wrong+"/share", note("")).Is(http.StatusConflict)
	own := solve(arun, sitetest.RightSum) + "/share"
	next := arun.Get(list+"?limit=1").Has("items.0.source", sitetest.SumOfSizes).At("next")
	arun.Get(list+"?cursor="+next).Has("items.#", "1").Has("items.0.user", "mei").Has("items.0.note", "first\nsecond")
	arun.Get(list+"?language=cpp").Has("items.#", "0")
	arun.Call("DELETE "+right, nil).Is(http.StatusForbidden)
	admin.Call("PUT "+own, note("")).Is(http.StatusForbidden)

	// A rejudge that fails one takes it away.
	admin.Call("POST /problems/sum/tests", sitetest.Fields{"input": "-1\n2"}).Is(http.StatusCreated)
	admin.Call("POST /problems/sum/rejudge", nil).Is(http.StatusAccepted)
	mei.Await(strings.TrimSuffix(lucky, "/share"), "WA")
	arun.Get(list).Has("items.#", "1").Hides("abs(")

	// What is withdrawn can be shared again, and what is removed cannot.
	mei.Call("DELETE "+right, nil).Is(http.StatusNoContent)
	arun.Get(list).Has("items.#", "0")
	mei.Put(right, note(""))
	admin.Call("DELETE "+right, nil).Is(http.StatusNoContent)
	arun.Get(list).Has("items.#", "0")
	mei.Call("DELETE "+right, nil).Is(http.StatusNoContent)
	mei.Call("PUT "+right, note("")).Is(http.StatusConflict)
	admin.Get("/audit").Shows("removed the solution that mei shared")

	for range 5 {
		arun.Put(solve(arun, sitetest.RightSum)+"/share", note(""))
	}
	arun.Call("PUT "+own, note("")).Is(http.StatusConflict).Shows("withdraw one first")
	mei.Get(list).Has("items.#", "5")
	site.Disable("arun")
	mei.Get(list).Has("items.#", "0")
}
