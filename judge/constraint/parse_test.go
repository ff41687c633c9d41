package constraint_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// parse takes " | " for a line break.
func parse(signature, constraints string) (*constraint.Set, error) {
	return declare.Parse(strings.ReplaceAll(signature, " | ", "\n"), strings.ReplaceAll(constraints, " | ", "\n"))
}

func mustParse(t testing.TB, signature, constraints string) *constraint.Set {
	t.Helper()
	d, err := parse(signature, constraints)
	if err != nil {
		t.Fatalf("%s with %s: %v", signature, constraints, err)
	}
	return d
}

func joined(texts []phrase.Text) string {
	var lines []string
	for _, text := range texts {
		lines = append(lines, strings.ReplaceAll(text.En, "`", ""))
	}
	return strings.Join(lines, " | ")
}

func TestBigLongs(t *testing.T) {
	for _, c := range []struct {
		signature, constraints string
		want                   bool
	}{
		{"int f(long n)", "n <= 10^15", false},
		{"int f(long n)", "n <= 10^18", true},
		{"long f(int n)", "", true},
		{"long f(int n)", "0 <= result <= 10^10", false},
		{"long f(int n)", "result <= 10^10", true},
		{"long[] f(int n)", "-2^53 <= result[i] <= 2^53", false},
		{"long f(int n)", "0 <= result <= 2^53 + 1", true},
		{"long f(int result)", "0 <= result <= 9", true},
		{"class T | long get() | long sum()", "get: 0 <= result <= 9", true},
		{"class T | long get() | int size()", "get: 0 <= result <= 9", false},
	} {
		if got := mustParse(t, c.signature, c.constraints).Signature.BigLongs; got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// readings are declarations, with the constraints that a statement then shows. A digest of their tests is
// pinned, so new ones go in moreReadings.
func readings() [][3]string {
	const (
		twoSum = "2 ≤ nums.length ≤ 10⁴ | -10⁹ ≤ nums[i] ≤ 10⁹ | -10⁹ ≤ target ≤ 10⁹"
		tree   = "The number of nodes in root is between 0 and 2000. | -100 ≤ Node.val ≤ 100"
		grid   = "1 ≤ grid.length ≤ 30 | 1 ≤ grid[i].length ≤ 30 | grid[i][j] uses only 0, 1. | All rows of grid have the same length."
		cache  = "1 ≤ capacity ≤ 3000 | In get: 0 ≤ key ≤ 10⁴ | In put: 0 ≤ key ≤ 10⁴ | In put: 0 ≤ value ≤ 10⁵ | The number of calls after the constructor is between 1 and 2000."
		sorted = "1 ≤ nums.length ≤ 100 | -1000 ≤ nums[i] ≤ 1000 | nums is sorted in non-decreasing order. | The elements of nums are distinct."
	)
	return [][3]string{
		{"int f(int[] nums, int target)", "Constraints: |  | - `2 <= nums.length <= 10^4` | * -10^9 <= nums[i], target <= 10^9", twoSum},
		{"int f(int[] nums, int target)", "提示： | • 2 ≤ nums.length ≤ 10⁴ | −10⁹ ≤ nums[i]，target ≤ 10<sup>9</sup>。", twoSum},
		{"int f(int[] nums, int target)", "2 <= nums.length <= 104 | -109 <= nums[i] <= 109 | -109 <= target <= 109", twoSum},
		{"int f(int[] nums, int target)", `$1 < n \le 10^{4}$, -1e9 <= nums[i] <= 10**9 | 1,000,000,000 >= target >= -1_000_000_000 | n == len(nums)`, twoSum},
		{"int f(int x, long y, int z)", "-2^31 <= x <= 2^31 - 1 | -2^63 <= y < 2^63 | 0 < z <= 2 * 10^5", "-2³¹ ≤ x ≤ 2³¹ - 1 | -2⁶³ ≤ y ≤ 2⁶³ - 1 | 1 ≤ z ≤ 2 × 10⁵"},
		{"int f(int a, int b)", "0 <= a <= 104.0, 1 <= b <= 5", "0 ≤ a ≤ 104 | 1 ≤ b ≤ 5"},
		{"int f(int n)", "1 <= n <= 45", "1 ≤ n ≤ 45"},
		{"double f(double x, double[] y)", "-100.0 < x < 100.0 | y[i] is in the range [0, 1e-3] | y is distinct | y is sorted",
			"-99.99999 ≤ x ≤ 99.99999 | 1 ≤ y.length ≤ 100 | 0.0 ≤ y[i] ≤ 0.001 | y is sorted in non-decreasing order. | The elements of y are distinct."},
		{"int f(int[] nums, String s, boolean b)", "", "1 ≤ nums.length ≤ 100 | -1000 ≤ nums[i] ≤ 1000 | 1 ≤ s.length ≤ 100 | s uses only a-z."},
		{"int f(int[] nums)", "nums is sorted | nums is distinct", sorted},
		{"int f(int[] nums)", "All the integers in nums are **unique**. | nums is sorted in ascending order.", sorted},
		{"int f(int[] nums)", "nums 为 无重复元素 的 升序 排列数组", sorted},
		{"int f(int[] nums)", "nums 中的所有整数 互不相同 | nums 已按 非递减顺序 排列", sorted},
		{"int f(int[] nums)", "nums is strictly increasing", sorted},
		{"int f(int[] a)", "a[i] is either 0 or 1 | a is sorted in non-increasing order", "1 ≤ a.length ≤ 100 | 0 ≤ a[i] ≤ 1 | a is sorted in non-increasing order."},
		{"int f(String s, String t)", "s and t consist of lowercase English letters. | t.length == s.length | 0 <= s.length <= 500",
			"0 ≤ s.length ≤ 500 | s uses only a-z. | 0 ≤ t.length ≤ 500 | t uses only a-z. | t.length = s.length"},
		{"int f(String s, String t, char c)", "s uses a-z 0-9 _ | t 仅由括号 '()[]{}' 组成 | c is a digit 1-9 or '.'.",
			"1 ≤ s.length ≤ 100 | s uses only 0-9, _, a-z. | 1 ≤ t.length ≤ 100 | t uses only (, ), [, ], {, }. | c uses only ., 1-9."},
		{"int f(String s)", "s 由英文字母、数字、符号和空格组成 | All the characters of s are unique.", "1 ≤ s.length ≤ 95 | s uses only ' '-~. | The elements of s are distinct."},
		{"int f(String[] words)", "1 <= words.length <= 600 | 1 <= words[i].length <= 2 | All the words[i] are unique.",
			"1 ≤ words.length ≤ 600 | 1 ≤ words[i].length ≤ 2 | words[i] uses only a-z. | The elements of words are distinct."},
		{"int f(TreeNode root)", "The number of nodes in the tree is in the range [0, 2000]. | -100 <= Node.val <= 100", tree},
		{"int f(TreeNode root)", "树中节点数目在范围 [0,2000] 内 | -100 <= Node.val <= 100", tree},
		{"int f(TreeNode root)", "0 <= nodes <= 2000 | -100 <= root.val <= 100", tree},
		{"int f(TreeNode root, int k)", "The number of nodes in the tree is n. | 1 <= k <= n <= 500 | 0 <= Node.val <= 10^4 | root is a binary search tree",
			"The number of nodes in root is between 1 and 500. | 0 ≤ Node.val ≤ 10⁴ | root is a binary search tree. | The elements of root are distinct. | 1 ≤ k ≤ 500 | k ≤ nodes(root)"},
		{"int f(ListNode[] lists)", "k == lists.length | 0 <= k <= 50 | 0 <= lists[i].length <= 50 | -5 <= lists[i][j] <= 5 | lists[i] is sorted in ascending order.",
			"0 ≤ lists.length ≤ 50 | The number of nodes in lists[i] is between 0 and 50. | -5 ≤ Node.val ≤ 5 | lists[i] is sorted in non-decreasing order."},
		{"int f(char[][] grid)", "m == grid.length | n == grid[i].length | 1 <= m, n <= 30 | grid[i][j] is '0' or '1'.", grid},
		{"int f(char[][] grid)", "1 <= grid.length, grid[0].length <= 30 | grid[i][j] 的值为 '0' 或 '1'", grid},
		{"int f(char[][] grid)", "1 <= grid.length, grid[i].length <= 30 | all rows of one length | grid uses 0 1", grid},
		{"int f(int[][] grid)", "grid[i].length == grid.length | 2 <= grid.length <= 20 | 0 <= grid[i][j] <= 9",
			"2 ≤ grid.length ≤ 20 | 2 ≤ grid[i].length ≤ 20 | 0 ≤ grid[i][j] ≤ 9 | grid is square: it has as many columns as rows."},
		{"int f(boolean[][] g)", "m == g.length, n == g[i].length | 1 <= m, n | 1 <= m * n <= 1000",
			"1 ≤ g.length ≤ 1000 | 1 ≤ g[i].length ≤ 1000 | All rows of g have the same length. | 1 ≤ g.length × g[i].length ≤ 1000"},
		{"int f(String a, String b)", "0 <= a.length, b.length <= 50 | 1 <= a.length + b.length <= 60",
			"0 ≤ a.length ≤ 50 | a uses only a-z. | 0 ≤ b.length ≤ 50 | b uses only a-z. | 1 ≤ a.length + b.length ≤ 60"},
		{"int f(int[] nums)", "n == nums.length | 1 <= n <= 500 | 0 <= nums[i] <= n | nums is distinct",
			"1 ≤ nums.length ≤ 500 | 0 ≤ nums[i] ≤ 500 | The elements of nums are distinct. | nums[i] ≤ nums.length"},
		{"int f(int[] nums)", "1 <= n <= 500 | nums.length == n + 1 | 1 <= nums[i] <= n", "2 ≤ nums.length ≤ 501 | 1 ≤ nums[i] ≤ 500 | nums[i] < nums.length"},
		{"int f(int n, int[][] edges)", "2 <= n <= 50 | 0 <= edges.length <= 500 | edges[i].length == 2 | 0 <= edges[i][j] < n | edges[i] is distinct | edges is distinct",
			"2 ≤ n ≤ 50 | 0 ≤ edges.length ≤ 500 | edges[i].length = 2 | 0 ≤ edges[i][j] ≤ 49 | The elements of edges[i] are distinct. | The elements of edges are distinct. | edges[i][j] < n"},
		{"class LRUCache(int capacity) | int get(int key) | void put(int key, int value)",
			"1 <= capacity <= 3000 | 0 <= key <= 10^4 | 0 <= value <= 10^5 | At most 2 * 10^3 calls will be made to get and put.", cache},
		{"class LRUCache(int capacity) | int get(int key) | void put(int key, int value)",
			"1 <= capacity <= 3000 | get: 0 <= key <= 10^4 | put: 0 <= key <= 10^4 | 0 <= value <= 10^5 | 最多调用 2000 次 get 和 put", cache},
		{"class Sums(int[] nums) | int sum(int left, int right) | void add(int[] more)", "0 <= left <= right < nums.length | calls <= 50 | more.length <= nums.length",
			"1 ≤ nums.length ≤ 100 | -1000 ≤ nums[i] ≤ 1000 | In sum: 0 ≤ left ≤ 99 | In sum: 0 ≤ right ≤ 99 | In add: 1 ≤ more.length ≤ 100 | In add: -1000 ≤ more[i] ≤ 1000 | " +
				"The number of calls after the constructor is between 1 and 50. | In sum: left ≤ right | In sum: right < nums.length | In add: more.length ≤ nums.length"},
	}
}

func moreReadings() [][3]string {
	const lists = "0 ≤ lists.length ≤ 50 | The number of nodes in lists[i] is between 0 and 40. | 0 ≤ Node.val ≤ 9 | " +
		"The total number of nodes in all lists[i] is at most 60."
	const listBounds = "0 <= lists.length <= 50 | 0 <= lists[i].length <= 40 | 0 <= Node.val <= 9 | "
	return [][3]string{
		{"int f(long x, int y)", "-2^63 <= x <= 10^18 | -1000 <= y < 10^6", "-2⁶³ ≤ x ≤ 10¹⁸ | -1000 ≤ y ≤ 999999"},
		{"int f(String s)", `s.length == 3 | s uses ' !"#'`, "s.length = 3 | s uses only ' '-#."},
		{"int f(int n)", "1 <= n <= 100 | 0 <= n <= 50 | 1 <= n <= 100", "1 ≤ n ≤ 50"},
		{"int f(int[][] a)", "a.length <= 9 | a[i].length == 2 | 0 <= a[i][j] <= 9 | a[i] is sorted",
			"1 ≤ a.length ≤ 9 | a[i].length = 2 | 0 ≤ a[i][j] ≤ 9 | a[i][0] ≤ a[i][1]"},
		{"int f(ListNode[] lists)", listBounds + "sum(nodes(lists[i])) <= 60", lists},
		{"int f(ListNode[] lists)", listBounds + "The sum of lists[i].length will not exceed 60.", lists},
		{"int f(ListNode[] lists)", listBounds + "lists[i].length 的总和不超过 60", lists},
		{"class T | void add(String a) | int get(String b)", "calls <= 50 | sum(a.length, b.length) < 91 | a.length, b.length <= 70",
			"In add: 1 ≤ a.length ≤ 70 | In add: a uses only a-z. | In get: 1 ≤ b.length ≤ 70 | In get: b uses only a-z. | " +
				"The number of calls after the constructor is between 1 and 50. | The total length of all a and b is at most 90."},
		{"class T(ListNode head) | int get()", "1 <= nodes, calls <= 500 | nodes * calls <= 10^4 | 0 <= Node.val <= 9",
			"The number of nodes in head is between 1 and 500. | 0 ≤ Node.val ≤ 9 | " +
				"The number of calls after the constructor is between 1 and 500. | " +
				"The product of the number of nodes in head and the number of calls is at most 10⁴."},
	}
}

func TestConstraints(t *testing.T) {
	for _, c := range append(readings(), moreReadings()...) {
		d, err := parse(c[0], c[1])
		if err != nil {
			t.Errorf("%s: %v", c[1], err)
		} else if got := joined(d.Describe()); got != c[2] {
			t.Errorf("%s\n got %s\nwant %s", c[1], got, c[2])
		}
	}
}

func TestNotesSayWhatWasNotWritten(t *testing.T) {
	for _, c := range [][3]string{
		{"int f(int n)", "1 <= n <= 9", ""},
		{"int f(int n)", "1 <= n", "A bound of n is not given, so 1 ≤ n ≤ 1000 is assumed."},
		{"int f(int n)", "1 <= n <= 105", "105 is read as 10^5, since copying loses superscripts. For the number itself, write 105.0."},
		{"int f(int k, int n)", "1 <= k <= 50 | k <= n <= 9", "The other constraints narrow k to 1 ≤ k ≤ 9."},
		{"int f(String[] w)", "1 <= w.length, w[i].length <= 10^4 | w uses a-c",
			"A generated input has at most about 10⁶ values, so the greatest lengths are reached one at a time and not together."},
	} {
		if got := joined(mustParse(t, c[0], c[1]).Notes); got != c[2] {
			t.Errorf("%s: got %q, want %q", c[1], got, c[2])
		}
	}
}

func TestFaultsNameTheLineAndTheCause(t *testing.T) {
	const f = "int f(int[] a, int k, String s)"
	for _, c := range [][3]string{
		{f, "1 <= k |  | 1 <= b.length", "line 3 (1 <= b.length): b is not in the signature, whose parameters are (a, k, s)"},
		{f, "5 <= k | k < 5", "line 2 (k < 5): no input can meet"},
		{f, "k < a.length | a.length < k", "line 2 (a.length < k): no input can meet"},
		{f, "k <= 10^18", "declare it long"},
		{f, "0 <= result <= 9", "only a result of type long"},
		{"long f(int n)", "9 < result < 9", "no input can meet"},
		{f, "sum(a[i]) <= 9", "a sum can only keep lengths"},
		{f, "sum(s.length) <= k", "a sum can only keep lengths"},
		{f, "k <= 9^9^9", "power is too large"},
		{f, "k <=", "ends too soon"},
		{f, "1 <= a <= 9", "write a.length or a[i]"},
		{f, "k.length <= 9", "has no length"},
		{f, "a[0] <= 9", "is one element"},
		{f, "a[i] < a[j]", "nums is sorted"},
		{f, "a.length == 2 * k", "more than a constraint can say"},
		{f, "k != 0", "more than a constraint can say"},
		{f, "a is not sorted", `"not sorted" is not understood`},
		{f, "a is sorted and rotated", `"rotated" is not understood`},
		{f, "Only one valid answer exists.", "move this one to the statement"},
		{f, "a uses a-z", "holds no characters"},
		{f, "a[i] is -1 or 1", "no gaps"},
		{f, "s uses '好'", "printable ASCII"},
		{f, "a.length >= 5 | 1 <= a[i] <= 4 | a is distinct", "cannot have that many distinct"},
		{f, "a.length <= 10^7", "a.length = 10000000 has more than 10^6 values"},
		{"int f(int[][] g)", "g[i].length == g.length | g.length <= 2000", "more than 10^6 values"},
		{"int f(int[] a, int[] b)", "a[i] <= b[i]", "line 1"},
		{"class T | int get(int a) | int put(int b)", "a <= b", "different methods"},
		{f, strings.Repeat("k <= 1\n", 5000), "16 KiB"},
	} {
		_, err := parse(c[0], c[1])
		if text, ok := errors.AsType[phrase.Text](err); !ok || !strings.Contains(text.En, c[2]) || text.Zh == "" || strings.Contains(text.En+text.Zh, "%!") {
			t.Errorf("%s with %.60s: got %v, want a mention of %q", c[0], c[1], err, c[2])
		}
	}
}
