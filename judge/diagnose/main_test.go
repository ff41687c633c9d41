package diagnose_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/internal/lang/conformance"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

var total = conformance.Total

func TestMain(m *testing.M) {
	judge.ServeOracle(slices.Concat(problems.All(), firstTerm, conformance.BuiltIns))
	os.Exit(m.Run())
}

func python(body string) judge.Solution {
	return judge.Solution{Language: "python", Source: "def total(numbers):\n    " + strings.ReplaceAll(body, "\n", "\n    ")}
}

func pythonJudge(t *testing.T) *judge.Judge {
	t.Helper()
	t.Parallel()
	j := judgetest.New(t)
	judgetest.Need(t, j, "python")
	return j
}

func patientClinic(j *judge.Judge) *diagnose.Clinic {
	clinic := diagnose.New(j)
	clinic.Patient = true
	return clinic
}

func builtIn(slug string) *problem.Problem {
	return problems.All().Find(slug).Load()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
