package rust

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/value"
	"pgregory.net/rapid"
)

func TestSnakeCase(t *testing.T) {
	for name, want := range map[string]string{
		"kSmallestPairs": "k_smallest_pairs", "IsContinuous": "is_continuous", "nums1": "nums1",
		"isValidBST": "is_valid_bst", "getLRUKey": "get_lru_key", "find132pattern": "find132pattern", "type": "type_",
	} {
		if got := snakeCase(name); got != want {
			t.Errorf("%s became %s, want %s", name, got, want)
		}
	}
}

func TestAdaptChangesOnlyWhatWouldNotCompile(t *testing.T) {
	for source, want := range map[string]string{
		"use super::*;":                           "use {}      ;",
		"use crate::{ListNode};":                  "use {}               ;",
		"enum E {} use crate::E::*;":              "",
		"use crate::ListNode as Node;":            "",
		"mod m { use super::*; }":                 "",
		"fn f() { r.gen_range(0, g(1, 2)); }":     "fn f() { r.gen_among(0, g(1, 2)); }",
		"fn f() { r.gen_range(0..g(1, 2),); }":    "",
		"fn f() { r.gen_range(0..g::<A, B>()); }": "",
		"fn gen_range() { r.gen_range(0, 1); }":   "",
		`const A: &str = ".gen_range(0, 1)";`:     "",
	} {
		if want == "" {
			want = source
		}
		if got := adapt(source).text; got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestAnySourceKeepsItsLinesAndColumns(t *testing.T) {
	list := value.Of(value.KindList)
	s := value.Signature{Function: value.Function{Name: "f", Params: []value.Param{{Name: "a", Type: list}}, Returns: list}}
	pieces := []string{
		"fn f(", "fn f(&self, a: &A) {}", "impl Solution {", "mod m {", "enum m {", "struct ListNode {", "use super::", "use m::*;", "use x::ListNode",
		".gen_range(", "#[cfg(test)]", "(", ")", "{", "}", "<", ">", ",", ";", "\n", "/*", "*/", `"`, "'", "对",
	}
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 30).Draw(t, "pieces"), " ")
		files, _ := render(s, source)
		text := strings.TrimSuffix(files["solution.rs"], attachment)
		if len(text) != len(source) || strings.Count(text, "\n") != strings.Count(source, "\n") {
			t.Fatalf("%q became %q", source, text)
		}
	})
}
