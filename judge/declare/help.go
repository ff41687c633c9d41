package declare

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Help gives the syntax in brief, as Markdown.
func Help() phrase.Text {
	// A raw string cannot hold a backquote.
	return phrase.New(strings.ReplaceAll(helpEn, "´", "`"), strings.ReplaceAll(helpZh, "´", "`"))
}

const helpEn = `**Signature.** Write it as in Java, or paste the Java stub from LeetCode: ´int[] twoSum(int[] nums, int target)´.

- The types are ´int´, ´long´, ´double´, ´boolean´, ´char´, ´String´, ´ListNode´, ´TreeNode´, and arrays or ´List<…>´ of them.
- A ´void´ function is judged on its first array, list or tree, unless you name another: ´void fill(int[] source, int[] out) modifies out´.
- A class is ´class Tally(int start)´, followed by one method a line.

**Constraints.** Write one a line, in English or Chinese. Most lines copied from LeetCode work as they are.

| To say | Write |
|---|---|
| Bounds | ´2 <= nums.length <= 10^4´, ´-2^31 <= nums[i], k < 2 * 10^5´ |
| Characters | ´s uses a-z 0-9 '_'´, ´s consists of lowercase English letters´ |
| Order | ´nums is sorted´, ´nums is distinct´, ´nums is strictly decreasing´, ´pairs[i] is sorted´ |
| Lists and trees | ´0 <= nodes <= 100´, ´-100 <= Node.val <= 100´, ´root is a binary search tree´ |
| Names | ´n == nums.length´ |
| Links | ´1 <= k <= nums.length´, ´a.length == b.length´, ´0 <= nums[i] <= n - 1´ |
| Grids | ´grid is rectangular´, ´grid[i].length == grid.length´, ´m * n <= 10^5´ |
| A total length | ´sum(pairs[i].length) <= 10^4´ |
| Classes | ´calls <= 1000´; for one method only, ´get: 0 <= key <= 9´ |
| A long result that JavaScript can hold in a plain number | ´0 <= result <= 10^15´ |

Unless you say otherwise, a length is 1 to 100 (1 to 20 inside an array or for a method), a number is within ±1000, and text uses ´a-z´.
An input holds at most about 10⁶ values.

The generators know only these lines. A promise such as "exactly one answer exists" or "pop is never called on an empty stack" is beyond them:
have the statement say what to return in that case.
`

const helpZh = `**签名。** 按 Java 的写法填写，或直接粘贴力扣的 Java 模板：´int[] twoSum(int[] nums, int target)´。

- 可用的类型有 ´int´、´long´、´double´、´boolean´、´char´、´String´、´ListNode´、´TreeNode´，以及它们的数组或 ´List<…>´。
- ´void´ 函数按第一个数组、链表或树参数评测，也可以另行指定：´void fill(int[] source, int[] out) modifies out´。
- 类写作 ´class Tally(int start)´，其后每行一个方法。

**数据范围。** 每行一条，中英文均可。从力扣复制的内容大多可以直接使用。

| 含义 | 写法 |
|---|---|
| 范围 | ´2 <= nums.length <= 10^4´、´-2^31 <= nums[i], k < 2 * 10^5´ |
| 字符 | ´s uses a-z 0-9 '_'´、´s 仅由小写英文字母组成´ |
| 顺序 | ´nums 按升序排列´、´nums 中的元素互不相同´、´nums 严格递减´、´pairs[i] is sorted´ |
| 链表和树 | ´0 <= nodes <= 100´、´-100 <= Node.val <= 100´、´root 是二叉搜索树´ |
| 别名 | ´n == nums.length´ |
| 关联 | ´1 <= k <= nums.length´、´a.length == b.length´、´0 <= nums[i] <= n - 1´ |
| 网格 | ´grid 的各行长度相同´、´grid[i].length == grid.length´、´m * n <= 10^5´ |
| 总长度 | ´sum(pairs[i].length) <= 10^4´ |
| 类 | ´calls <= 1000´；只针对某个方法时写 ´get: 0 <= key <= 9´ |
| long 返回值可用 JavaScript 的普通数表示 | ´0 <= result <= 10^15´ |

未作说明时，长度为 1 到 100（数组内层和方法的参数为 1 到 20），数在 ±1000 以内，文本只含 ´a-z´。
一个输入最多约有 10⁶ 个值。

生成器只了解这些内容，无法保证“恰好有一个答案”或“不会对空栈调用 pop”之类的条件：请在题面中写明遇到这种情况时应返回什么。
`
