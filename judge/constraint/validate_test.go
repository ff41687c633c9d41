package constraint_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestValidate(t *testing.T) {
	for _, c := range [][4]string{
		{"int f(int[] a, int k)", "1 <= k <= a.length", "[1,2] 2", ""},
		{"int f(int[] a, int k)", "1 <= k <= a.length", "[1,2] 3", "k is 3 and a.length is 2, which breaks this rule: `k ≤ a.length`"},
		{"int f(int[] a, int[] b)", "a and b have the same length", "[1] [1,2]", "a.length is 1 and b.length is 2"},
		{"int f(int[] a, int n)", "0 <= a[i] < n | a.length >= 0", "[] 1", ""},
		{"int f(int[] a, int n)", "0 <= a[i] < n", "[0,3,1] 3", "a[i] is 3 and n is 3"},
		{"int f(int[][] g)", "g is rectangular", "[[1],[1,2]]", "g[i].length is both 1 and 2"},
		{"int f(int[][] g)", "", "[[1],[1,2]]", ""},
		{"int f(int[][] g)", "g[i] is sorted", "[[1,2],[2,1]]", "sorted"},
		{"int f(int[][] g)", "g is sorted", "[[2,1],[1,2]]", "sorted"},
		{"int f(String s)", "s is distinct", `"abca"`, `s[3] is "a", as at index 0`},
		{"int f(String s)", "s is decreasing", `"ab"`, "non-increasing"},
		{"int f(TreeNode t)", "t is a BST", "[5,1,7,null,null,6]", ""},
		{"int f(TreeNode t)", "t is a BST", "[5,1,7,null,null,4]", "binary search tree"},
		{"int f(int m, int n)", "1 <= m, n <= 9 | m * n <= 20", "5 5", "m is 5 and n is 5"},
		{"int f(long a, long b)", "-2^63 <= a < b < 2^63", "9223372036854775806 9223372036854775807", ""},
		{"class T(int n) | int get(int i)", "0 <= i < n", `["T","get","get"] [[2],[1],[2]]`, "calls[2], get: i is 2 and n is 2"},
		{"int f(int x)", "0 <= x <= 9", "9", ""},
		{"int f(int x)", "0 <= x <= 9", "10", "x is 10, but must be between 0 and 9"},
		{"int f(int x)", "0 <= x <= 9", "-1", "x is -1, but must be between 0 and 9"},
		{"int f(long x)", "0 <= x <= 2^53", "9007199254740992", ""},
		{"int f(long x)", "0 <= x <= 2^53", "9007199254740993", "x is 9007199254740993"},
		{"int f(double x)", "-1 <= x <= 1", "1.0", ""},
		{"int f(double x)", "-1 <= x <= 1", "1.5", "x is 1.5, but must be between -1 and 1"},
		{"int f(char x)", "x uses a-e '.'", `"."`, ""},
		{"int f(char x)", "x uses a-e '.'", `"z"`, "x is \"z\", but must be one of `.`, `a`-`e`"},
		{"int f(char x)", "x uses '`a'", `"z"`, "one of `` ` ``, `a`"},
		{"int f(String x)", "x.length <= 2", `"a对"`, `x[1] is "对"`},
		{"int f(String x)", "x.length <= 2", `""`, "x has length 0, but its length must be between 1 and 2"},
		{"int f(int[][] x)", "x[i].length == 1", "[[1],[]]", "x[1] has length 0, but its length must be exactly 1"},
		{"int f(int[][] x)", "x[i][j] <= 9", "[[1],[2,10]]", "x[1][1] is 10"},
		{"int f(int[] x)", "x is sorted", "[1,1,2]", ""},
		{"int f(int[] x)", "x is sorted", "[1,3,2]", "x[2] is 2, after 3"},
		{"int f(int[][] x)", "x is distinct", "[[1,2],[2,1]]", ""},
		{"int f(int[][] x)", "x is distinct", "[[1],[2],[1]]", "x[2] is [1], as at index 0"},
		{"int f(ListNode x)", "nodes <= 2", "[1,2,3]", "x has length 3"},
		{"int f(TreeNode x)", "nodes <= 3 | x is distinct", "[1,null,2,null,3]", ""},
		{"int f(TreeNode x)", "nodes <= 3", "[1,2,3,4]", "x has length 4"},
		{"int f(TreeNode x)", "x.val <= 9", "[1,null,10]", "x[2] is 10"},
		{"int f(String[] w)", "sum(w[i].length) <= 3", `["ab","c"]`, ""},
		{"int f(String[] w)", "sum(w[i].length) <= 3", `["ab","cd"]`, "the total is 4"},
		{"class T | int get(String s)", "calls <= 2", `["T"] [[]]`, "there are 0 calls"},
		{"class T | int get(String s)", "sum(s.length) <= 3", `["T","get","get"] [[],["ab"],["cd"]]`, "the total is 4"},
		{"class T | int get(String s) | int put(String s)", "put: sum(s.length) <= 3", `["T","get","put"] [[],["ab"],["cd"]]`, ""},
	} {
		d := mustParse(t, c[0], c[1])
		in, err := d.Signature.ParseInput(strings.ReplaceAll(c[2], " ", "\n"))
		if err != nil {
			t.Fatal(err)
		}
		err = d.Validate(in)
		if err != nil && phrase.Of(err).Zh == "" {
			t.Errorf("%v has no Chinese", err)
		}
		if (err == nil) != (c[3] == "") || err != nil && !strings.Contains(err.Error(), c[3]) {
			t.Errorf("%s under %s: got %v, want %q", c[2], c[1], err, c[3])
		}
	}
}

func TestNaNIsOutOfBounds(t *testing.T) {
	if mustParse(t, "int f(double x)", "").Validate(value.Input{Args: []value.Value{math.NaN()}}) == nil {
		t.Error("NaN was accepted")
	}
}

func TestReachNamesTheBoundsThatNoInputAttains(t *testing.T) {
	d := mustParse(t, "class T(int[] a, double x) | int get(String s)",
		"1 <= a.length <= 2 | 0 <= a[i] <= 9 | 0 <= x <= 1 | s.length == 1 | 0 <= calls <= 1")
	reach := d.NewReach()
	for _, c := range []struct {
		input  string
		missed []string
	}{
		{`["T"] [[[5],0.5]]`, []string{"a.length = 2", "a[i] = 0", "a[i] = 9", "x = 0", "x = 1", "get: s.length = 1", "calls = 1"}},
		{`["T","get"] [[[0,8],1],["a"]]`, []string{"a[i] = 9", "x = 0"}},
		{`["T"] [[[9],0]]`, nil},
	} {
		in, err := d.Signature.ParseInput(c.input)
		if err != nil {
			t.Fatal(err)
		}
		reach.Add(in)
		if got := reach.Missed(); !slices.Equal(got, c.missed) {
			t.Errorf("after %s: got %q, want %q", c.input, got, c.missed)
		}
	}
}
