package diagnose_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/trace"
)

// statesOf writes each step as its line, what has been printed, and the value of one variable.
func statesOf(traced trace.Trace, name string) (states []string) {
	for _, step := range traced.Steps {
		frame, text := traced.Innermost(step), ""
		for _, v := range slices.Concat(traced.Frames[step.Globals].Variables, frame.Variables) {
			if v.Name == name {
				text = traced.Values[v.Value].Text
			}
		}
		states = append(states, fmt.Sprintf("%d %q %s", frame.Line, traced.Prints[:step.Printed], text))
	}
	return states
}

func TestEachLanguageIsTracedAlike(t *testing.T) {
	j := judgetest.Parallel(t)
	// Each prints on line 3, and then counts n up on line 4.
	for language, source := range map[string]string{
		"python":     "\nn = 3\nprint(n)\nn += 1\nn += 1\n",
		"javascript": "\nlet n = 3;\nconsole.log(n);\nn += 1;\nn += 1;\n",
		"c":          "#include <stdio.h>\nint main() { int n = 3;\nprintf(\"%d\\n\", n);\nn += 1;\nn += 1;\n}\n",
		"cpp":        "#include <iostream>\nint main() { int n = 3;\nstd::cout << n << '\\n';\nn += 1;\nn += 1;\n}\n",
		"go":         "package main; import \"fmt\"\nfunc main() { n := 3\nfmt.Println(n)\nn += 1\nn += 1\n}\n",
		"rust":       "fn main() {\nlet mut n = 3;\nprintln!(\"{}\", n);\nn += 1;\nn += 1;\n}\n",
		"java": "public class Main { public static void main(String[] args) {\nint n = 3;\n" +
			"System.out.println(n);\nn += 1;\nn += 1;\n} }\n",
	} {
		t.Run(language, func(t *testing.T) {
			judgetest.Need(t, j, language)
			solution := judge.Solution{Language: language, Source: source}
			traced := must(diagnose.New(j).Trace(t.Context(), builtIn("a-plus-b"), solution, "1 2"))
			states := strings.Join(statesOf(traced.Trace, "n"), "; ")
			if !strings.Contains(states, `3 "" 3; 4 "3\n" 3; 5 "3\n" 4`) || traced.Run.Verdict != judge.Accepted {
				t.Errorf("%s: %s", traced.Run.Verdict, states)
			}
		})
	}
}

func TestATraceLeavesOutAProblemsFrame(t *testing.T) {
	clinic := diagnose.New(judgetest.Parallel(t, "python"))
	framed := *builtIn("a-plus-b")
	framed.Frames = map[string]problem.Frame{
		"python": {Before: "import sys\nwords = input().split()\n", After: "print(add(*map(int, words)))\n"},
	}
	solution := judge.Solution{Language: "python", Source: "def add(a, b):\n    return a + b\n"}
	traced := must(clinic.Trace(t.Context(), &framed, solution, "1 2"))
	want := []string{`1 "" `, `2 "" 1`, `2 "" 1`}
	if got := statesOf(traced.Trace, "a"); !slices.Equal(got, want) || traced.Trace.Steps[1].Depth != 1 {
		t.Errorf("got %q in %+v", got, traced.Trace.Steps)
	}
}

func TestATracedSolutionTalksToTheInteractor(t *testing.T) {
	clinic := diagnose.New(judgetest.Parallel(t, "python"))
	solution := judge.Solution{Language: "python", Source: "n = input()\nprint(7, flush=True)\nreply = input()\npass\n"}
	traced := must(clinic.Trace(t.Context(), builtIn("guess-the-number"), solution, "10 7"))
	states := statesOf(traced.Trace, "reply")
	if len(states) != 4 || strings.HasSuffix(states[3], " ") || !strings.Contains(traced.Run.Cases[0].Actual, ">7") {
		t.Errorf("got %q and %+v", states, traced.Run)
	}
}

func TestATraceFollowsTheLearnersPartOfAProgram(t *testing.T) {
	j := judgetest.Parallel(t)
	const javaMain = "public class Main { public static void main(String[] args) {\n" +
		"System.out.println(Mine.add(1, 2));\n} }\n"
	const inC = "int add(int a, int b) {\na += b;\nreturn a; }\n"
	const mainInC = "#include <stdio.h>\nint add(int, int);\nint main() {\nprintf(\"%d\\n\", add(1, 2));\n}\n"
	for language, framed := range map[string]struct {
		frame  problem.Frame
		source string
	}{
		"python": {
			problem.Frame{Entry: "main.py", SourceName: "mine.py", Files: map[string]string{
				"main.py": "import mine\nprint(mine.add(1, 2))\n",
			}},
			"def add(a, b):\n    a += b\n    return a\n",
		},
		"java": {
			problem.Frame{Entry: "Main.java", SourceName: "Mine.java", Files: map[string]string{"Main.java": javaMain}},
			"class Mine { static int add(int a, int b) {\na += b;\nreturn a; } }\n",
		},
		"c":   {problem.Frame{Before: mainInC}, inC},
		"cpp": {problem.Frame{Files: map[string]string{"grader.cpp": mainInC}}, inC},
		"go": {
			problem.Frame{Before: "package main\nimport \"fmt\"\n", After: "func main() {\nfmt.Println(add(1, 2))\n}\n"},
			"func add(a, b int) int {\na += b\nreturn a }\n",
		},
		"rust": {
			problem.Frame{Before: "fn main() {\nprintln!(\"{}\", add(1, 2));\n}\n"},
			"fn add(mut a: i32, b: i32) -> i32 {\na += b;\nreturn a; }\n",
		},
	} {
		t.Run(language, func(t *testing.T) {
			judgetest.Need(t, j, language)
			p := *builtIn("a-plus-b")
			p.Frames = map[string]problem.Frame{language: framed.frame}
			solution := judge.Solution{Language: language, Source: framed.source}
			traced := must(diagnose.New(j).Trace(t.Context(), &p, solution, "1 2"))
			states := strings.Join(statesOf(traced.Trace, "a"), "; ")
			if !strings.Contains(states, `2 "" 1; 3 "" 3`) || traced.Run.Verdict != judge.Accepted {
				t.Errorf("%s: %s %s", traced.Run.Verdict, states, traced.Run.CompileOutput)
			}
		})
	}
}

func TestProbesHideNoCompileErrorOfGos(t *testing.T) {
	j := judgetest.Parallel(t, "go")
	solution := judge.Solution{Language: "go", Source: "package main\nfunc main() {\n\tunused := 1\n\tprintln()\n}\n"}
	traced := must(diagnose.New(j).Trace(t.Context(), builtIn("a-plus-b"), solution, "1 2"))
	if traced.Run.Verdict != judge.CompileError || !strings.HasPrefix(traced.Run.CompileOutput, "solution.go:3:2: ") {
		t.Errorf("got %+v", traced.Run)
	}
}
