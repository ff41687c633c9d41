package api_test

import (
	"strings"
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestFilesSavedOnWindowsAreJudgedAsCleanOnes(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Call("POST /import?publish=true", Zip(t,
		"three/problem.yaml", "validator_flags: space_change_sensitive\r\n",
		"three/data/secret/1.in", "1 2\r\n", "three/data/secret/1.ans", "3\r\n",
		"three/data/secret/2.in", "\ufeff2 1\n", "three/data/secret/2.ans", "\ufeff3\n",
		"three/data/secret/10.in", "\xff\xfe0\x00 \x003\x00\r\x00\n\x00", "three/data/secret/10.ans", "\xff\xfe3\x00\r\x00\n\x00",
	)).Is(200).Has("imported", "1").Shows("changed to LF", "byte-order mark removed", "converted from UTF-16")
	const ofCleanInput = "import sys\nprint(3 if sys.stdin.buffer.read() in (b'1 2\\n', b'2 1\\n', b'0 3\\n') else 0)"
	admin.Await(admin.Submit("three", ofCleanInput), "AC").Has("tests_total", "3")
}

func TestTheOrderOfImportedTestsIsKept(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	for _, c := range []struct{ slug, folder, order string }{{"loose", "", "1 2 10"}, {"icpc", "data/secret/", "1 10 2"}} {
		var files []string
		for _, n := range []string{"10", "2", "1"} {
			files = append(files, c.folder+n+".in", n, c.folder+n+".ans", n)
		}
		admin.Call("POST /import?publish=true&name="+c.slug+".zip", Zip(t, files...)).Is(200).Has("imported", "1")
		order := strings.Fields(c.order)
		admin.Get("/problems/"+c.slug+"/draft/tests").Has("items.0.input", order[0]+"\n").Has("items.1.input", order[1]+"\n").Has("items.2.input", order[2]+"\n")
		admin.Await(admin.Submit(c.slug, "print(1)"), "WA").Has("tests_passed", "1").Has("failure.input", order[1]+"\n")
	}
}

func TestAnOrdinaryZipGivesEveryPairAndAWrongOneChangesNothing(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	const inGBK = "\xca\xfd\xbe\xdd" // 数据
	id := admin.Call("POST "+twice+"/batches/upload", Zip(t,
		"t/", "", "t/data1.in", "11\n", "t/data1.out", "22\n", "t/data2.in", "12\n", "t/data2.out", "24\n", "t/data4.in", "14\n", "t/data4.out", "28\n",
		"t/"+inGBK+"5.in", "15\n", "t/"+inGBK+"5.out", "30\n", "t/.DS_Store", "x", "__MACOSX/", "", "__MACOSX/t/._data1.in", "x",
	)).Is(201).Has("counts.added", "4").Has("counts.ignored", "2").Shows("数据5", "__MACOSX", "t/.DS_Store").At("id")
	admin.Call("POST "+twice+"/batches/"+id+"/apply", Fields{}).Is(200).Has("added", "4")

	before := admin.Get(twice+"/draft/tests").Has("items.#", "5").Body
	admin.Call("POST "+twice+"/batches/upload?name=tests.zip", "Rar!\x1a\x07\x01\x00 and so on").Is(422).Shows("tests.zip is a RAR archive")
	if after := admin.Get(twice + "/draft/tests").Body; after != before {
		t.Errorf("the tests were %s, and are %s", before, after)
	}
}

func TestAnImportedCheckerThatAbortsIsTheJudgesFault(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	const checker = "import os\nif input() == 'junk':\n    os.abort()\nexit(42)\n"
	files := append(DoublePackage("twice"), "twice/output_validator/check.py", checker)
	admin.Call("POST /import?publish=true", Zip(t, files...)).Is(200).Has("imported", "1")
	learner.Await(learner.Submit("twice", "print('junk')"), "JE").Hides("the checker failed")
	learner.Get(twice).Has("standing", "untried").Has("judged", "0")
	admin.Get("/faults").Shows("the checker failed: it was ended by SIGABRT")
	admin.Get("/faults?locale=zh").Shows("SIGABRT（程序中止）").Hides("the checker failed")
}
