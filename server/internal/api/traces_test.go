package api_test

import (
	"strings"
	"testing"
	"time"

	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func tracing(slug, source, input string) Fields {
	return Fields{"problem": slug, "language": "python", "source": source, "input": input}
}

func TestATraceShowsTheStateBeforeEachLine(t *testing.T) {
	t.Parallel()
	mei := Start(t).Learner("mei")
	source := strings.ReplaceAll(`# 求和
calls = 0
def add(x, y):
    print("加", x)
    return x + y
class Solution:
    def sum(self, a, b):
        self.total = add(a, b)
        return self.total + calls
`, "\n", "\r\n")
	reply := mei.Call("POST /traces", tracing(Sum, source, "9007199254740993\n1")).Is(200)
	reply.Has("steps.#", "4").Has("cut", "false").Has("verdict", "AC").Has("case.actual", "9007199254740994")
	reply.Has("steps.0.line", "8").Has("steps.0.function", "sum").Has("steps.0.depth", "1")
	reply.Has("steps.0.variables.a", "9007199254740993").Has("steps.0.variables.calls", "0")
	reply.Has("steps.0.globals.0", "calls")
	reply.Has("steps.1.line", "4").Has("steps.1.depth", "2").Has("steps.1.callers.0.variables.b", "1")
	reply.Has("steps.1.printed", "0").Has("steps.2.printed", "21").Has("prints", "加 9007199254740993\n")
	reply.Has("steps.2.returned", "9007199254740994").Has("steps.3.changed.0", "self.total")
}

func TestATraceSaysHowTheRunEnded(t *testing.T) {
	t.Parallel()
	site := Start(t)
	mei := site.Learner("mei")
	site.Admin("admin").Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200)
	mei.Call("POST /traces", tracing("twice", "n = int(input())\nprint(n)\nprint(1 // (n - 3))\n", "3")).Is(200).
		Has("steps.#", "3").Has("steps.1.variables.n", "3").Has("steps.2.printed", "2").Has("prints", "3\n").
		Has("verdict", "RE").Has("cut", "false").Shows("ZeroDivisionError")
	mei.Call("POST /traces", tracing("twice", "n = 0\nwhile True:\n    n += 1\n", "3")).Is(200).
		Has("steps.#", "1000").Has("cut", "true").Has("verdict", "null").Has("case", "null")
	mei.Call("POST /traces", tracing("twice", "print(\n", "3")).Is(200).
		Has("steps.#", "0").Has("verdict", "CE").Shows("SyntaxError")

	mei.Call("POST /traces", tracing(Sum, RightSum, "13\n13")).Is(422).Has("field", "input").Shows("not both 13")
	mei.Call("POST /traces", tracing(Sum, RightSum, "1")).Is(422).Has("field", "input").Shows("b is missing")
	mei.Call("POST /traces", tracing("absent", RightSum, "1\n2")).Is(422)
	site.Visitor().Call("POST /traces", tracing(Sum, RightSum, "1\n2")).Is(401)
}

func TestContestsAndTeachersCloseTraces(t *testing.T) {
	t.Parallel()
	site := Start(t)
	admin := site.Admin("admin")
	admin.Call("POST /import?publish=true", Zip(t, DoublePackage("twice")...)).Is(200)
	homework := site.Homework(site.Teacher("teacher"), "twice")
	mei := homework.Student("mei")
	guess := tracing("twice", "print(0)", "734003317")
	admin.Call("POST /traces", guess).Has("verdict", "WA").Shows("1468006634")
	mei.Call("POST /traces", guess).Has("steps.#", "1").Has("case.unchecked", "true").Hides("1468006634", `"WA"`)

	homework.Teacher.Put(homework.Path, Fields{
		"title": "Week 1", "due_at": FromNow(time.Hour), "shows_diagnosis": false,
		"problems": []Fields{{"slug": "twice"}},
	})
	mei.Call("POST /traces", guess).Is(403).Shows("assignment of yours")

	mei.Call("POST /traces", tracing(Sum, RightSum, "1\n2")).Is(200)
	mei.Do(admin.NewContest(nil, Sum), "/join")
	mei.Call("POST /traces", tracing(Sum, RightSum, "1\n2")).Is(403).Shows("competing")
}
