package api_test

import (
	"testing"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// typedTwice writes a problem with no reference, whose tests are the given inputs and answers in turn.
func typedTwice(admin Client, tests ...string) {
	admin.T.Helper()
	admin.Call("POST /problems", Fields{"slug": "twice", "kind": "stdio"}).Is(201)
	describeTwice(admin, "easy")
	for i := 0; i < len(tests); i += 2 {
		apply(admin, previewTyped(admin, tests[i], tests[i+1]), "").Is(200).Has("added", "1")
	}
}

func previewTyped(admin Client, input, answer string) Reply {
	admin.T.Helper()
	return admin.Call("POST "+twice+"/batches/paste", Fields{"input": input, "expected": answer}).Is(201)
}

func apply(admin Client, preview Reply, query string) Reply {
	admin.T.Helper()
	return admin.Call("POST "+twice+"/batches/"+preview.At("id")+"/apply"+query, Fields{})
}

func TestAttachmentsOfOneNameAreKeptOrReplaced(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	typedTwice(admin)
	attach := func(query, content string) Reply {
		return admin.Call("POST "+twice+"/draft/attachment/upload?keep=true&"+query, content).Is(200)
	}
	attach("name=image.png", "first").Has("attached", "image.png")
	attach("name=image.png", "second").Has("attached", "image-2.png")
	attach("name=IMAGE.png", "third").Has("attached", "IMAGE-3.png")
	attach("name=image.png", "second").Has("attached", "image-2.png").Has("attachments.#", "3")
	admin.Get(twice + "/attachment?name=image.png").Shows("first")
	admin.Get(twice + "/attachment?name=image-2.png").Shows("second")
	admin.Call("POST "+twice+"/draft/attachment/upload?name=image.png", "fourth").Is(200).Has("attachments.#", "3")
	admin.Get(twice + "/attachment?name=image.png").Shows("fourth")
}

func TestAnotherAnswerForAStoredInputCorrectsIt(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	typedTwice(admin, "1", "3", "2", "5")
	previewTyped(admin, "1", "3").Has("counts.duplicate", "1").Has("counts.corrected", "0")
	typed := previewTyped(admin, "1", "2").Has("corrected.0.same_as", "test-1").Has("corrected.0.replaces", "3\n")
	apply(admin, typed, "").Is(200).Has("corrected", "1").Has("added", "0")

	archive := Zip(t, "a.in", "2\n", "a.out", "4\n", "b.in", "3\n", "b.out", "6\n", "c.in", "3\n", "c.out", "7\n")
	uploaded := admin.Call("POST "+twice+"/batches/upload?name=tests.zip", archive).Is(201).Shows("answer 6, not 7")
	apply(admin, uploaded, "").Is(200).Has("corrected", "1").Has("added", "1")
	admin.Get(twice+"/draft/tests").Has("items.#", "3").Has("items.0.expected", "2\n").Has("items.1.expected", "4\n")

	publish(admin, "1")
	admin.Call("POST "+twice+"/tests", Fields{"input": "2\n", "expected": "9"}).Is(409).Shows("answer 4, not 9")
	admin.Call("POST "+twice+"/tests", Fields{"input": "8\n", "expected": "15"}).Is(201)
	previewTyped(admin, "8", "16").Has("counts.invalid", "1").Shows("added-1", "answer 15, not 16")
}

func TestAStoredTestIsEdited(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	draftTwice(admin)
	paste(admin, twice, "7", Fields{})
	const first = twice + "/draft/test?name=test-1"
	admin.Put(first, Fields{"input": "4"})
	admin.Get(twice+"/draft/tests").Has("items.0.input", "4\n").Has("items.0.expected", "8\n").
		Has("items.0.sample", "true")
	admin.Call("PUT "+first, Fields{"expected": "9"}).Is(422).Shows("9", "8")
	admin.Call("PUT "+first, Fields{"input": "7"}).Is(409).Shows("test-2")
	admin.Call("PUT "+twice+"/draft/test?name=none", Fields{"input": "5"}).Is(404)

	admin.Put(twice+"/draft/programs/reference", python(""))
	admin.Put(first, Fields{"expected": "9"})
	admin.Put(twice+"/draft/programs/reference", python(RightDouble))
	admin.Get(twice+"/draft/tests").Has("items.0.expected", "9\n").Has("items.1.unanswered", "true")
	admin.Put(first, Fields{"expected": ""})
	admin.Get(twice+"/draft/tests").Has("items.0.expected", "8\n")
}

func TestStaleChangesOfTestsConflictOnlyOverTheSameThing(t *testing.T) {
	t.Parallel()
	site := Start(t)
	first, second := site.Admin("first"), site.Admin("second")
	typedTwice(first, "1", "2", "2", "4", "3", "6")
	stale := "?version=" + first.Get(twice+"/draft").At("version")
	change := func(action string, body Fields, name string) Reply {
		body["names"] = []string{name}
		return second.Call("POST "+twice+"/tests/"+action+stale, body)
	}
	preview := previewTyped(second, "1", "20")
	first.Put(twice+"/draft/test?name=test-1", Fields{"expected": "10"})
	first.Call("POST "+twice+"/tests/remove", Fields{"names": []string{"test-3"}}).Is(204)
	apply(first, previewTyped(first, "4", "8"), "").Is(200)

	change("remove", Fields{}, "test-1").Is(409).Shows("first changed the test test-1")
	change("mark", Fields{"sample": true}, "test-1").Is(409)
	change("remove", Fields{}, "test-3").Is(404)
	apply(second, preview, stale).Is(409).Shows("test-1")
	change("mark", Fields{"sample": true}, "test-2").Is(204)
	change("move", Fields{"position": 1}, "test-2").Is(204)
	change("move", Fields{"position": 3}, "test-2").Is(409).Shows("the order of the tests")
	first.Get(twice+"/draft/tests").Has("items.#", "3").Has("items.0.sample", "true").Has("items.1.expected", "10\n")
}

func TestAStaleChangeSparesAnAddedTestThatWasEdited(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	const tests = "/problems/sum/tests"
	admin.Call("POST "+tests, Fields{"input": "5\n5"}).Is(201)
	admin.Call("POST "+tests, Fields{"input": "6\n6"}).Is(201)
	stale := "?version=" + admin.Get(tests).At("revision")
	admin.Put(tests+"/1", Fields{"input": "7\n7"})
	admin.Call("DELETE "+tests+"/1"+stale, nil).Is(409).Shows("added-1")
	admin.Call("POST "+tests+"/remove"+stale, Fields{"names": []string{"added-1"}}).Is(409).Shows("added-1")
	admin.Call("PUT "+tests+"/1"+stale, Fields{"input": "8\n8"}).Is(409).Shows("added-1")
	admin.Call("DELETE "+tests+"/2"+stale, nil).Is(204)
	admin.Get(tests+"/1").Has("expected", "14")
}

func TestAMendedReferenceAnswersEverythingAgain(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin, learner := site.Admin("admin"), site.Learner("learner")
	draftTwice(admin)
	admin.Put(twice+"/draft/programs/reference", python(DoubleOfSmall))
	publish(admin, "1")
	learner.Await(learner.Submit("twice", RightDouble), "AC")
	for _, input := range []string{"101\n", "102\n", "5000\n"} {
		learner.Call("POST "+twice+"/proposals", Fields{"input": input}).Is(201)
	}
	admin.Call("POST /proposals/1/approve", nil)
	admin.Call("POST "+twice+"/tests", Fields{"input": "103\n"}).Is(201).Has("expected", "6\n")
	admin.Get("/proposals/2/preview?wait=60s")
	waiting := previewTyped(admin, "104", "")

	admin.Put(twice+"/draft/programs/reference", python(RightDouble))
	admin.Put(twice+"/draft/programs/validator", python("import sys\nsys.exit(42 if int(input()) < 1000 else 43)"))
	apply(admin, waiting, "").Is(200).Has("added", "1")
	admin.Get(twice+"/draft/tests").Has("items.1.expected", "208\n")
	admin.Call("POST "+twice+"/health?wait=60s", nil).Is(202).Hides("added-1", "added-2")
	admin.Get(twice+"/tests/1").Has("expected", "2\n")
	publish(admin, "4")

	admin.Get(twice+"/tests/1").Has("expected", "202\n")
	admin.Get(twice+"/tests/2").Has("expected", "206\n")
	admin.Get("/proposals/2").Has("state", "open").Has("expected", "204\n")
	admin.Get("/proposals/3").Has("state", "rejected")
	admin.Get("/audit?problem=twice").Shows("closed proposal 3, whose input is no longer valid")
	learner.Await(learner.Submit("twice", RightDouble), "AC")
	admin.Get("/proposals/2/preview?wait=60s").Has("changed", "0")

	// This is what a case has that was found while the reference was being published.
	site.Execute(`UPDATE proposals SET expected = '4' WHERE id = 2`)
	admin.Call("POST /proposals/2/approve", nil)
	admin.Get(twice+"/tests/3").Has("expected", "204\n")
}

func TestATypedAnswerIsNotReplacedByANewReference(t *testing.T) {
	t.Parallel()
	admin := Start(t).Admin("admin")
	typedTwice(admin, "1", "2")
	publish(admin, "1")
	admin.Call("POST "+twice+"/tests", Fields{"input": "101\n", "expected": "202"}).Is(201)
	admin.Put(twice+"/draft/programs/reference", python(DoubleOfSmall))
	admin.Call("POST "+twice+"/draft/publish", nil).Is(422).Shows("added-1")
	admin.Put(twice+"/draft/programs/reference", python(RightDouble))
	publish(admin, "3")
}
