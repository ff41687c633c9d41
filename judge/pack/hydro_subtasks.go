package pack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/config"
	"github.com/duipai-oj/duipai/judge/problem"
)

// hydroSubtask is a subtask whose score may be unstated.
type hydroSubtask struct {
	problem.Group
	scored bool
	tests  []Test
}

func (p *hydroProblem) readTests() {
	subtasks := p.listedSubtasks()
	if !slices.ContainsFunc(subtasks, func(s hydroSubtask) bool { return len(s.tests) > 0 }) {
		subtasks = p.namedSubtasks(subtasks)
	}
	left, unscored := 100.0, 0.0
	for _, subtask := range subtasks {
		if left -= subtask.Points; !subtask.scored {
			unscored++
		}
	}
	for _, subtask := range subtasks {
		if !subtask.scored {
			subtask.Points = max(left, 0) / unscored
		}
		shareRest(&subtask)
		p.Groups = append(p.Groups, subtask.Group)
		for _, test := range subtask.tests {
			test.Group = subtask.Name
			p.Tests = append(p.Tests, test)
		}
	}
}

// shareRest gives the cases that have no score equal parts of what the others leave.
func shareRest(subtask *hydroSubtask) {
	stated, unscored := 0.0, 0.0
	for _, test := range subtask.tests {
		if stated += test.Points; test.Points == 0 {
			unscored++
		}
	}
	for i, test := range subtask.tests {
		if subtask.Aggregation != problem.Sum {
			subtask.tests[i].Points = 0
		} else if stated > 0 && test.Points == 0 {
			subtask.tests[i].Points = max(subtask.Points-stated, 0) / unscored
		}
	}
	if subtask.Aggregation == problem.Sum && (unscored == 0 || stated > subtask.Points) {
		subtask.Points = stated
	}
}

func (p *hydroProblem) listedSubtasks() (subtasks []hydroSubtask) {
	if cases := p.settings.Get("cases"); len(cases.List()) > 0 {
		all := hydroSubtask{Group: problem.Group{Name: "1", Aggregation: problem.Sum}}
		p.readCases(&all, cases)
		// Beside a list of cases, "score" is each one's.
		if each := p.number(p.file, "score", p.settings.Get("score").String(), 0); each > 0 {
			all.Points, all.scored = each*float64(len(all.tests)), true
		}
		return []hydroSubtask{all}
	}
	for i, settings := range p.settings.Get("subtasks").List() {
		subtask := hydroSubtask{scored: settings.Get("score").Exists(), Group: problem.Group{
			Name: cmp.Or(settings.Get("id").String(), strconv.Itoa(i+1)), Points: p.number(p.file, "score", settings.Get("score").String(), 0),
			Aggregation: problem.Aggregation(cmp.Or(strings.ToLower(settings.Get("type").String()), "min")), Needs: settings.Get("if").Strings(),
		}}
		if !slices.Contains([]problem.Aggregation{problem.Least, problem.Sum, problem.Greatest}, subtask.Aggregation) {
			p.fail("%s: the subtask type %q is not min, sum or max", "%s：子任务类型 %q 不是 min、sum 或 max", p.file.Path, subtask.Aggregation)
		}
		subtask.TimeMS, subtask.MemoryMiB = p.limits(settings)
		p.readCases(&subtask, settings.Get("cases"))
		subtasks = append(subtasks, subtask)
	}
	return subtasks
}

func (p *hydroProblem) readCases(subtask *hydroSubtask, cases config.Value) {
	usualTime, usualMemory := cmp.Or(subtask.TimeMS, p.Limits.TimeMS), cmp.Or(subtask.MemoryMiB, p.Limits.MemoryMiB)
	mostTime, mostMemory := 0, 0
	for i, settings := range cases.List() {
		// Aliases let a short file list the same cases over and over.
		if p.listed++; p.listed > archive.MaxEntries {
			p.fail("%s lists more than %d tests", "%s 列出的测试超过 %d 个", p.file.Path, archive.MaxEntries)
		}
		if p.err != nil {
			return
		}
		data := func(key string) blob.Ref {
			if name := settings.Get(key).String(); name != "/dev/null" && (name != "" || p.Comparison.Name != "") {
				return p.putData(p.need(p.data, name, p.file))
			}
			return p.putData(nil)
		}
		subtask.tests = append(subtask.tests, Test{
			Name: stem(settings.Get("input").String()), Input: data("input"), Answer: data("output"),
			Points: p.number(p.file, "score", settings.Get("score").String(), 0),
		})
		timeMS, memoryMiB := p.limits(settings)
		timeMS, memoryMiB = cmp.Or(timeMS, usualTime), cmp.Or(memoryMiB, usualMemory)
		if i > 0 && (timeMS != mostTime || memoryMiB != mostMemory) {
			p.list(subtask.Name, "Subtasks whose cases have different limits give the greatest to all", "子任务内各测试点的限制不同时，统一采用最大的限制")
		}
		mostTime, mostMemory = max(mostTime, timeMS), max(mostMemory, memoryMiB)
	}
	if mostTime != 0 && (mostTime != usualTime || mostMemory != usualMemory) {
		subtask.TimeMS, subtask.MemoryMiB = mostTime, mostMemory
	}
}

// namedSubtasks finds the tests by their names, and puts them in the subtasks that the names give.
func (p *hydroProblem) namedSubtasks(subtasks []hydroSubtask) []hydroSubtask {
	index := map[string]int{}
	for i, subtask := range subtasks {
		index[subtask.Name] = i
	}
	pairs, _ := findPairs(p.data)
	for _, pair := range pairs {
		if pair.answer == nil && extension(pair.input.Name) != ".in" {
			continue
		}
		if pair.answer == nil && p.Comparison.Name != "" {
			p.fail("%s has no answer: %s.out is missing", "%s 没有对应的答案：缺少 %s.out", pair.input.Path, pair.name)
		}
		group := problem.Group{Name: "1", Aggregation: problem.Sum}
		if match := subtaskCase.FindStringSubmatch(pair.name); match != nil {
			group = problem.Group{Name: cmp.Or(strings.TrimLeft(match[1], "0"), "0"), Aggregation: problem.Least}
		}
		i, ok := index[group.Name]
		if !ok {
			i, index[group.Name], subtasks = len(subtasks), len(subtasks), append(subtasks, hydroSubtask{Group: group})
		}
		subtasks[i].tests = append(subtasks[i].tests, Test{Name: pair.name, Input: p.putData(pair.input), Answer: p.putData(pair.answer)})
	}
	return subtasks
}
