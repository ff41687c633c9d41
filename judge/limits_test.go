package judge_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestTheCompilerCannotReadOutside(t *testing.T) {
	j := judgetest.Parallel(t)
	folder := must(os.MkdirTemp("", "data"))
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	secret := filepath.Join(folder, "secret")
	if os.Chmod(folder, 0o755) != nil || os.WriteFile(secret, []byte("marker_7d41\n"), 0o644) != nil {
		t.Fatal("cannot write the marker")
	}
	for language, source := range map[string]string{"cpp": "#include %q\nint total() {}\n", "rust": "fn total(_: Vec<i32>) -> i32 { include!(%q) }"} {
		judgetest.Need(t, j, language)
		if report := submit(t, j, total, language, fmt.Sprintf(source, secret)); report.Verdict != judge.CompileError ||
			!strings.Contains(report.CompileOutput, "No such file") || strings.Contains(report.CompileOutput, "marker_7d41") {
			t.Errorf("%s: verdict %s: %s", language, report.Verdict, report.CompileOutput)
		}
	}
	control := exec.CommandContext(t.Context(), "g++", "-E", "-xc++", secret)
	if output, err := control.Output(); !strings.Contains(string(output), "marker_7d41") {
		t.Errorf("the control did not read it: %v", err)
	}
}

// requireCompilerStopped also requires that the next solution is judged as usual.
func requireCompilerStopped(t *testing.T, j *judge.Judge, source, want string) {
	t.Helper()
	report := submit(t, j, total, "cpp", source+"\nint total();\n")
	log := report.CompileOutput
	if report.Verdict != judge.CompileError || len(log) > 40<<10 || !strings.Contains(log, want) {
		t.Errorf("verdict %s with %d bytes, ending in %s", report.Verdict, len(log), log[max(0, len(log)-200):])
	}
	next := submit(t, j, total, "cpp", "int total(vector<int> v) { return reduce(v.begin(), v.end()); }")
	if next.Verdict != judge.Accepted {
		t.Errorf("the next one gets %s", next.Verdict)
	}
}

func TestACompilerThatFloodsIsStopped(t *testing.T) {
	j, longName := judgetest.Parallel(t, "cpp"), strings.Repeat("T", 2000)
	warnings := "#if __INCLUDE_LEVEL__ < 30\n#include __FILE__\n#include __FILE__\n#endif\n#warning " + longName
	requireCompilerStopped(t, j, warnings, "too many messages")
	errors := "struct " + longName + ";\n" +
		"template <class T, int n> struct Twice : Twice<pair<T, T>, n - 1> { static_assert(n > 4); };\n" +
		"template <class T> struct Twice<T, 0> {};\nTwice<" + longName + "*, 11> flood;"
	requireCompilerStopped(t, j, errors, "too many messages")
}

func TestFourJVMsAtOnceEachFitInASmallLimit(t *testing.T) {
	j := judgetest.Parallel(t, "java")
	small := *total
	small.Limits.MemoryMiB = 64
	// Its array takes three quarters of the limit.
	const source = "int total(int[] numbers) { return Arrays.stream(Arrays.copyOf(numbers, 12 << 20), 0, numbers.length).sum(); }"
	var judging sync.WaitGroup
	for range 4 {
		judging.Go(func() {
			if report := submit(t, j, &small, "java", source); report.Verdict != judge.Accepted {
				t.Errorf("verdict %s: %s", report.Verdict, workshop.Explanation(report))
			}
		})
	}
	judging.Wait()
}
