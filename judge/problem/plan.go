package problem

import (
	"fmt"
	"hash/fnv"
	"slices"
)

// Plan says which hidden cases one generator contributes.
type Plan struct {
	Generator string
	Sizes     []int
	// Times is the number of cases at each size.
	Times int
	// Group names the subtask that the cases belong to, if any.
	Group string
	// Sifted says that the generator does not know every rule, so an input that Validate refuses is left out, and is no fault.
	Sifted bool
}

// PlannedCase is the recipe of one generated case.
type PlannedCase struct {
	Name      string
	Generator string
	Seed      uint64
	Size      int
	Group     string
	Sifted    bool
}

// PlannedCases lists the generated hidden cases. A seed comes from the case's
// name, so adding a case changes no other.
func (p *Problem) PlannedCases() []PlannedCase {
	var cases []PlannedCase
	for _, plan := range p.Plans {
		for _, size := range plan.Sizes {
			for n := 1; n <= plan.Times; n++ {
				name := fmt.Sprintf("%s-%d-%d", plan.Generator, size, n)
				hash := fnv.New64a()
				_, _ = hash.Write([]byte(p.Seed + "/" + name))
				cases = append(cases, PlannedCase{Name: name, Generator: plan.Generator, Seed: hash.Sum64(), Size: size, Group: plan.Group, Sifted: plan.Sifted})
			}
		}
	}
	return cases
}

// HasExactPlan reports whether its edges or some generator were made with every rule of the input in mind.
func (p *Problem) HasExactPlan() bool {
	return !p.EdgesSifted || slices.ContainsFunc(p.Plans, func(plan Plan) bool { return !plan.Sifted })
}
