package web

import (
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/verify"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/web/admin"
	"github.com/duipai-oj/duipai/server/internal/web/editor"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/workspace"
)

// These are the states that a working host cannot be brought into.
func TestViewsOfRareStates(t *testing.T) {
	isolation := judge.Isolation{Summary: phrase.Verbatim("no namespaces"), Remedy: phrase.Verbatim("run `sysctl a=1`")}
	report := &verify.Report{
		Sections: []verify.Section{{Title: phrase.Verbatim("Bounds"), Faults: []phrase.Text{phrase.Verbatim("never reached")}}},
		Mutation: &verify.Mutation{Tried: 9, Caught: 8, Survivors: []verify.Survivor{{File: "a.py", Line: 3, Before: "a < b", After: "a <= b", Witness: "[1,1]"}}},
	}
	entry := catalog.Entry{Problem: problems.All()[0].Load(), Package: problems.All()[0].Package()}
	locales, err := kit.LoadLocales()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		template     string
		view         any
		shows, hides []string
	}{
		"no isolation": {"workspace", workspace.View{Entry: entry, Isolation: isolation},
			[]string{"cannot isolate", "no namespaces", "<code>sysctl a=1</code>"}, nil},
		"a contest": {"workspace", workspace.View{Entry: entry, Contest: &workspace.Contest{
			Title: "<Cup>", Link: "/contests/1", EndsAt: time.Now().Add(time.Hour), Problems: []workspace.Letter{{Letter: "B", Link: "/contests/1/b", Current: true}},
		}}, []string{"&lt;Cup&gt;", `href="/contests/1/b"`, "<h1>B. ", "data-countdown"}, []string{"?tag=", `class="difficulty`, "known-as", "/offer", "/leaderboard", "editorial"}},
		"a missing language": {"overview", admin.OverviewView{Isolation: isolation, Languages: []judge.Language{{Name: "Rust", Fault: phrase.Verbatim("no rustc"), Remedy: phrase.Verbatim("`rustup`")}}},
			[]string{"Unavailable", "<code>sysctl a=1</code>", "no rustc", "<code>rustup</code>"}, nil},
		"a hole": {"health-report", editor.HealthView{Health: health.Health{Report: report}},
			[]string{"Has faults", "never reached", "8 of 9", "a.py:3", "a &lt;= b", "A real hole", "[1,1]"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			html, err := locales[0].Execute(c.template, c.view)
			if err != nil {
				t.Fatal(err)
			}
			for want, texts := range map[bool][]string{true: c.shows, false: c.hides} {
				for _, text := range texts {
					if strings.Contains(string(html), text) != want {
						t.Errorf("want the presence of %q to be %t in %s", text, want, html)
					}
				}
			}
		})
	}
}
