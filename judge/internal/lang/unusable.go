package lang

import (
	"regexp"
	"strings"
	"sync"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// wording pairs a pattern of what drivers say with its Chinese, in which ${1} stands for the first group.
type wording struct {
	english *regexp.Regexp
	chinese string
}

func wordings(pairs ...string) (all []wording) {
	for i := 0; i < len(pairs); i += 2 {
		all = append(all, wording{regexp.MustCompile(`^(?s:` + pairs[i] + `)$`), pairs[i+1]})
	}
	return all
}

// The patterns are compiled at their first use, to keep them out of the start of every process.
var (
	reasons = sync.OnceValue(func() []wording {
		return wordings(
			`the list has a cycle, or more than (\d+) nodes`, "链表中有环，或节点超过了 ${1} 个",
			`the tree has a cycle, or more than (\d+) nodes`, "树中有环，或节点超过了 ${1} 个",
			`a value does not fit in the 32-bit int that this problem returns`, "有一个值超出了本题所返回的 32 位整数的范围",
			`(.*) is not an ASCII character`, "${1} 不是 ASCII 字符",
			`(\S+) was not set`, "未设置 ${1}",
			`(\S+) was not set; it must point to the sizes of (\d+) rows`, "未设置 ${1}；它必须指向 ${2} 行各自的长度",
			`(\S+) is (\S+), which cannot be the length of (\S+)`, "${1} 为 ${2}，不可能是 ${3} 的长度",
			`(\S+) is NULL, but (\S+) is (\d+); allocate .*`, "${1} 为 NULL，但 ${2} 为 ${3}；请用 malloc 分配，局部数组在函数返回后即失效",
			`(\S+) is NULL, not a string; .*`, `${1} 为 NULL，不是字符串；请用 malloc 分配，或使用 ""`,
			`it leads to memory that cannot be read; .*`, "它指向无法读取的内存；可能是长度过大，或指针未设置、已被释放",
		)
	})
	// terms are what was got, and what was expected.
	terms = sync.OnceValue(func() []wording {
		return wordings(
			`a (\d+)-bit integer`, " ${1} 位整数", `a number`, "数", `a [sS]tring`, "字符串", `one ASCII character`, "单个 ASCII 字符",
			`(true|True) or (false|False)`, " ${1} 或 ${2}", `a list \((.*)\)`, "列表（${1}）", `an array \((.*)\)`, "数组（${1}）",
			`a huge (?:integer|BigInt)`, "极大的整数", `a Promise \(.*`, " Promise（函数不能是 async 的）", `an? (?:value of type )?(.*)`, " ${1} 类型的值",
			`(.*)`, " ${1}",
		)
	})
)

// TranslateUnusable adds the Chinese to the text of a ReplyUnusable, where it knows the wording.
func TranslateUnusable(reason string) phrase.Text {
	// What was got is the solution's, and may hold any words.
	const where = " where "
	mismatch, starts := strings.CutPrefix(reason, "got ")
	mismatch, ends := strings.CutSuffix(mismatch, " was expected")
	if at := strings.LastIndex(mismatch, where); starts && ends && at >= 0 {
		return phrase.Text{En: reason, Zh: "应为" + translate(terms(), mismatch[at+len(where):]) + "，实际却是" + translate(terms(), mismatch[:at])}
	}
	return phrase.Text{En: reason, Zh: translate(reasons(), reason)}
}

func translate(known []wording, text string) string {
	for _, w := range known {
		if match := w.english.FindStringSubmatchIndex(text); match != nil {
			return string(w.english.ExpandString(nil, w.chinese, text, match))
		}
	}
	return ""
}
