package pack

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func smallICPC() tree {
	return tree{
		"problem.yaml":                     "name: Sum\n",
		"problem_statement/problem.en.tex": `\problemname{Sum}Add $a$ and $b$.`,
		"data/sample/1.in":                 "1 2\n", "data/sample/1.ans": "3\n",
		"data/secret/1.in": "2 2\n", "data/secret/1.ans": "4\n",
		"submissions/accepted/sum.py": "print(sum(map(int, input().split())))\n",
	}
}

func TestLegacyPackage(t *testing.T) {
	files := smallICPC().with(tree{
		"problem.yaml": "source: Spring Cup\nauthor: The jury <jury@example.org>\nlicense: cc by-sa\nkeywords: Ad-hoc maths\ncolour: red\n" +
			"validator_flags: float_tolerance 1e-6\nlimits: {memory: 512, time_multiplier: 3}\n",
		"problem_statement/problem.en.tex": `\problemname{Sum \& Carry}\illustration{0.3}{abacus}{An abacus}Add.`,
		"problem_statement/problem.sv.tex": `\problemname{Summa}`,
		"problem_statement/abacus.jpg":     "\xff\xd8\r\n",
		"data/secret/10.in":                "-> ../sample/1.in", "data/secret/10.ans": "-> ../sample/1.ans",
		"data/secret/2.in": "5 5", "data/secret/2.ans": "10\r\n",
		"data/secret/exact/testdata.yaml": "output_validator_flags: case_sensitive\ninput_validator_flags: --small\n",
		"data/secret/exact/deep/a.in":     "0 0\n", "data/secret/exact/deep/a.ans": "0\n",
		"data/secret/z.in": "1 1\n", "data/secret/z.ans": "2\n",
		"data/invalid_input/x.in":                  "x\n",
		"input_format_validators/range.ctd":        "INT(0,9)",
		"input_format_validators/check/check.cc":   "#include \"shared.h\"\n" + cppMain,
		"input_format_validators/check/shared.h":   "-> ../../headers/shared.h",
		"headers/shared.h":                         "// shared\n",
		"submissions/accepted/fast.c++":            cppMain,
		"submissions/accepted/old.py":              "print sum(map(int, raw_input().split()))\n",
		"submissions/accepted/Sum.kt":              "fun main() {}",
		"submissions/wrong_answer/off.py3":         "print(0)\n",
		"submissions/time_limit_exceeded/slow.c":   cppMain,
		"submissions/mixed/maybe.cpp":              "// @EXPECTED_RESULTS@: CORRECT, TIMELIMIT\n" + cppMain,
		"submissions/mixed/unknown.cpp":            cppMain,
		"include/python3/helper.py":                "x = 1\n",
		"attachments/testing tool.py":              "pass\n",
		"submissions/run_time_error/two/Main.java": "class Main { public static void main(String[] a) {} }",
		"submissions/run_time_error/two/Aid.java":  "class Aid {}",
	}).under("contest/carry")
	s := newSite(t)
	found := s.one(files.zipped())
	p := found.Package
	s.equal([]any{found.Format, p.Slug, p.Title.En, p.Tags, p.Credits}, "[icpc carry Sum & Carry [ad-hoc maths] {The jury Spring Cup  cc by-sa }]")
	s.equal(p.Statement.En, "![](abacus.jpg)\n\n*An abacus*\n\nAdd.")
	s.equal(fileNames(p.Attachments), "[testing-tool.py abacus.jpg]")
	s.equal(s.read(p.Attachments[1].Ref), "\xff\xd8\r\n")
	s.equal(s.tests(p.Tests), `sample/1* "1 2\n" "3\n"; secret/1 "2 2\n" "4\n"; secret/10 "1 2\n" "3\n"; secret/2 "5 5\n" "10\n"; `+
		`secret/exact/deep/a "0 0\n" "0\n"; secret/z "1 1\n" "2\n"`)
	s.equal(p.Comparison, "{icpc [float_tolerance 1e-6]}")
	s.equal([]any{p.Tests[1].CheckerArgs == nil, p.Tests[4].CheckerArgs, p.Tests[4].ValidatorArgs}, "[true [float_tolerance 1e-6 case_sensitive] [--small]]")
	s.equal(p.Limits, "{0 512 8 true 3 1000 true}")
	s.equal(verdictsOf(p), "[accepted/fast.c++[AC] accepted/sum.py[AC] mixed/maybe.cpp[AC TLE] run_time_error/two[RE MLE OLE WA TLE] "+
		"time_limit_exceeded/slow.c[TLE WA OLE] wrong_answer/off.py3[WA OLE]]")
	s.equal([]any{p.Reference.Language, fileNames(p.Validators[0].Files), fileNames(p.Solutions[3].Files)}, "[cpp [check.cc shared.h] [Main.java Aid.java]]")
	s.equal(p.Frames["python"].Files, "map[helper.py:x = 1\n]")
	s.noted(found, "colour", "old.py is in Python 2", "Kotlin", "Checktestdata", "mixed/unknown.cpp", "invalid_input", "(1): sv", "CRLF", "final newline (1)")

	folder := must(Import(t.Context(), files.written(t), "", "", s.files))[0]
	if !reflect.DeepEqual(folder, found) {
		t.Errorf("the folder gave %+v, but the zip %+v", folder, found)
	}
}

func TestModernPackage(t *testing.T) {
	s := newSite(t)
	found := s.one(smallICPC().without("problem_statement/problem.en.tex").with(tree{
		"problem.yaml": "problem_format_version: 2025-09\ntype: [interactive]\nname: {en: Guess, zh: 猜数}\nconstants: {top: 1000}\n" +
			"credits: {authors: [The jury, {name: The hosts}]}\nsource: {name: Cup, url: 'https://example.org'}\nlimits: {time_limit: 1.1}\n",
		"statement/problem.en.md":      "Up to {{top}}, $a<b$. <img src=\"pic.png\" onerror=\"x()\">\n\n<script>x()</script>\n\n{{nextsample}}",
		"statement/problem.zh.tex":     `不超过 \constant{top}。`,
		"statement/pic.png":            "png",
		"data/sample/2.interaction":    "<5\r\n>3\r\n",
		"data/secret/2.in":             "7\n",
		"output_validator/play.cpp":    "int top = {{top}};\n" + cppMain,
		"output_validator/util.cpp":    "int util;\n",
		"output_validator/build":       "#!/bin/sh\ncd \"$(dirname \"$0\")\"\ng++ -O2 -DJURY play.cpp util.cpp -o run\n",
		"submissions/other/a.py":       "pass\n",
		"submissions/brute_force/b.py": "pass\n",
		"submissions/submissions.yaml": "other/{a,c}.*: {permitted: [AC, WA], required: [WA]}\nbrute_force/b.py: {permitted: [AC, TLE]}\n",
	}).zipped())
	p := found.Package
	s.equal([]any{p.Slug, p.Kind, p.Title.Zh, p.Limits.TimeMS, p.Credits, p.Reference == nil}, "[sum-up interactive 猜数 1100 {The jury, The hosts Cup https://example.org  } true]")
	s.equal(p.Statement.En+p.Statement.Zh, `Up to 1000, $a< b$. <img src="pic.png">不超过 1000。`)
	s.equal(s.tests(p.Tests), `sample/1* "1 2\n" "3\n"; sample/2* "-" "-"; secret/1 "2 2\n" "4\n"; secret/2 "7\n" ""`)
	s.equal(p.Tests[1].Interaction, "<5\n>3\n")
	s.equal(fileNames(p.Interactor.Files), "[play.cpp util.cpp]")
	s.equal(s.read(p.Interactor.Files[0].Ref), "#define JURY 1\nint top = 1000;\n"+cppMain)
	s.equal(verdictsOf(p), "[accepted/sum.py[AC] brute_force/b.py[TLE] other/a.py[WA OLE]]")
}

func TestDOMjudgeAdditions(t *testing.T) {
	s := newSite(t)
	bare := smallICPC().without("problem.yaml", "problem_statement/problem.en.tex").with(tree{"problem.pdf": "%PDF"})
	p := s.one(bare.with(tree{"domjudge-problem.ini": gbk("name = '求和问题'\r\ntimelimit=\"2.5\"\r\nexternalid = Add\r\n")}).zipped()).Package
	s.equal([]any{p.Slug, p.Title.Zh, p.Limits.TimeMS, p.Statement.En, fileNames(p.Attachments)}, "[add 求和问题 2500 [problem.pdf](problem.pdf) [problem.pdf]]")
	s.equal(s.one(bare.with(tree{".timelimit": "\ufeff3\r\n"}).zipped()).Package.Limits.TimeMS, "3000")
	s.equal(s.one(bare.without("submissions/accepted/sum.py").zipped()).Package.Limits.TimeMS, "10000")
}

func TestSpaceSensitiveAnswersGainNoNewline(t *testing.T) {
	s := newSite(t)
	p := s.one(smallICPC().with(tree{"problem.yaml": "validator_flags: space_change_sensitive", "data/secret/1.ans": "4\r\n5"}).zipped()).Package
	s.equal(s.read(p.Tests[1].Answer), "4\n5")
}

func TestCheckerScripts(t *testing.T) {
	s := newSite(t)
	custom := smallICPC().with(tree{"problem.yaml": "validation: custom\n", "output_validators/v/a.py": "pass\n", "output_validators/v/b.py": "pass\n"})
	for _, script := range []string{
		"#!/bin/sh\nexec python3 \"$(dirname \"$0\")/b.py\" \"$@\"\n", "#!/bin/bash\ncd `dirname $0`; pypy3 b.py $@\n", "DIR=$(dirname $0)\n$DIR/b.py \"$@\"",
		"python3 b.py $1 $2 $3",
	} {
		s.equal(fileNames(s.one(custom.with(tree{"output_validators/v/run": script}).zipped()).Package.Checker.Files), "[b.py a.py]")
	}
	s.equal(fileNames(s.one(custom.with(tree{"output_validators/v/run": "#!/usr/bin/env python3\nimport a\n"}).zipped()).Package.Checker.Files), "[run.py a.py b.py]")
	for _, script := range []string{"python3 b.py $2 $1", "sort | python3 b.py \"$@\"", "python3 b.py --lax \"$@\"", "python3 b.py \"$@\" || exit 43"} {
		s.refused(custom.with(tree{"output_validators/v/run": script}).zipped(), "output_validators/v/run", "scripts are not run")
	}
}

func TestICPCFaults(t *testing.T) {
	for want, more := range map[string]tree{
		"multi-pass":                      {"problem.yaml": "validation: custom multi-pass\n"},
		"submit-answer":                   {"problem.yaml": "type: [pass-fail, submit-answer]\n"},
		"problem.yaml is not valid YAML":  {"problem.yaml": "name: [\n"},
		"is not a valid INI file":         {"domjudge-problem.ini": "name = \"Sum\n"},
		"ini is larger than 64 KiB":       {"domjudge-problem.ini": strings.Repeat("a=1\n", 20_000)},
		`memory is "lots"`:                {"problem.yaml": "limits: {memory: lots}\n"},
		"has none in output_validator":    {"problem.yaml": "validation: custom\n"},
		"c.hs is in Haskell":              {"problem.yaml": "validation: custom\n", "output_validators/c.hs": "main"},
		"only one checker":                {"problem.yaml": "validation: custom\n", "output_validators/a.py": "", "output_validators/b.py": ""},
		"data/secret/2.in has no answer":  {"data/secret/2.in": "1\n"},
		"data/secret/2.ans has no input":  {"data/secret/2.ans": "1\n"},
		`no flag "sloppy"`:                {"data/testdata.yaml": "output_validator_flags: sloppy\n"},
		"further files":                   {"data/secret/1.files/map.txt": "x"},
		"../gone, which does not exist":   {"data/secret/1.in": "-> ../gone"},
		"nest without end":                {"problem_statement/problem.en.tex": `\def\a{\a\a}\a`},
		"../../../x, which is outside":    {"data/secret/1.in": "-> ../../../x"},
		"/no/such/file, which is outside": {"notes": "-> /no/such/file"},
		"data/up is a link that leads":    {"data/up": "-> .."},
		"a is a link that leads":          {"a": "-> b", "b": "-> a"},
	} {
		t.Run(want, func(t *testing.T) {
			s := newSite(t)
			s.refused(smallICPC().with(more).zipped(), want)
			if !strings.Contains(want, "/no/") {
				s.contains(must(Import(t.Context(), smallICPC().with(more).written(t), "", "", s.files))[0].Fault.En, want)
			}
		})
	}
}

func TestICPCScoring(t *testing.T) {
	const legacy, modern = "type: scoring\n", "type: scoring\nproblem_format_version: 2025-09\n"
	groups := smallICPC().without("data/secret/1.in", "data/secret/1.ans")
	for _, name := range []string{"a/1", "a/2", "b/3", "b/4"} {
		groups["data/secret/"+name+".in"], groups["data/secret/"+name+".ans"] = name, name
	}
	const goOn = "on_reject: continue\ngrader_flags: ignore_sample\n"
	for _, c := range []struct{ kind, root, secret, a, b, want string }{
		{legacy, goOn, "", "{accept_score: 30, grader_flags: min, on_reject: break}", "accept_score: 35", "a min 30: 1 2; b sum 70: 3 4"},
		{legacy, "", "", "", "", "sample sum 1 stops: 1; a sum 2 needs[sample] stops: 1 2; b sum 2 needs[a sample] stops: 3 4"},
		{legacy, goOn, "grader_flags: min", "accept_score: 9", "accept_score: 7", "secret min 7: 1 2 3 4"},
		{legacy, goOn, "{grader_flags: avg, accept_score: 100}", "", "", "a sum 50: 1 2; b sum 50: 3 4"},
		{legacy, goOn, "grader_flags: max", "", "", ""},
		{legacy, goOn, "grader_flags: min", "grader_flags: sum", "", ""},
		{legacy, goOn, "grading: custom", "", "", ""},
		{legacy, goOn, "", "reject_score: -1", "", ""},
		{legacy + "grading: {objective: min}", goOn, "", "", "", ""},
		{modern, "", "", "", "", "secret sum 100: 1 2 3 4"},
		{modern, "", "", "{max_score: 40, require_pass: sample}", "{max_score: 60, score_aggregation: sum, require_pass: [secret/a]}",
			"sample min 0: 1; a min 40 needs[sample]: 1 2; b sum 60 needs[a]: 3 4"},
		{modern, "", "", "scoring: {score: 25, aggregation: min}", "scoring: {score: 75}", "a min 25: 1 2; b min 75: 3 4"},
		{modern, "", "", "max_score: 40", "max_score: unbounded", ""},
		{modern, "", "", "max_score: 40", "", ""},
	} {
		s := newSite(t)
		files := groups.with(tree{"problem.yaml": c.kind})
		for folder, settings := range map[string]string{"": c.root, "secret/": c.secret, "secret/a/": c.a, "secret/b/": c.b} {
			if settings != "" {
				files["data/"+folder+"testdata.yaml"] = settings
			}
		}
		found := s.one(files.zipped())
		if s.equal(scoring(found.Package), c.want); c.want == "" {
			s.noted(found, "judged as pass-fail")
		}
	}
}

func TestScoresThatTheCheckerGives(t *testing.T) {
	const legacy, modern = "type: scoring\nvalidation: custom score\n", "type: scoring\nproblem_format_version: 2025-09\n"
	const root = "on_reject: continue\ngrader_flags: ignore_sample\n"
	for _, c := range []struct{ kind, root, secret, a, b, want string }{
		{legacy, root + "range: 0 100", "", "", "", "100 [100 100]"},
		{legacy, root + "range: 0 100", "", "range: 0 30", "range: 0 70", "0 [30 70]"},
		{legacy, root, "range: 0 50", "", "", "50 [50 50]"},
		{legacy, root, "", "range: 0 inf", "", "0 [unbounded unbounded]"},
		{modern, "", "max_score: unbounded", "score_aggregation: sum", "max_score: 5", "0 [unbounded 5]"},
		{modern, "", "max_score: 80", "score_aggregation: min", "max_score: 5", "80 [unbounded 5]"},
	} {
		s := newSite(t)
		files := smallICPC().without("data/secret/1.in", "data/secret/1.ans").with(tree{"problem.yaml": c.kind, "output_validator/v.py": "pass\n"})
		for folder, settings := range map[string]string{"": c.root, "secret/": c.secret, "secret/a/": c.a, "secret/b/": c.b} {
			files["data/"+folder+"testdata.yaml"] = settings
		}
		files = files.with(tree{"data/secret/a/1.in": "1", "data/secret/a/1.ans": "1", "data/secret/b/2.in": "2", "data/secret/b/2.ans": "2"})
		p := s.one(files.zipped()).Package
		var most []any
		for _, group := range p.Groups {
			most = append(most, map[bool]any{false: group.Points, true: "unbounded"}[group.Unbounded])
		}
		s.equal(fmt.Sprint(p.MaxScore, most), c.want)
	}
}

func TestAnIncludedFileMayStartTheSolution(t *testing.T) {
	s := newSite(t)
	found := s.one(smallICPC().with(tree{
		"include/python3/main.py": "import sum\n", "include/java/Main.java": "class Main {}\n", "include/cpp/main.cpp": cppMain,
	}).zipped())
	for language, want := range map[string]string{"python": "main.py sum.py", "java": "Main.java solution.java", "cpp": " "} {
		frame := found.Package.Frames[language]
		s.equal(frame.Entry+" "+frame.SourceName, want)
	}
	s.noted(found, "saved as sum.py")
}

func TestALegacyFolderRequiresItsOwnVerdict(t *testing.T) {
	s := newSite(t)
	p := s.one(smallICPC().with(tree{"submissions/time_limit_exceeded/a.py": "pass\n", "submissions/wrong_answer/b.py": "pass\n"}).zipped()).Package
	s.equal([]any{p.Solutions[0].Required, p.Solutions[1].Required, p.Solutions[2].Required}, "[[] [TLE] []]")
	back := s.one(unzipped(s.exported(p)).without(manifestName).zipped()).Package
	s.equal([]any{back.Solutions[1].Permitted, back.Solutions[1].Required}, "[[WA OLE TLE] [TLE]]")
}

func TestSeveralProblemsStandAlone(t *testing.T) {
	s := newSite(t)
	found := must(s.upload(smallICPC().under("cup/a").with(smallICPC().without("data/secret/1.ans").under("cup/b")).with(tree{
		"cup/c.zip": smallICPC().zipped(), "cup/d.zip": "Rar!\x1a\x07\x00", "cup/e/a.kpp": smallICPC().zipped(), "cup/contest.yaml": "name: Cup",
	}).zipped()))
	var got []string
	for _, f := range found {
		if f.Package != nil {
			got = append(got, f.Package.Slug)
		} else {
			got = append(got, "fault in "+f.Name)
		}
	}
	s.equal(got, "[a fault in cup/b c fault in cup/d.zip a-2]")
}
