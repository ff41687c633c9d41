package benchmark

import (
	"context"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

// BenchmarkOneMoreCase compares what a small case adds to a judgement with a bare fork and exec.
func BenchmarkOneMoreCase(b *testing.B) {
	const more = 500
	j := judgetest.New(b)
	bare := byHand{b: b}
	forker := filepath.Join(b.TempDir(), "forker")
	bare.command("", "gcc", "-O2", "-o", forker, "testdata/fork_and_exec.c")
	eachLanguage(b, j, func(b *testing.B, language judge.Language) {
		solution := judge.Solution{Language: language.ID, Source: changed(b, "solution/ends", language)}
		try := func(cases int) func() {
			return func() {
				tests := slices.Repeat([]judge.Test{{Input: "[1,2,3]", Expected: "4"}}, cases)
				if report, err := j.Try(b.Context(), ends.Load(), solution, tests); err != nil || report.TestsPassed != cases {
					b.Fatal(report, err)
				}
			}
		}
		try(1)()
		var few, many, forks timings
		for b.Loop() {
			few.measure(try(1))
			many.measure(try(1 + more))
			forks.measure(func() { bare.command("", forker, strconv.Itoa(more)) })
		}
		reportRatio(b, (many.medianMS()-few.medianMS())/more, forks.medianMS()/more)
	}, "c", "cpp", "rust")
}

func caseTimes(b *testing.B, j *judge.Judge, solution judge.Solution, inputs ...string) (times timings) {
	report, err := j.Run(b.Context(), ends.Load(), solution, inputs)
	if err != nil || report.Verdict != judge.Accepted {
		b.Fatal(report.Verdict, report.CompileOutput, err)
	}
	for _, c := range report.Cases {
		times = append(times, c.Time)
	}
	return times
}

// BenchmarkHandOver compares the reported time that 500,000 integers add to a
// case with a program's own timing of reading them from a binary file.
func BenchmarkHandOver(b *testing.B) {
	var packed []byte
	numbers := gen.New(1).Ints(500_000, -1e6, 1e6)
	for _, n := range numbers {
		packed = binary.LittleEndian.AppendUint32(packed, uint32(n))
	}
	large := strings.ReplaceAll(fmt.Sprint(numbers), " ", ",")
	j := judgetest.New(b)
	eachLanguage(b, j, func(b *testing.B, language judge.Language) {
		hand := newByHand(b, language)
		hand.build(language, changed(b, "read_binary/Main", language))
		if err := os.WriteFile(filepath.Join(hand.dir, "numbers.bin"), packed, 0o600); err != nil {
			b.Fatal(err)
		}
		solution := judge.Solution{Language: language.ID, Source: changed(b, "solution/ends", language)}
		var ours, baseline timings
		for b.Loop() {
			times := caseTimes(b, j, solution, "[1]", "[1]", "[1]", large)
			ours = append(ours, times[3]-times[2])
			var took time.Duration
			if _, err := fmt.Sscan(hand.command("", hand.run...), &took); err != nil {
				b.Fatal(err)
			}
			baseline = append(baseline, took)
		}
		reportRatio(b, ours.medianMS(), baseline.medianMS())
	})
}

// BenchmarkRepeatability reports how far the reported time of about 300 ms of
// arithmetic strays from its median, while this process keeps the other core busy.
func BenchmarkRepeatability(b *testing.B) {
	j := judgetest.New(b)
	judgetest.Need(b, j, "cpp")
	solution := judge.Solution{Language: "cpp", Source: `int ends(vector<int>& numbers) {
		unsigned long x = numbers[0];
		for (int i = 0; i < 160'000'000; i++) x = (x ^ x >> 7) * 6364136223846793005 + 1;
		return 2 * numbers[0] + (x == 0);
	}`}
	ctx, stop := context.WithCancel(b.Context())
	defer stop()
	go func() {
		for ctx.Err() == nil {
			gen.New(1).Ints(1000, 0, 9)
		}
	}()
	var times timings
	for b.Loop() {
		times = append(times, caseTimes(b, j, solution, "[1]")...)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times.medianMS(), "ms")
	b.ReportMetric(100*(1-slices.Min(times).Seconds()*1000/times.medianMS()), "most-below-%")
	b.ReportMetric(100*(slices.Max(times).Seconds()*1000/times.medianMS()-1), "most-above-%")
}
