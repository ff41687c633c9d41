package web_test

import (
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// faultySolutions pairs each with what an English and a Chinese reader are told of it.
var faultySolutions = []struct{ source, verdict, en, zh string }{
	{"def add(a, b):\n    return 3\n", "CE", "expected a function named sum", "代码中没有名为 sum 的函数"},
	{"def sum(a，b):\n    return 3\n", "CE", "in place of the ASCII ,", "应为半角的 ,"},
	{"def sum(a, b):\n    return [3]\n", "WA", "got a value of type list", "实际却是 list 类型的值"},
}

func TestPagesExplainInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	english := learner(t, sitetest.Start(t), "learner")
	chinese := english.with("Accept-Language", "zh")
	for _, c := range faultySolutions {
		path := english.submit(sitetest.Sum, c.source)
		english.get(path).shows(c.en).hides(c.zh)
		page := chinese.get(path).shows(c.zh).hides(c.en).hides("example-1")
		if c.verdict == "WA" {
			page.shows("示例 1")
		}
		chinese.attempt("run", sitetest.Sum, c.source).shows(c.zh).hides(c.en)
	}
}

func TestTheAPIExplainsInTheLanguageAskedFor(t *testing.T) {
	t.Parallel()
	client := sitetest.Start(t).Learner("learner")
	for _, c := range faultySolutions {
		path := client.Submit(sitetest.Sum, c.source)
		client.Await(path, c.verdict).Shows(c.en).Hides(c.zh)
		reply := client.Get(path + "?locale=zh").Shows(c.zh).Hides(c.en)
		if c.verdict == "WA" {
			reply.Has("failure.name", "example-1").Has("failure.title", "示例 1")
		}
		client.Call("POST /runs?locale=zh", sitetest.Python(sitetest.Sum, c.source)).Shows(c.zh).Hides(c.en)
	}
}
