package pack

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/duipai-oj/duipai/judge/blob"
)

func TestChangesGiveThePackageBack(t *testing.T) {
	s, r := newSite(t), rand.New(rand.NewPCG(5, 6))
	for range 40 {
		var original, other Package
		s.fill(reflect.ValueOf(&original).Elem(), r)
		s.fill(reflect.ValueOf(&other).Elem(), r)
		// A built-in's tests and solutions have distinct names.
		for i := range original.Tests {
			original.Tests[i].Name = fmt.Sprint("example-", i)
		}
		for i := range original.Solutions {
			original.Solutions[i].Name = fmt.Sprint("accepted/", i)
		}
		changed := original.Clone()
		fields := reflect.ValueOf(changed).Elem()
		for i := range fields.NumField() {
			switch r.IntN(4) {
			case 0:
				fields.Field(i).Set(reflect.ValueOf(other).Field(i))
			case 1:
				fields.Field(i).SetZero()
			}
		}
		changed.Slug = original.Slug
		changed.Tests = append(changed.Tests, Test{Name: "last", Input: blob.Ref{Hash: "a", Size: 1 << 60}})
		changed.Solutions = append(changed.Solutions, Solution{Name: "last", Permitted: []string{"AC"}})
		back := must(original.With(must(changed.ChangesTo(&original))))
		s.equal(string(must(json.Marshal(back))), string(must(json.Marshal(changed))))
		s.equal(original.Clone().Differs(&original), "false")
	}
}

func TestChangesLeaveALaterOriginalWhatTheyDoNotTouch(t *testing.T) {
	s := newSite(t)
	test := func(name, hash string) Test { return Test{Name: name, Input: blob.Ref{Hash: hash}} }
	original := &Package{Tests: []Test{test("kept", "1"), test("edited", "2"), test("gone", "3")}}
	changed := original.Clone()
	changed.Limits.TimeMS, changed.Tests[1] = 5, test("edited", "ours")
	later := &Package{Limits: Limits{TimeMS: 7, MemoryMiB: 9}, Tests: []Test{test("edited", "4"), test("kept", "5")}}

	got := must(later.With(must(changed.ChangesTo(original))))
	s.equal(got.Limits, fmt.Sprint(Limits{TimeMS: 5, MemoryMiB: 9}))
	s.equal(got.Tests, fmt.Sprint([]Test{test("kept", "5"), test("edited", "ours")}))
}
