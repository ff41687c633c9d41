package pack

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// orderGroups drops empty groups, puts each after those that it needs, and the tests in that order.
func (d *draft) orderGroups() {
	const visiting = -1
	groups, used := map[string]problem.Group{}, map[string]bool{}
	for _, group := range d.Groups {
		if _, twice := groups[group.Name]; twice {
			d.fail("there are two subtasks named %s", "有两个名为 %s 的子任务", group.Name)
		}
		groups[group.Name] = group
	}
	for _, test := range d.Tests {
		used[test.Group] = true
	}
	var ordered []problem.Group
	position := map[string]int{}
	var place func(group problem.Group)
	place = func(group problem.Group) {
		if position[group.Name] == visiting {
			d.fail("the subtask %s depends on itself", "子任务 %s 存在循环依赖", group.Name)
		}
		if position[group.Name] != 0 {
			return
		}
		position[group.Name] = visiting
		needs := group.Needs
		group.Needs = nil
		for _, name := range needs {
			if need, ok := groups[name]; !ok {
				d.fail("the subtask %s depends on %s, which does not exist", "子任务 %s 依赖的 %s 不存在", group.Name, name)
			} else if used[name] {
				place(need)
				group.Needs = append(group.Needs, name)
			}
		}
		ordered = append(ordered, group)
		position[group.Name] = len(ordered)
	}
	for _, group := range d.Groups {
		if used[group.Name] {
			place(group)
		} else if group.Points > 0 {
			d.list(group.Name, "Subtasks that have no tests were left out, with their points", "没有测试的子任务及其分值已略去")
		}
	}
	d.Groups = ordered
	slices.SortStableFunc(d.Tests, func(a, b Test) int { return position[a.Group] - position[b.Group] })
}

// dropScores makes the problem pass-fail, where its scores would be wrong.
func (d *draft) dropScores(why phrase.Text) {
	d.say("The scoring cannot be reproduced exactly (%s), so the problem is judged as pass-fail", "无法精确还原计分方式（%s），因此本题只判通过与否", why)
	d.Groups = nil
	for i := range d.Tests {
		d.Tests[i].Group, d.Tests[i].Points = "", 0
	}
}
