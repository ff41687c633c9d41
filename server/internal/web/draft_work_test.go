package web_test

import (
	"net/http"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestATypedAnswerCorrectsAStoredTest(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	for _, answer := range []string{"404", "505"} {
		form := greatest("example_input", "1\n707", "example_answer", answer)
		form[len(greatest())-1] = "" // no reference
		teacher.post(path+"/edit", form...).leadsTo(path + "/edit")
		teacher.get(path + "/edit").shows(answer + "\n</pre>").shows("1 test is stored")
	}
	batch := teacher.post(path+"/paste", "input", "1\n707", "expected", "606").
		is(http.StatusSeeOther).header.Get("Location")
	teacher.get(batch).shows(">505\n<").shows(">606\n<").shows("Correct 1 answer")
	teacher.post(batch + "/apply").leadsTo(path + "/tests")

	test := path + "/stored-test?name=test-1"
	teacher.get(test).shows("606\n</textarea>")
	teacher.post(test, "input", "1\r\n707\r\n", "expected", "").is(http.StatusUnprocessableEntity).shows("reference")
	teacher.post(test, "input", "1\r\n707\r\n", "expected", "707").leadsTo(path + "/tests")
	teacher.get(test).shows(">\n707\n</textarea>").hides("606\n</textarea>")
}

func TestOnlyAProblemWithAValidatorPromisesValidation(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	teacher.post(path+"/edit", greatest()...).is(http.StatusSeeOther)
	teacher.get(path + "/tests").shows("has no validator").hides("it is validated")
	validated := greatest("validator_language", "python", "validator_source", "exit(42)")
	teacher.post(path+"/edit", validated...).is(http.StatusSeeOther)
	teacher.get(path + "/tests").shows("it is validated")
	teacher.get("/admin/problems/sum/tests").shows("it is validated")
}

func TestAProgramThatDoesNotCompileIsNotBlamedOnAnExample(t *testing.T) {
	t.Parallel()
	teacher := admin(t, sitetest.Start(t))
	path := teacher.draft("Greatest", "stdio")
	brokenReference := greatest("example_input", "1\n7")
	brokenReference[len(greatest())-1] = "def ("
	brokenValidator := greatest("example_input", "1\n7", "validator_language", "python", "validator_source", "def (")
	for _, form := range [][]string{brokenReference, brokenValidator} {
		teacher.post(path+"/edit", form...).is(http.StatusUnprocessableEntity).shows("does not compile").hides("example 1")
	}
}
