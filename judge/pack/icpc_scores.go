package pack

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/config"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// subtask is a group with the span of Package.Tests that it scores.
type subtask struct {
	problem.Group
	first, end int
}

// icpcScores flattens a tree of groups into subtasks, and keeps the first reason why that changes a score.
type icpcScores struct {
	*icpcPackage
	inexact phrase.Text
}

func (p *icpcPackage) readScores(root *icpcGroup) {
	s := &icpcScores{icpcPackage: p}
	var subtasks []subtask
	if p.legacy {
		subtasks = s.legacyGroup(root)
	} else {
		subtasks = s.modern(root)
	}
	if p.settings.Get("scoring", "grading").Get("objective").String() == "min" {
		s.giveUp(root, "lower scores are better", "分数越低越好")
	}
	if !s.inexact.IsZero() && p.is("score") {
		// Such a checker may accept anything and give it no points, so pass-fail would accept wrong programs.
		p.fail("the checker gives the score, and the scoring cannot be reproduced exactly (%s)", "分数由检查器给出，而计分方式无法精确还原（%s）", s.inexact)
		return
	}
	if !s.inexact.IsZero() {
		p.dropScores(s.inexact)
		return
	}
	p.MaxScore = s.wholeMaximum(root, subtasks)
	for _, task := range subtasks {
		p.Groups = append(p.Groups, task.Group)
		for i := task.first; i < task.end; i++ {
			if !p.Tests[i].Input.IsZero() {
				p.Tests[i].Group = task.Name
			}
		}
	}
}

// wholeMaximum is the bound stated for the whole problem, if that is tighter than its subtasks'. Groups inherit
// a range, so each of them may claim all the points.
func (s *icpcScores) wholeMaximum(root *icpcGroup, subtasks []subtask) float64 {
	sum, ofSample, most := 0.0, 0.0, math.Inf(1)
	for _, task := range subtasks {
		if task.Name == "sample" {
			ofSample = task.Points
		}
		if sum += task.Points; task.Unbounded {
			sum = math.Inf(1)
		}
	}
	for _, g := range append(root.subgroups(), root) {
		stated, bounded := config.Number(modernSetting(g, "max_score", "score").String())
		if s.legacy {
			stated, bounded = rangeTop(g)
		}
		if g != root {
			stated += ofSample
		}
		if bounded && g.name() != "sample" {
			most = min(most, stated)
		}
	}
	if most < sum {
		return most
	}
	return 0
}

func rangeTop(g *icpcGroup) (top float64, bounded bool) {
	bounds := append([]string{""}, g.inherited("range").Words()...)
	if top, bounded = config.Number(bounds[len(bounds)-1]); !bounded {
		return 0, false
	}
	return top, true
}

func (s *icpcScores) giveUp(g *icpcGroup, en, zh string) {
	s.inexact = cmp.Or(s.inexact, phrase.New("%s: %s", "%s：%s", g.dir.Path, phrase.Text{En: en, Zh: zh}))
}

func (s *icpcScores) setting(g *icpcGroup, key string, value config.Value, fallback float64) float64 {
	return s.number(cmp.Or(g.file, g.dir), key, value.String(), fallback)
}

func subtaskName(name string) string { return strings.TrimPrefix(cmp.Or(name, "all"), "secret/") }

func (g *icpcGroup) subtask(points float64, aggregation problem.Aggregation) subtask {
	return subtask{problem.Group{Name: subtaskName(g.name()), Points: points, Aggregation: aggregation}, g.first, g.end}
}

// least makes one subtask of those whose least score counts. That is exact if each is all or nothing.
func (s *icpcScores) least(g *icpcGroup, parts []subtask) []subtask {
	merged := g.subtask(math.Inf(1), problem.Least)
	for _, part := range parts {
		if part.Aggregation != problem.Least && part.end-part.first > 1 {
			s.giveUp(g, "it takes the least of several sums", "它取多个总和中的最小值")
		}
		if part.Unbounded {
			s.giveUp(g, "it takes the least of scores that have no upper bound", "它取多个没有上限的分数中的最小值")
		}
		merged.Points = min(merged.Points, part.Points)
	}
	if len(parts) == 0 {
		return nil
	}
	merged.first = parts[0].first
	return []subtask{merged}
}

// legacyRules are how the default grader treats a group.
type legacyRules struct {
	aggregation                     string
	stops, forgiving, ignoresSample bool
	accept                          float64
}

func (s *icpcScores) legacyRules(g *icpcGroup) legacyRules {
	rules := legacyRules{aggregation: "sum", stops: g.inherited("on_reject").String() != "continue"}
	for _, flag := range g.inherited("grader_flags").Words() {
		switch flag {
		case "sum", "avg", "min", "max":
			rules.aggregation = flag
		case "accept_if_any_accepted", "always_accept":
			rules.forgiving = true
		case "ignore_sample":
			rules.ignoresSample = g.parent == nil
		}
	}
	rules.accept = s.setting(g, "accept_score", g.inherited("accept_score"), 1)
	if g.inherited("grading").String() == "custom" {
		s.giveUp(g, "it has a grader of its own", "它使用自定义的计分程序")
	}
	if reject, _ := config.Number(g.inherited("reject_score").String()); reject != 0 || strings.HasPrefix(g.inherited("reject_score").String(), "-") {
		s.giveUp(g, "failed tests score", "未通过的测试也计分")
	}
	return rules
}

func (s *icpcScores) legacyGroup(g *icpcGroup) []subtask {
	rules := s.legacyRules(g)
	if len(g.subgroups()) == 0 {
		return []subtask{s.legacyLeaf(g, rules)}
	}
	var subtasks []subtask
	// gate is what a group that stops at a rejection has had to pass so far.
	var gate []string
	children, gateIsExact := 0, true
	for _, part := range g.parts {
		var own []subtask
		switch {
		case part.group == nil:
			test := subtaskName(s.Tests[part.test].Name)
			own = []subtask{{problem.Group{Name: test, Points: rules.accept, Aggregation: problem.Least}, part.test, part.test + 1}}
		case rules.ignoresSample && part.group.name() == "sample":
			continue
		default:
			own = s.legacyGroup(part.group)
		}
		children++
		if rules.stops && rules.aggregation != "min" {
			if !gateIsExact {
				s.giveUp(g, "it stops at a subgroup that may pass in part", "它在可以部分通过的子组处停止")
			}
			passed := gate
			gate = nil
			for i := range own {
				own[i].Needs, gate = append(own[i].Needs, passed...), append(gate, own[i].Name)
			}
			gateIsExact = part.group == nil || !s.legacyRules(part.group).forgiving
		}
		subtasks = append(subtasks, own...)
	}
	switch {
	case children <= 1, rules.aggregation == "sum":
	case rules.aggregation == "min":
		if len(subtasks) > children || s.is("score") {
			s.giveUp(g, "it takes the least of several sums", "它取多个总和中的最小值")
		}
		return s.least(g, subtasks)
	case rules.aggregation == "avg" && !rules.stops && !s.is("score"):
		for i := range subtasks {
			subtasks[i].Points /= float64(children)
		}
	default:
		s.giveUp(g, "it takes the greatest or the mean of its subgroups", "它取各子组的最大值或平均值")
	}
	return subtasks
}

func (s *icpcScores) legacyLeaf(g *icpcGroup, rules legacyRules) subtask {
	task := g.subtask(rules.accept, problem.Sum)
	switch rules.aggregation {
	case "min":
		task.Aggregation = problem.Least
	case "max":
		task.Aggregation = problem.Greatest
	case "sum":
		task.Points *= float64(g.end - g.first)
	case "avg":
		if rules.stops || s.is("score") {
			s.giveUp(g, "it takes a mean of the tests that were run", "它取已运行测试的平均值")
		}
	}
	task.StopAtFailure = rules.stops && task.Aggregation != problem.Least
	if s.is("score") {
		// The checker gives the points, so only the range tells the most that there are.
		top, bounded := rangeTop(g)
		task.Points, task.Unbounded = top, !bounded
	}
	return task
}

// modernSetting reads a key of 2025-09, or the name that the drafts gave it under "scoring".
func modernSetting(g *icpcGroup, key, draftKey string) config.Value {
	return cmp.Or(g.settings.Get(key), g.settings.Get("scoring").Get(draftKey, key))
}

func (s *icpcScores) modern(root *icpcGroup) []subtask {
	var subtasks, sample []subtask
	for _, g := range root.subgroups() {
		if g.name() == "sample" {
			sample = []subtask{g.subtask(0, problem.Least)}
		} else {
			subtasks = s.modernGroup(g, "100", "sum")
		}
	}
	needsSample := false
	for i, task := range subtasks {
		if len(sample) == 0 {
			subtasks[i].Needs = slices.DeleteFunc(task.Needs, func(need string) bool { return need == "sample" })
		}
		needsSample = needsSample || slices.Contains(subtasks[i].Needs, "sample")
	}
	if needsSample {
		return append(sample, subtasks...)
	}
	return subtasks
}

func (s *icpcScores) modernGroup(g *icpcGroup, defaultScore, defaultAggregation string) []subtask {
	score := cmp.Or(modernSetting(g, "max_score", "score").String(), defaultScore)
	aggregation := cmp.Or(modernSetting(g, "score_aggregation", "aggregation").String(), defaultAggregation)
	if !slices.Contains([]string{"pass-fail", "min", "sum"}, aggregation) {
		s.fail("%s: the aggregation %q is not pass-fail, min or sum", "%s：汇总方式 %q 不是 pass-fail、min 或 sum", g.file.Path, aggregation)
	}
	var subtasks []subtask
	covered := 0
	for _, subgroup := range g.subgroups() {
		if subgroup.file != nil && g.parent.parent == nil && aggregation != "pass-fail" {
			subtasks = append(subtasks, s.modernGroup(subgroup, "unbounded", "pass-fail")...)
			covered += subgroup.end - subgroup.first
		}
	}
	switch {
	case len(subtasks) == 0 && score == "unbounded":
		if s.Checker == nil && s.Interactor == nil || aggregation == "pass-fail" {
			s.giveUp(g, "its score has no upper bound, and nothing gives it points", "它的分数没有上限，也没有程序给出分数")
		}
		subtasks = []subtask{g.subtask(0, problem.Least)}
		subtasks[0].Unbounded = true
	case len(subtasks) == 0:
		subtasks = []subtask{g.subtask(s.number(g.file, "max_score", score, 0), problem.Least)}
	case covered < g.end-g.first:
		s.giveUp(g, "it has both groups and tests outside them", "它既有分组，又有不属于任何分组的测试")
	case aggregation == "min" && len(subtasks) > 1:
		subtasks = s.least(g, subtasks)
	}
	if covered == 0 && aggregation == "sum" {
		subtasks[0].Aggregation = problem.Sum
	}
	for i := range subtasks {
		for _, need := range modernSetting(g, "require_pass", "require-pass").Strings() {
			subtasks[i].Needs = append(subtasks[i].Needs, subtaskName(strings.TrimPrefix(need, "data/")))
		}
	}
	return subtasks
}
