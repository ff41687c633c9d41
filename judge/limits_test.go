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
	t.Parallel()
	j := judgetest.New(t)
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

func TestACompilerThatHangsOrFloodsIsStopped(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t)
	judgetest.Need(t, j, "cpp")
	longName := strings.Repeat("T", 2000)
	for name, c := range map[string]struct{ source, want string }{
		"an endless device": {`#include "/dev/urandom"`, "compiling took more than"},
		"endless warnings":  {"#if __INCLUDE_LEVEL__ < 30\n#include __FILE__\n#include __FILE__\n#endif\n#warning " + longName, "too many messages"},
		"template errors": {
			"struct " + longName + ";\ntemplate <class T, int n> struct Twice : Twice<pair<T, T>, n - 1> { static_assert(n > 4); };\n" +
				"template <class T> struct Twice<T, 0> {};\nTwice<" + longName + "*, 11> flood;", "too many messages",
		},
	} {
		report := submit(t, j, total, "cpp", c.source+"\nint total();\n")
		if log := report.CompileOutput; report.Verdict != judge.CompileError || len(log) > 40<<10 || !strings.Contains(log, c.want) {
			t.Errorf("%s: verdict %s with %d bytes, ending in %s", name, report.Verdict, len(log), log[max(0, len(log)-200):])
		}
	}
	if report := submit(t, j, total, "cpp", "int total(vector<int> v) { return reduce(v.begin(), v.end()); }"); report.Verdict != judge.Accepted {
		t.Errorf("the next one gets %s", report.Verdict)
	}
}

func TestFourJVMsAtOnceEachFitInASmallLimit(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t)
	judgetest.Need(t, j, "java")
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
