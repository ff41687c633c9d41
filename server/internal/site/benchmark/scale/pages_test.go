package scale

import (
	"io"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/duipai-oj/duipai/problems"
)

// page says who asks for which address.
type page struct {
	name  string
	visit func(*rand.Rand, history) (user int, path string)
}

func pages() []page {
	all := problems.All().Loaded()
	someone := func(r *rand.Rand, h history) int { return h.authors[r.IntN(len(h.authors))] }
	at := func(path string) func(*rand.Rand, history) (int, string) {
		return func(r *rand.Rand, h history) (int, string) { return someone(r, h), path }
	}
	return []page{
		{"problems", at("/problems")},
		{"problem", func(r *rand.Rand, h history) (int, string) {
			return someone(r, h), "/problems/" + all[r.IntN(len(all))].Slug
		}},
		{"profile", func(r *rand.Rand, h history) (int, string) { return someone(r, h), "/users/" + nameOf(someone(r, h)) }},
		{"submissions", at("/submissions")},
		{"all-submissions", func(*rand.Rand, history) (int, string) { return adminID, "/submissions?of=everyone" }},
		{"leaderboard", at("/leaderboard")},
	}
}

func (s *site) time(r *rand.Rand, p page) (time.Duration, error) {
	user, path := p.visit(r, s.history)
	began := time.Now()
	err := s.open(user, path, io.Discard)
	return time.Since(began), err
}

type timings []time.Duration

func (t timings) percentileMS(percent int) float64 {
	return slices.Sorted(slices.Values(t))[len(t)*percent/100].Seconds() * 1000
}

// compareSizes asks the two sites in turns, so that whatever disturbs the machine disturbs both.
func compareSizes(b *testing.B, small, large *site, p page) {
	r := rand.New(rand.NewPCG(3, 4))
	var took [2]timings
	for range max(50, scaled(300)) {
		for i, s := range []*site{small, large} {
			one, err := s.time(r, p)
			must(b, err)
			took[i] = append(took[i], one)
		}
	}
	reportRatio(b, "ms", took[1].percentileMS(50), took[0].percentileMS(50))
}

// browse opens one page after another, with a pause after each, until told to stop.
func (s *site) browse(t testing.TB, stop func(opened int) bool) (took timings) {
	r, all := rand.New(rand.NewPCG(rand.Uint64(), 5)), pages()
	for i := 0; !stop(i); i++ {
		one, err := s.time(r, all[i%len(all)])
		must(t, err)
		took = append(took, one)
		time.Sleep(10 * time.Millisecond)
	}
	return took
}

// saturate has several clients open pages without a pause.
func saturate(b *testing.B, s *site) {
	const clients, span = 8, 4 * time.Second
	var opened atomic.Int64
	var readers errgroup.Group
	began, cpu := time.Now(), s.metric(b, "process_cpu_seconds_total")
	for client := range uint64(clients) {
		readers.Go(func() (err error) {
			r, all := rand.New(rand.NewPCG(client, 6)), pages()
			for err == nil && time.Since(began) < span {
				_, err = s.time(r, all[opened.Add(1)%int64(len(all))])
			}
			return err
		})
	}
	must(b, readers.Wait())
	b.ReportMetric(float64(opened.Load())/time.Since(began).Seconds(), "pages/s")
	b.ReportMetric(1000*(s.metric(b, "process_cpu_seconds_total")-cpu)/float64(opened.Load()), "cpu-ms/page")
}
