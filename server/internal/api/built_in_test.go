package api_test

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	sumPath     = "/problems/" + Sum
	largestPath = "/problems/" + Largest
	leastOfAll  = "class Solution:\n    def largest(self, nums):\n        return min(nums)\n"
	// notBoth13 is a validator that keeps the rule of Sum.
	notBoth13 = "import sys\nsys.exit(43 if sys.stdin.read().split() == ['13', '13'] else 42)\n"
)

func publishAt(author Client, path, revision string) {
	author.T.Helper()
	author.Call("POST "+path+"/draft/publish", nil).Is(200).Has("revision", revision)
}

func tightenLargest(author Client, path, constraints string) Reply {
	return author.Put(path+"/draft/declaration",
		Fields{"kind": "function", "signature": "int largest(int[] nums)", "constraints": constraints})
}

func TestABuiltInIsEditedAsADraftAndRestored(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	admin.Get(largestPath+"/draft").Has("unpublished", "false").Has("built_in_code.0", "reference")
	admin.Put(largestPath+"/draft/about", Fields{
		"title": Fields{"en": "Ours"}, "difficulty": "easy", "statement": Fields{"en": "Our words."},
	})
	admin.Put(largestPath+"/draft/test?name=example-1", Fields{"note": Fields{"en": "Three is the most."}})
	tightenLargest(admin, largestPath, "1 <= nums.length <= 5000").Shows("allow more than the original")
	admin.Call("POST "+largestPath+"/draft/publish", nil).Is(422)
	tightenLargest(admin, largestPath, "1 <= nums.length <= 3\n0 <= nums[i] <= 999").Has("fault", "null")
	paste(admin, largestPath, "[7,8]", Fields{"list": "draft", "sample": true})
	learner.Get(largestPath).Has("title", "Title of largest").Has("examples.#", "1").Has("edited", "false")

	publishAt(admin, largestPath, "2")
	learner.Get(largestPath).Has("statement", "Our words.").Has("examples.0.note", "Three is the most.").
		Has("examples.1.output", "8").Has("built_in", "true").Has("edited", "true").Has("points", "10")
	learner.Await(learner.Submit(Largest, LargestOfThree), "AC")
	admin.Call("DELETE "+largestPath+"/draft", nil).Is(409)

	admin.Call("POST "+largestPath+"/restore?version=1", nil).Is(409)
	admin.Call("POST "+largestPath+"/restore", nil).Is(200).Has("revision", "3")
	learner.Get(largestPath).Has("statement", "Find it.").Has("examples.#", "1").Has("edited", "false")
	learner.Await(learner.Submit(Largest, LargestOfThree), "WA")

	// Edits that learners never saw are dropped with no revision.
	admin.Put(largestPath+"/draft/limits", Fields{"time_ms": 77})
	admin.Call("POST "+largestPath+"/restore", nil).Is(200).Has("revision", "3")
	admin.Get(largestPath+"/draft").Has("unpublished", "false").Hides(`"time_ms":77`)
}

func TestAnOverridePublishesNothingElseOfTheDraft(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Put(sumPath+"/override", Fields{"memory_mib": 99})
	admin.Get(sumPath+"/draft").Has("limits.memory_mib", "99").Has("unpublished", "false")
	admin.Put(sumPath+"/draft/about", Fields{
		"title": Fields{"en": "Half done"}, "difficulty": "easy", "statement": Fields{"en": "Half written."},
	})
	admin.Put(sumPath+"/override", Fields{"time_ms": 900})
	admin.Get(sumPath).Has("time_limit_ms", "900").Has("title", "Title of sum").Has("revision", "3")
	admin.Get(sumPath+"/draft").Has("limits.time_ms", "900").Has("unpublished", "true").
		Has("about.title.en", "Half done").Has("about.statement.en", "Half written.")
}

func TestNoExampleIsPublishedThatBreaksTheConstraints(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	paste(admin, largestPath, "[5,6,7,8]", Fields{"list": "draft", "sample": true})
	tightenLargest(admin, largestPath, "1 <= nums.length <= 3\n0 <= nums[i] <= 999")
	admin.Call("POST "+largestPath+"/draft/publish", nil).Is(422).Shows("has length 4")
}

func TestARefusedRestoreKeepsTheDraft(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Call("POST "+largestPath+"/draft/stand-alone", Fields{}).Is(200)
	tightenLargest(admin, largestPath, "1 <= nums.length <= 4096\n0 <= nums[i] <= 5000")
	publishAt(admin, largestPath, "2")
	admin.Call("POST "+largestPath+"/tests", Fields{"input": "[5000]"}).Is(201)
	admin.Call("POST "+largestPath+"/restore", nil).Is(422).Shows("added-1 no longer fits")
	admin.Get(largestPath+"/draft").Has("unpublished", "false").Shows("5000")

	admin.Call("DELETE "+largestPath+"/tests/1", nil).Is(204)
	admin.Call("POST "+largestPath+"/restore", nil).Is(200)
	admin.Get(largestPath).Has("edited", "false")
}

func TestAddedTestsFollowTheReferenceOfABuiltIn(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	admin.Call("POST "+largestPath+"/tests", Fields{"input": "[5,9]"}).Is(201).Has("expected", "9")
	admin.Put(largestPath+"/draft/programs/reference", python(leastOfAll)).Has("built_in_code.0", "generator")
	admin.Put(largestPath+"/draft/test?name=example-1", Fields{"expected": ""})
	publishAt(admin, largestPath, "3")
	admin.Get(largestPath+"/tests/1").Has("expected", "5")
	admin.Await(admin.Submit(Largest, leastOfAll), "AC")

	admin.Call("POST "+largestPath+"/restore", nil).Is(200)
	admin.Get(largestPath+"/tests/1").Has("expected", "9")
	admin.Await(admin.Submit(Largest, RightLargest), "AC")
}

func TestADraftStopsUsingBuiltInCodeOnlyWhenItCanJudgeWithout(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	const standAlone = "POST " + sumPath + "/draft/stand-alone"
	generated := admin.Get(sumPath + "/tests").At("items.1.input")
	admin.Call(standAlone, Fields{}).Is(409).Shows("validator")
	admin.Put(sumPath+"/draft/programs/validator", python(notBoth13))
	admin.Call(standAlone, Fields{"reference": "none"}).Is(422).Shows("accepted/good.py")
	admin.Call(standAlone, Fields{"reference": "accepted/good.py"}).Is(200).
		Has("built_in_code.#", "0").Has("programs.0", "reference").Has("tests", "4").Shows("are not both 13")
	admin.Get(sumPath+"/draft/tests").Has("items.1.input", generated+"\n")
	publishAt(admin, sumPath, "2")
	admin.Await(admin.Submit(Sum, RightSum), "AC")
	admin.Await(admin.Submit(Sum, WrongSum), "WA")

	admin.Call("POST "+sumPath+"/restore", nil).Is(200).Has("revision", "3")
	admin.Get(sumPath+"/draft").Has("built_in_code.0", "reference").Has("tests", "1")

	admin.Put("/problems/"+BrokenChecker+"/draft/programs/validator", python(notBoth13))
	admin.Call("POST /problems/"+BrokenChecker+"/draft/stand-alone", Fields{}).Is(409).Shows("checker")
}

func TestATeachersCopyHoldsNothingThatAdminsAdded(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, teacher, learner := site.Admin("admin"), site.Teacher("teacher"), site.Learner("learner")
	admin.Call("POST "+sumPath+"/tests", Fields{"input": "-1\n4444"}).Is(201)
	paste(admin, sumPath, "-2\n5555", Fields{"list": "draft"})
	admin.Put(sumPath+"/draft/solution", Fields{"name": "secret", "language": "python", "source": RightSum + "# ours"})
	admin.Put(sumPath+"/draft/limits", Fields{"time_ms": 900})
	publishAt(admin, sumPath, "3")

	learner.Call("POST "+sumPath+"/copy", Fields{}).Is(403)
	teacher.Call("POST "+sumPath+"/copy", Fields{"slug": Largest}).Is(409)
	teacher.Call("POST "+sumPath+"/copy", Fields{"slug": "No Good"}).Is(422)
	teacher.Call("POST "+sumPath+"/copy", Fields{"slug": "exam"}).Is(201).
		Has("tests", "1").Has("revision", "0").Has("limits.time_ms", "900").Hides("secret")
	publishAt(teacher, "/problems/exam", "1")
	teacher.Get("/problems/exam").Has("built_in", "false").Has("hidden", "true")
	teacher.Get("/problems/exam/tests").Hides("4444", "5555").Has("items.#", "4").
		Has("items.3.input", admin.Get(sumPath+"/tests").At("items.5.input"))
	teacher.Await(teacher.Submit("exam", SumOfSizes), "AC")
	teacher.Call("POST /problems/exam/restore", nil).Is(403)
	learner.Call("GET /problems/exam", nil).Is(404)
	teacher.Get(string(teacher.NewContest(nil, "exam"))).Shows("A: a copy has the generated tests of its built-in")

	admin.Call("POST "+sumPath+"/copy", Fields{}).Is(201).Has("slug", "sum-copy").Shows("secret")
	admin.Get("/problems/sum-copy/draft/tests").Shows("4444", "5555")
	publishAt(admin, "/problems/sum-copy", "1")
	learner.Call("GET /problems/sum-copy", nil).Is(404)
}

func TestATeacherCopiesOnlyWhatIsOpenToThem(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, teacher, rival := site.Admin("admin"), site.Teacher("teacher"), site.Teacher("rival")
	teacher.Call("POST "+sumPath+"/copy", Fields{"slug": "exam"}).Is(201)
	teacher.Call("POST /problems/exam/copy", Fields{}).Is(201).Has("slug", "exam-copy")
	rival.Call("POST /problems/exam/copy", Fields{}).Is(404)
	publishAt(teacher, "/problems/exam", "1")
	admin.Put("/problems/exam/visibility", Fields{"hidden": false})
	rival.Call("POST /problems/exam/copy", Fields{}).Is(403)

	admin.Put(largestPath+"/visibility", Fields{"hidden": true})
	rival.Call("POST "+largestPath+"/copy", Fields{}).Is(404)

	contest := admin.NewContest(nil, Sum)
	rival.Do(contest, "/join")
	rival.Call("POST "+sumPath+"/copy", Fields{}).Is(403).Shows("competing")
	admin.Do(contest, "/end")
	rival.Call("POST "+sumPath+"/copy", Fields{}).Is(201)
}

func TestAnEditedBuiltInIsImportedWholeBesideItsOriginal(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	paste(admin, sumPath, "-1\n4", Fields{"sample": true})
	admin.Put(sumPath+"/draft/test?name=example-1", Fields{"note": Fields{"zh": "一加二"}})
	publishAt(admin, sumPath, "3")
	exported := admin.Get(sumPath + "/export").Body

	other := Start(t).Admin("other")
	other.Call("POST /import?publish=true", exported).Is(200).Has("problems.0.slug", "sum-2").Has("problems.0.fault", "null")
	other.Get("/problems/sum-2?locale=zh").Has("examples.0.note", "一加二").Has("examples.1.output", "3").
		Has("statement", "求出答案。").Has("built_in", "false")
	other.Get("/problems/sum-2/tests").Has("items.4.input", admin.Get(sumPath+"/tests").At("items.4.input"))
	total := admin.Await(admin.Submit(Sum, RightSum), "AC").At("tests_total")
	other.Await(other.Submit("sum-2", RightSum), "AC").Has("tests_total", total)
	other.Await(other.Submit("sum-2", SumOfSizes), "WA")
	other.Call("POST /runs", Python("sum-2", RightSum, "4\n4")).Is(200).Has("cases.0.expected", "8")
	other.Call("POST /runs", Python("sum-2", RightSum, "13\n13")).Is(422).Shows("not both 13")

	older := startBuild(t, t.TempDir(), Problems()[1:]).Admin("older")
	older.Call("POST /import", exported).Is(200).Has("imported", "0").Shows("which this Duipai lacks")
}

// startBuild serves a data folder as a build with other built-in problems would.
func startBuild(t *testing.T, dataDir string, library builtin.Library) *Site {
	t.Helper()
	j, err := judge.New(judge.Config{BuiltIns: library})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(j.Close)
	return Start(t, func(c *server.Config) { c.DataDir, c.Judge, c.Problems = dataDir, j, library })
}

func TestANewBuildReachesWhatWasNotEditedAndBreaksNothing(t *testing.T) {
	t.Parallel()
	old := Start(t)
	admin := old.Admin("admin")
	admin.Call("POST "+largestPath+"/copy", Fields{"slug": "exam"}).Is(201)
	publishAt(admin, "/problems/exam", "1")
	tightenLargest(admin, largestPath, "1 <= nums.length <= 3\n0 <= nums[i] <= 999")
	paste(admin, largestPath, "[7,8]", Fields{"list": "draft", "sample": true})
	publishAt(admin, largestPath, "2")
	admin.Put(largestPath+"/override", Fields{"statement": Fields{"en": "Our words."}})
	old.Stop()

	library := Problems()
	newer := library.Find(Largest).Package()
	newer.Statement.En, newer.Statement.Zh, newer.Difficulty = "Better.", "更好。", problem.Easy
	newer.Constraints = "1 <= nums.length <= 4096\n1 <= nums[i] <= 999"
	newer.Tests[0].Note.En = "A new note."
	newer.Solutions = []pack.Solution{}
	admin = startBuild(t, old.Config.DataDir, library).Admin("later")

	admin.Get("/problems/exam").Has("statement", "Better.").Has("points", "10")
	admin.Get("/problems/exam/draft").Has("outgrown", "null").Has("fault", "null")
	admin.Await(admin.Submit("exam", RightLargest), "AC")

	admin.Get(largestPath+"?locale=zh").Has("statement", "更好。")
	admin.Get(largestPath).Has("statement", "Our words.").Has("examples.0.note", "A new note.").Has("examples.#", "2")
	admin.Await(admin.Submit(Largest, LargestOfThree), "AC")
	admin.Call("POST /runs", Python(Largest, RightLargest, "[0]")).Is(422)
	admin.Get(largestPath + "/draft").Shows("allow more than the original").Hides(`"outgrown":null`)
	tightenLargest(admin, largestPath, "1 <= nums.length <= 3\n1 <= nums[i] <= 999")
	publishAt(admin, largestPath, "4")
	admin.Get(largestPath+"/draft").Has("outgrown", "null")
}

func TestConstraintsThatANewBuildCannotReadGiveWayToItsOwn(t *testing.T) {
	t.Parallel()
	old := Start(t)
	admin := old.Admin("admin")
	tightenLargest(admin, largestPath, "1 <= nums.length <= 3\n0 <= nums[i] <= 999")
	publishAt(admin, largestPath, "2")
	old.Stop()

	library := Problems()
	newer := library.Find(Largest).Package()
	newer.Signature, newer.Constraints = "int largest(int[] all)", "1 <= all.length <= 4096\n0 <= all[i] <= 999"
	admin = startBuild(t, old.Config.DataDir, library).Admin("later")
	admin.Get(largestPath + "/draft").Shows("nums.length").Hides(`"outgrown":null`)
	admin.Call("POST /runs", Python(Largest, RightLargest, "[1,2,3,4]")).Is(200)
	admin.Await(admin.Submit(Largest, RightLargest), "AC")
}

func TestTheAddedTestsOfAnyProblemAreArranged(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	added := func(fields Fields) Fields {
		fields["list"] = "added"
		return fields
	}
	admin.Call("POST "+twice+"/tests/remove", added(Fields{"names": []string{"added-1"}})).Is(409)
	publish(admin, "1")
	paste(admin, twice, "5", added(Fields{}))
	paste(admin, twice, "6", added(Fields{}))
	admin.Call("POST "+twice+"/tests/move", added(Fields{"names": []string{"added-2"}, "position": 1})).Is(204)
	admin.Call("POST "+twice+"/tests/mark", added(Fields{"names": []string{"added-2"}, "sample": true})).Is(204)
	admin.Call("POST "+twice+"/tests/remove", Fields{"names": []string{"added-2"}, "list": "other"}).Is(422)
	admin.Get(twice+"/tests").Has("revision", "5").Has("items.0.name", "added-2").Has("items.0.sample", "true")
	admin.Get(twice+"/draft").Has("unpublished", "false")
}

func TestAnImportGivesBuiltInCodeOnlyValidInputs(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	for input, imported := range map[string]string{"12\n13\n": "1", "13\n13\n": "0"} {
		hash := fmt.Sprintf("%x", sha256.Sum256([]byte(input)))
		p := Problems().Find(Sum).Package()
		p.Solutions = nil
		p.Tests = []pack.Test{{Name: "ours", Input: blob.Ref{Hash: hash, Size: int64(len(input))}}}
		manifest, err := json.Marshal(Fields{"version": 2, "package": p, "files": Fields{"1.in": hash}})
		if err != nil {
			t.Fatal(err)
		}
		reply := admin.Call("POST /import", Zip(t, "duipai.json", string(manifest), "1.in", input)).Has("imported", imported)
		if imported == "0" {
			reply.Shows("does not fit the built-in problem sum", "not both 13")
		}
	}
}

func TestABackupHoldsWhatTheEditsOfABuiltInNeed(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	paste(admin, sumPath, "-1\n4", Fields{"list": "draft"})
	publishAt(admin, sumPath, "2")
	saved, dataDir := filepath.Join(t.TempDir(), "backup.zip"), t.TempDir()
	file, err := os.Create(saved)
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(server.Backup(t.Context(), site.Config.DataDir, file, nil), file.Close()); err != nil {
		t.Fatal(err)
	}
	if err := server.Restore(t.Context(), dataDir, saved, nil); err != nil {
		t.Fatal(err)
	}
	admin = Start(t, func(c *server.Config) { c.DataDir = dataDir }).Admin("later")
	admin.Await(admin.Submit(Sum, SumOfSizes), "WA")
	admin.Get(sumPath+"/draft/tests").Has("items.0.input", "1\n2\n").Has("items.1.expected", "3\n")
}
