package benchmark

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

// byHand is a folder in which a program of testdata is compiled and run with stock commands, and no sandbox.
type byHand struct {
	b            *testing.B
	dir          string
	compile, run []string
}

func newByHand(b *testing.B, language judge.Language) byHand {
	h := byHand{b: b, dir: b.TempDir(), run: []string{"./main"}}
	// A version manager's shim would slow the baseline, and flatter the ratio.
	switch language.ID {
	case "python":
		h.run = []string{h.command("", "python3", "-c", "import sys; print(sys.executable)"), "Main.py"}
	case "javascript":
		h.run = []string{h.command("", "node", "-p", "process.execPath"), "Main.js"}
	case "java":
		h.compile, h.run = []string{"javac", "Main.java"}, []string{"java", "Main"}
	case "cpp":
		h.compile = []string{"g++", "-O2", "-std=c++20", "-o", "main", "Main.cpp"}
	case "c":
		h.compile = []string{"gcc", "-O2", "-o", "main", "Main.c"}
	case "go":
		h.compile = []string{"go", "build", "-o", "main", "Main.go"}
	case "rust":
		h.compile = []string{h.command("", "rustc", "--print", "sysroot") + "/bin/rustc", "-O", "-o", "main", "Main.rs"}
	}
	return h
}

func (h byHand) command(stdin string, args ...string) string {
	command := exec.CommandContext(h.b.Context(), args[0], args[1:]...)
	command.Dir, command.Stdin = h.dir, strings.NewReader(stdin)
	// Other variables, such as extra certificates for Node.js, would slow the baseline and flatter the ratio.
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}
	output, err := command.CombinedOutput()
	if err != nil {
		h.b.Fatalf("%v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (h byHand) build(language judge.Language, source string) {
	if err := os.WriteFile(filepath.Join(h.dir, "Main"+language.Extension), []byte(source), 0o600); err != nil {
		h.b.Fatal(err)
	}
	if h.compile != nil {
		h.command("", h.compile...)
	}
}

// changed returns a file of testdata with a comment that it has never had, so that no cache can help.
func changed(b *testing.B, name string, language judge.Language) string {
	source, err := os.ReadFile("testdata/" + name + language.Extension)
	if err != nil {
		b.Fatal(err)
	}
	marker := "//"
	if language.ID == "python" {
		marker = "#"
	}
	return fmt.Sprintf("%s%s %d\n", source, marker, time.Now().UnixNano())
}

func eachLanguage(b *testing.B, j *judge.Judge, benchmark func(*testing.B, judge.Language), only ...string) {
	j.Warm(b.Context())
	for _, language := range j.Languages(b.Context()) {
		if len(only) == 0 || slices.Contains(only, language.ID) {
			b.Run(language.ID, func(b *testing.B) {
				judgetest.Need(b, j, language.ID)
				benchmark(b, language)
			})
		}
	}
}

type timings []time.Duration

func (t *timings) measure(work func()) {
	began := time.Now()
	work()
	*t = append(*t, time.Since(began))
}

func (t timings) medianMS() float64 {
	return slices.Sorted(slices.Values(t))[len(t)/2].Seconds() * 1000
}

func reportRatio(b *testing.B, ours, baseline float64) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, "ms")
	b.ReportMetric(baseline, "baseline-ms")
	b.ReportMetric(ours/baseline, "ratio")
}
