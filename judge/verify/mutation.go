package verify

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/mutate"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	mostMutants = 150
	// witnessBudget is how long new inputs are tried on a survivor.
	witnessBudget = 1500 * time.Millisecond
)

// Mutation is the outcome of a mutation run. Mutants that do not compile are not counted.
type Mutation struct {
	Tried     int        `json:"tried"`
	Caught    int        `json:"caught"`
	Survivors []Survivor `json:"survivors"`
}

// Survivor is a mutation that the tests accept.
type Survivor struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
	// Witness is an input on which it is wrong, which makes it a real hole. Without one it may be equivalent.
	Witness string `json:"witness,omitempty"`
}

type mutant struct {
	mutate.Mutant
	of judged
}

// mutants come from the accepted solutions in whichever language is judged soonest.
func (f *filedSolutions) mutants() []mutant {
	if len(f.accepted) == 0 {
		return nil
	}
	quickest := slices.MinFunc(f.accepted, func(a, b judged) int { return cmp.Compare(a.elapsed, b.elapsed) }).Language
	var all []mutant
	language, _ := registry.Find(quickest) // Solutions in it have been judged.
	for _, solution := range f.accepted {
		if solution.Language != quickest {
			continue
		}
		for _, m := range mutate.All(solution.Source, language.Syntax.Code(solution.Source)) {
			all = append(all, mutant{m, solution})
		}
	}
	chosen := make([]mutant, min(len(all), mostMutants))
	for i := range chosen {
		chosen[i] = all[i*len(all)/len(chosen)]
	}
	return chosen
}

func (f *filedSolutions) mutate(ctx context.Context) (Mutation, Section) {
	mutation, s := Mutation{Survivors: []Survivor{}}, newSection("Mutations", "变异测试")
	for _, m := range f.mutants() {
		mutated := m.of.Solution
		mutated.Source = m.Source
		report, err := f.submit(ctx, mutated)
		var witness *judge.Case
		if err == nil && report.Result().Solved() {
			witness, err = diagnose.New(f.judge).Stress(ctx, f.problem, judge.SolutionOf(mutated), 1, witnessBudget)
		}
		if err != nil {
			s.fault("a mutation of %s could not be judged: %v", "无法评测 %s 的变异体：%v", m.of.Name, judge.DescribeError(err))
			break
		}
		if report.Verdict == judge.CompileError {
			continue
		}
		mutation.Tried++
		if !report.Result().Solved() {
			mutation.Caught++
			continue
		}
		survivor := Survivor{File: m.of.Name, Line: m.Line, Before: m.Before, After: m.After}
		if witness != nil {
			survivor.Witness = witness.Input
			s.fault("the tests accept %s with line %d changed to `%s`, which fails on %s", "%s 的第 %d 行改为 `%s` 后仍能通过测试，但它在 %s 上出错",
				survivor.File, survivor.Line, survivor.After, value.Abbreviate(strings.ReplaceAll(witness.Input, "\n", " ")))
		}
		mutation.Survivors = append(mutation.Survivors, survivor)
	}
	if mutation.Tried > 0 {
		s.note("the tests catch %d of %d mutations (%d%%)", "测试发现了 %[2]d 个变异体中的 %[1]d 个（%[3]d%%）",
			mutation.Caught, mutation.Tried, 100*mutation.Caught/mutation.Tried)
	} else if len(s.Faults) == 0 {
		s.note("no accepted solution has a comparison, a number or a condition to change", "正确解法中没有可供改动的比较、数字或条件")
	}
	return mutation, s
}
