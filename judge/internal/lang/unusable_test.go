package lang_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

func TestAnUnusableResultIsExplainedInChineseToo(t *testing.T) {
	for reason, want := range map[string]string{
		"got None where a 32-bit integer was expected":        "应为 32 位整数，实际却是 None",
		"got a dict where a list (int[]) was expected":        "应为列表（int[]），实际却是 dict 类型的值",
		"got 'a where $1' where True or False was expected":   "应为 True 或 False，实际却是 'a where $1'",
		"got null where List<Integer> was expected":           "应为 List<Integer>，实际却是 null",
		"the tree has a cycle, or more than 2000000 nodes":    "树中有环，或节点超过了 2000000 个",
		"*returnSize is -1, which cannot be the length of it": "*returnSize 为 -1，不可能是 it 的长度",
		"whatever a solution makes up":                        "whatever a solution makes up",
	} {
		if got := lang.TranslateUnusable(reason); got.In("zh") != want || got.En != reason {
			t.Errorf("got %#v, want %s", got, want)
		}
	}
}
