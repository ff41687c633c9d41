package authoring

import (
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// testsPart stands for the tests that a change turns out to alter, each of which has parts of its own.
const testsPart = "tests"

// wholePart is changed by what replaces much of a draft at once. It rests on every part, and they on it.
const wholePart = "whole"

// touch is a part of a draft that a change has altered.
type touch struct {
	// part is a key of store.DraftContent.Parts, and what names it to people.
	part string
	what phrase.Text
	// restsOn lists the parts whose last change the author must have seen.
	restsOn []string
}

// touches lists what the change made of a draft that had the given tests.
func (c change) touches(before []pack.Test, after *pack.Package) []touch {
	if c.part == testsPart {
		return touchedTests(before, after.Tests)
	}
	return []touch{{part: c.part, what: c.what, restsOn: []string{c.part}}}
}

// filesPart is the part that holds a test's input and answer.
func filesPart(test string) string { return "files of " + test }

func touchedTests(before, after []pack.Test) (touched []touch) {
	old := make(map[string]pack.Test, len(before))
	for _, test := range before {
		old[test.Name] = test
	}
	var newOrder, oldOrder []string
	for _, test := range after {
		was, existed := old[test.Name]
		if !existed {
			touched = append(touched, touch{part: filesPart(test.Name)})
			continue
		}
		newOrder = append(newOrder, test.Name)
		touched = append(touched, touchedOf(was, &test)...)
	}
	kept := namesOf(after)
	for _, test := range before {
		if kept[test.Name] {
			oldOrder = append(oldOrder, test.Name)
		} else {
			touched = append(touched, touchedOf(test, nil)...)
		}
	}
	if !slices.Equal(oldOrder, newOrder) {
		const order = "order of tests"
		what := phrase.New("the order of the tests", "测试的顺序")
		touched = append(touched, touch{part: order, what: what, restsOn: []string{order}})
	}
	return touched
}

// touchedOf takes nil for a test that is removed, which touches all of it.
func touchedOf(was pack.Test, now *pack.Test) (touched []touch) {
	note := func(part string) {
		what := phrase.New("the test %s", "测试 %s", was.Name)
		// A mark is meant for the input that its author saw.
		touched = append(touched, touch{part: part, what: what, restsOn: []string{part, filesPart(was.Name)}})
	}
	if now == nil || now.Input != was.Input || now.Answer != was.Answer {
		note(filesPart(was.Name))
	}
	if now == nil || now.Sample != was.Sample || now.Interaction != was.Interaction || now.Note != was.Note {
		note("showing of " + was.Name)
	}
	if now == nil || now.Group != was.Group {
		note("subtask of " + was.Name)
	}
	if now == nil || now.Points != was.Points {
		note("points of " + was.Name)
	}
	return touched
}

// requireSeen refuses to overwrite what has been changed since the version that the author saw.
func requireSeen(content *store.DraftContent, seen int64, touched []touch) error {
	if seen == 0 {
		return nil
	}
	for _, one := range touched {
		restsOn := append(one.restsOn, wholePart)
		if one.part == wholePart {
			restsOn = slices.Collect(maps.Keys(content.Parts))
		}
		for _, part := range restsOn {
			last := content.Parts[part]
			if last.Version > seen {
				return changedSince(last.By, one.what)
			}
		}
	}
	return nil
}

func changedSince(by string, what phrase.Text) error {
	return refusal.New(refusal.Conflict,
		"%s changed %s after you opened the draft; open it again to see their change, then repeat yours",
		"在你打开草稿之后，%s 修改了%s；请重新打开以查看其改动，再重做你的修改", by, what).At("version")
}

func recordTouches(content *store.DraftContent, made store.PartChange, touched []touch) {
	if content.Parts == nil {
		content.Parts = map[string]store.PartChange{}
	}
	for _, one := range touched {
		content.Parts[one.part] = made
	}
}
