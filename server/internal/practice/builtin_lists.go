package practice

import (
	"cmp"
	"path"
	"slices"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// chaptersOf maps each key of `lists` in the problems' problem.toml to their slugs, in order of place.
func chaptersOf(library builtin.Library) map[string][]string {
	type member struct {
		key, slug string
		place     int
	}
	var members []member
	for _, p := range library {
		for _, listing := range p.Package().Lists {
			members = append(members, member{path.Join(listing.List, listing.Chapter), p.Slug, listing.Place})
		}
	}
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(a.place, b.place) })
	chapters := map[string][]string{}
	for _, m := range members {
		chapters[m.key] = append(chapters[m.key], m.slug)
	}
	return chapters
}

// builtInLists has only the titles. Each problem says which chapters it is in.
func builtInLists(library builtin.Library) []store.StudyList {
	chapters := chaptersOf(library)
	chapter := func(key, en, zh string) store.StudyChapter {
		return store.StudyChapter{Title: phrase.Text{En: en, Zh: zh}, Problems: chapters[key]}
	}
	return []store.StudyList{{
		ID: "first-steps", Title: phrase.Text{En: "First steps", Zh: "新手起步"},
		Description: phrase.Text{
			En: "Short problems that each teach one idea. Start here if you are new to this.",
			Zh: "每道题只讲一个思路，刚开始刷题就从这里起步。",
		},
		Chapters: []store.StudyChapter{
			chapter("first-steps/loops", "Loops and arrays", "循环与数组"),
			chapter("first-steps/remembering", "Remembering what you have seen", "记住见过的东西"),
			chapter("first-steps/links", "Links and recursion", "链表与递归"),
		},
	}, {
		ID: "classics", Title: phrase.Text{En: "Interview classics", Zh: "面试经典"},
		Description: phrase.Text{
			En: "The problems that interviews keep coming back to, topic by topic.",
			Zh: "面试中反复出现的题目，按专题由浅入深。",
		},
		Chapters: []store.StudyChapter{
			chapter("classics/arrays", "Arrays and hashing", "数组与哈希"),
			chapter("classics/pointers", "Pointers and windows", "双指针与滑动窗口"),
			chapter("classics/stacks", "Stacks", "栈"),
			chapter("classics/binary-search", "Binary search", "二分查找"),
			chapter("classics/linked-lists", "Linked lists", "链表"),
			chapter("classics/trees", "Trees", "二叉树"),
			chapter("classics/graphs", "Graphs", "图"),
			chapter("classics/backtracking", "Backtracking", "回溯"),
			chapter("classics/dynamic-programming", "Dynamic programming", "动态规划"),
			chapter("classics/design", "Design", "设计"),
		},
	}, {
		ID: "many-ways", Title: phrase.Text{En: "One problem, many ways", Zh: "一题多解"},
		Description: phrase.Text{
			En: "Solve each one plainly, then look for the sharper idea in its editorial.",
			Zh: "先用最直接的办法做出来，再到题解里找更巧的思路。",
		},
		Chapters: []store.StudyChapter{
			chapter("many-ways/warming-up", "Warming up", "热身"),
			chapter("many-ways/tricks", "Finding the trick", "找到诀窍"),
			chapter("many-ways/too-large", "Too large to try everything", "大到无法穷举"),
		},
	}, {
		ID: "sudoku", Title: phrase.Text{En: "Sudoku in code", Zh: "用代码解数独"},
		Description: phrase.Text{
			En: "Teach a program the techniques that people use, then grade and solve any board.",
			Zh: "把人解数独的技巧逐个写成程序，最后给任意盘面评级、求解。",
		},
		Chapters: []store.StudyChapter{
			chapter("sudoku/rules", "The rules", "规则"),
			chapter("sudoku/techniques", "Five techniques", "五种技巧"),
			chapter("sudoku/boards", "Whole boards", "完整盘面"),
		},
	}, {
		ID: "contest-basics", Title: phrase.Text{En: "Before your first contest", Zh: "赛前入门"},
		Description: phrase.Text{
			En: "Whole programs: standard input, the end of a file, subtasks and interaction.",
			Zh: "练习写完整程序：标准输入输出、读到文件末尾、子任务和交互题。",
		},
		Chapters: []store.StudyChapter{chapter("contest-basics", "", "")},
	}}
}
