package benchmark

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func startSite(b *testing.B, j *judge.Judge, workers int) sitetest.Client {
	return sitetest.Start(b, func(config *server.Config) {
		config.Problems, config.Judge, config.Workers, config.StressAfter = all, j, workers, time.Hour
	}).Learner("learner")
}

func post(client sitetest.Client, slug, language, source string) string {
	body := sitetest.Fields{"problem": slug, "language": language, "source": source}
	return "/submissions/" + client.Call("POST /submissions", body).Is(http.StatusAccepted).At("id")
}

// compareWithByHand times POST to verdict against one compile and one process for each test.
func compareWithByHand(b *testing.B, j *judge.Judge, slug string, language judge.Language, source func() string) {
	client, hand := startSite(b, j, 2), newByHand(b, language)
	tests, err := strconv.Atoi(client.Await(post(client, slug, language.ID, source()), "AC").At("tests_total"))
	if err != nil {
		b.Fatal(err)
	}
	var ours, baseline timings
	for b.Loop() {
		solution, program := source(), changed(b, "by_hand/Main", language)
		ours.measure(func() { client.Await(post(client, slug, language.ID, solution), "AC") })
		baseline.measure(func() {
			hand.build(language, program)
			for range tests {
				if got := hand.command("1 2 3 4 5 6 7 8 9 10\n", hand.run...); got != "11" {
					b.Fatalf("by hand, the answer is %q", got)
				}
			}
		})
	}
	reportRatio(b, ours.medianMS(), baseline.medianMS())
	b.ReportMetric(float64(tests), "tests")
}

func BenchmarkVerdict(b *testing.B) {
	j := judgetest.New(b)
	eachLanguage(b, j, func(b *testing.B, language judge.Language) {
		compareWithByHand(b, j, ends.Slug, language, func() string { return changed(b, "solution/ends", language) })
	})
}

func BenchmarkPokerStraight(b *testing.B) {
	j := judgetest.New(b)
	eachLanguage(b, j, func(b *testing.B, language judge.Language) {
		compareWithByHand(b, j, "poker-straight", language, func() string {
			return changed(b, "../../../../../problems/poker-straight/_solutions/accepted/count_gaps", language)
		})
	}, "python")
}

// BenchmarkBacklog's ratio is how much more two workers judge than one.
func BenchmarkBacklog(b *testing.B) {
	j := judgetest.New(b)
	eachLanguage(b, j, func(b *testing.B, language judge.Language) {
		drain := func(client sitetest.Client) func() {
			return func() {
				var paths []string
				for range 40 {
					paths = append(paths, post(client, ends.Slug, language.ID, changed(b, "solution/ends", language)))
				}
				for _, path := range paths {
					client.Await(path, "AC")
				}
			}
		}
		one, two := startSite(b, j, 1), startSite(b, j, 2)
		var byOne, byTwo timings
		for b.Loop() {
			byOne.measure(drain(one))
			byTwo.measure(drain(two))
		}
		reportRatio(b, byOne.medianMS(), byTwo.medianMS())
	}, "python", "c")
}

// BenchmarkStart times the real binary from its start to its first page, with empty data and cache folders.
func BenchmarkStart(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "duipai")
	byHand{b: b}.command("", "go", "build", "-o", binary, "../../../../cmd/duipai")
	var starts timings
	for b.Loop() {
		serve := exec.CommandContext(b.Context(), binary, "serve", "--addr", "127.0.0.1:0", "--data", b.TempDir())
		serve.Env = append(os.Environ(), "XDG_CACHE_HOME="+b.TempDir())
		output, err := serve.StdoutPipe()
		serve.Stderr = serve.Stdout
		starts.measure(func() {
			if err != nil || serve.Start() != nil {
				b.Fatal("cannot start the server")
			}
			var address string
			for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
				address = regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(lines.Text())
			}
			request, _ := http.NewRequestWithContext(b.Context(), http.MethodGet, address+"/problems/poker-straight", nil)
			sitetest.Client{T: b}.Send(request).Is(http.StatusOK)
		})
		_ = serve.Process.Signal(syscall.SIGTERM)
		_ = serve.Wait()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(starts.medianMS(), "ms")
}
