package sitetest

import (
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

// shared is the judge of every site in a test binary. Each new one would look for all the toolchains again.
var shared *judge.Judge

// Main is the TestMain of a package that starts sites. It takes every built-in problem that any of them serves.
func Main(m *testing.M, builtIns builtin.Library) {
	judge.ServeOracle(builtIns)
	j, err := judge.New(judge.Config{BuiltIns: builtIns})
	if err != nil {
		panic(err)
	}
	defer j.Close()
	shared = j
	m.Run()
}

// sharedJudge skips the test where Python cannot be judged.
func sharedJudge(t testing.TB) *judge.Judge {
	t.Helper()
	if shared == nil {
		t.Fatal("this package's TestMain must call sitetest.Main")
	}
	isolation := shared.Isolation()
	if !isolation.Available {
		judgetest.Skip(t, "%s %s", isolation.Summary.En, isolation.Remedy.En)
	}
	judgetest.Need(t, shared, "python")
	return shared
}
