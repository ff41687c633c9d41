package declare_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// parse takes " | " for a line break.
func parse(signature, constraints string) (*constraint.Set, error) {
	return declare.Parse(strings.ReplaceAll(signature, " | ", "\n"), strings.ReplaceAll(constraints, " | ", "\n"))
}

func spell(t value.Type) string {
	switch {
	case t.Boxed:
		return "List<" + spell(*t.Elem) + ">"
	case t.Elem != nil:
		return spell(*t.Elem) + "[]"
	default:
		return t.String()
	}
}

func spellSignature(s value.Signature) string {
	var heads []string
	for _, f := range append([]value.Function{s.Function}, s.Methods...) {
		var params []string
		for _, param := range f.Params {
			params = append(params, spell(param.Type)+" "+param.Name)
		}
		heads = append(heads, strings.TrimSpace(fmt.Sprintf("%s %s(%s) %s", spell(f.Returns), f.Name, strings.Join(params, ", "), f.Mutates)))
	}
	return strings.Join(heads, " | ")
}

func TestSignatures(t *testing.T) {
	const twoSum, tally = "int[] twoSum(int[] nums, int target)", "void Tally(int start) | void add(int x) | long sum()"
	for _, c := range [][2]string{
		{twoSum, twoSum},
		{"\uFEFFpublic int[] twoSum(int[] nums,\u00a0int target) {\r\n", twoSum},
		{"/** | * Doc (a). | */ | class Solution { | public int [] twoSum(int[] nums， | int target) { // here |  | } | }", twoSum},
		{"`twoSum(nums: int[], target: int) int[]`", twoSum},
		{"class Solution: | def twoSum(self, nums: List[int], target: int) -> List[int]: | pass", twoSum},
		{"List<List<Integer>> f(List<int[]> a, String[] b, Boolean c)", "List<List<int>> f(List<int[]> a, string[] b, bool c)"},
		{"TreeNode f(ListNode[] lists, char c, double x)", "TreeNode f(ListNode[] lists, char c, double x)"},
		{"void rotate(int k, int[] a, int[] b)", "void rotate(int k, int[] a, int[] b) a"},
		{"void fill(int[] a, TreeNode b) modifies b", "void fill(int[] a, TreeNode b) b"},
		{"solveSudoku(board: char[][]), in place", "void solveSudoku(char[][] board) board"},
		{"class Tally(int start) | void add(int x) | long sum()", tally},
		{"class Tally(start: int) | add(x: int) | sum() long", tally},
		{"class Tally { | public Tally(int start) { | } | public void add(int x) {} | public long sum() { | } | }", tally},
		{"class Solution(head: ListNode) | getRandom() int", "void Solution(ListNode head) | int getRandom()"},
	} {
		d, err := parse(c[0], "")
		if err != nil {
			t.Fatalf("%s: %v", c[0], err)
		}
		if got := spellSignature(d.Signature); got != c[1] {
			t.Errorf("%s is read as %s, want %s", c[0], got, c[1])
		}
	}
}

func TestFaultsOfASignatureNameTheCause(t *testing.T) {
	for _, c := range [][2]string{
		{"", "the signature is empty"},
		{" | twoSum", `line 2: "twoSum" is no signature`},
		{"int f(nums)", "needs a type and a name"},
		{"int f(Map<String> m)", `no type "Map<String>"`},
		{"int f(int[][][][] m)", "only 3 deep"},
		{"int f()", "at least one parameter"},
		{"void f(int n)", "give it a result type"},
		{"void f(int[] a) modifies b", "named b"},
		{"int f(int a) | int g(int a)", "line 2: a problem has one function"},
		{"int f(int lambda)", "reserved in Python"},
		{"int f(int range)", "reserved in Go"},
		{"int f(int mod)", "reserved in Rust"},
		{"int pow(int a)", "reserved in C;"},
		{"int f(int 数)", "cannot be a name"},
		{"int f(int maxN, int max_n)", "same name"},
		{"int f(int[] a, int aSize)", "length of an array"},
		{"class T | int get() | void delete(int k)", "line 3: delete is reserved in C++"},
		{"class T | int get() | int get(int k)", "line 3: get and get"},
		{"class T(int a)", "needs 1 to 20 methods"},
	} {
		_, err := parse(c[0], "")
		text, _ := errors.AsType[phrase.Text](err)
		if !strings.Contains(text.En, c[1]) || text.Zh == "" || strings.Contains(text.En+text.Zh, "%!") {
			t.Errorf("%s: got %v, want a mention of %q", c[0], err, c[1])
		}
	}
}

func TestEveryConstraintInTheHelpIsUnderstood(t *testing.T) {
	const signature = "class T(int[] nums, int k, String s, int[][] pairs, TreeNode root, int[] a, int[] b, int[][] grid, int m, int n) | long get(int key)"
	for _, help := range []string{declare.Help().En, declare.Help().Zh} {
		rows := strings.Join(regexp.MustCompile(`(?m)^\|.*`).FindAllString(help, -1), "")
		lines := regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(rows, -1)
		if len(lines) < 15 {
			t.Fatalf("found only %d examples", len(lines))
		}
		for _, line := range lines {
			if _, err := parse(signature, "m, n >= 1 | "+line[1]); err != nil {
				t.Error(err)
			}
		}
	}
}
