package practice

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func chapter(en, zh, slugs string) store.StudyChapter {
	return store.StudyChapter{Title: phrase.Text{En: en, Zh: zh}, Problems: strings.Fields(slugs)}
}

// builtInLists order each chapter so that a problem builds on those before it.
func builtInLists() []store.StudyList {
	return []store.StudyList{{
		ID: "first-steps", Title: phrase.Text{En: "First steps", Zh: "新手起步"},
		Description: phrase.Text{En: "Short problems that each teach one idea. Start here if you are new to this.", Zh: "每道题只讲一个思路，刚开始刷题就从这里起步。"},
		Chapters: []store.StudyChapter{
			chapter("Loops and arrays", "循环与数组", "calculate-money-in-leetcode-bank largest-number-at-least-twice-of-others move-zeroes"),
			chapter("Remembering what you have seen", "记住见过的东西", "two-sum poker-straight valid-parentheses valid-sudoku"),
			chapter("Links and recursion", "链表与递归", "reverse-linked-list merge-two-sorted-lists invert-binary-tree climbing-stairs"),
		},
	}, {
		ID: "classics", Title: phrase.Text{En: "Interview classics", Zh: "面试经典"},
		Description: phrase.Text{En: "The problems that interviews keep coming back to, topic by topic.", Zh: "面试中反复出现的题目，按专题由浅入深。"},
		Chapters: []store.StudyChapter{
			chapter("Arrays and hashing", "数组与哈希", `two-sum move-zeroes group-anagrams longest-consecutive-sequence maximum-subarray
				product-of-array-except-self subarray-sum-equals-k merge-intervals rotate-image spiral-matrix`),
			chapter("Pointers and windows", "双指针与滑动窗口", `container-with-most-water 3sum longest-substring-without-repeating-characters
				trapping-rain-water sliding-window-maximum count-subarrays-with-fixed-bounds`),
			chapter("Stacks", "栈", "valid-parentheses min-stack daily-temperatures"),
			chapter("Binary search", "二分查找", "search-in-rotated-sorted-array koko-eating-bananas powx-n median-of-two-sorted-arrays"),
			chapter("Linked lists", "链表", "reverse-linked-list merge-two-sorted-lists add-two-numbers merge-k-sorted-lists"),
			chapter("Trees", "二叉树", `invert-binary-tree binary-tree-level-order-traversal validate-binary-search-tree
				construct-binary-tree-from-preorder-and-inorder-traversal binary-tree-maximum-path-sum`),
			chapter("Graphs", "图", "number-of-islands course-schedule-ii network-delay-time"),
			chapter("Backtracking", "回溯", "subsets permutations generate-parentheses n-queens"),
			chapter("Dynamic programming", "动态规划", `climbing-stairs coin-change word-break longest-increasing-subsequence
				longest-palindromic-substring edit-distance`),
			chapter("Design", "设计", "shuffle-an-array implement-trie-prefix-tree lru-cache"),
		},
	}, {
		ID: "many-ways", Title: phrase.Text{En: "One problem, many ways", Zh: "一题多解"},
		Description: phrase.Text{En: "Solve each one plainly, then look for the sharper idea in its editorial.", Zh: "先用最直接的办法做出来，再到题解里找更巧的思路。"},
		Chapters: []store.StudyChapter{
			chapter("Warming up", "热身", "calculate-money-in-leetcode-bank largest-number-at-least-twice-of-others poker-straight"),
			chapter("Finding the trick", "找到诀窍", "valid-sudoku increasing-triplet-subsequence additive-number linked-list-random-node"),
			chapter("Too large to try everything", "大到无法穷举", "find-k-pairs-with-smallest-sums escape-a-large-maze"),
		},
	}, {
		ID: "sudoku", Title: phrase.Text{En: "Sudoku in code", Zh: "用代码解数独"},
		Description: phrase.Text{En: "Teach a program the techniques that people use, then grade and solve any board.", Zh: "把人解数独的技巧逐个写成程序，最后给任意盘面评级、求解。"},
		Chapters: []store.StudyChapter{
			chapter("The rules", "规则", "valid-sudoku"),
			chapter("Five techniques", "五种技巧", "sudoku-box-singles sudoku-line-singles sudoku-naked-singles sudoku-pointing sudoku-hidden-pairs"),
			chapter("Whole boards", "完整盘面", "sudoku-grade sudoku-solver"),
		},
	}, {
		ID: "contest-basics", Title: phrase.Text{En: "Before your first contest", Zh: "赛前入门"},
		Description: phrase.Text{En: "Whole programs: standard input, the end of a file, subtasks and interaction.", Zh: "练习写完整程序：标准输入输出、读到文件末尾、子任务和交互题。"},
		Chapters:    []store.StudyChapter{chapter("", "", "a-plus-b gcd-of-each-pair count-inversions guess-the-number")},
	}}
}
