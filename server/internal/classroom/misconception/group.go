package misconception

import (
	"cmp"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
)

// maxNamingCases bounds the cases that name a group.
const maxNamingCases = 3

// cluster is subjects that fail the same cases in the same way, and for the same cause.
type cluster struct {
	members []subject
	mistake *finding.Finding
	// cases name it, and outsiders counts the other subjects that fail all of them likewise.
	cases     []judge.Test
	outsiders int
}

// clusters also returns the subjects that fail no small case. It leaves out those that have not been run yet.
func clusters(subjects []subject, pool []judge.Test) (found []cluster, unexplained []subject) {
	started := slices.DeleteFunc(slices.Clone(subjects), func(s subject) bool {
		return s.Survey == nil || len(s.Survey.Results) == 0 && (len(pool) > 0 || s.Survey.Own != nil)
	})
	// A case that only some have met yet would part them from the rest.
	pool = slices.DeleteFunc(slices.Clone(pool), func(c judge.Test) bool {
		return slices.ContainsFunc(started, func(s subject) bool { return s.lacks(c) })
	})
	type key struct {
		signature, stray string
		mistake          mistakeKey
	}
	keyOf := func(s subject) key {
		signature, mistake := s.signature(pool), keyOfMistake(s.mistake(pool))
		// With no room in the pool, a submission's own counterexample still shows its mistake.
		if own, ok := s.stray(pool); ok && s.failure(own) != "" && signature == "" {
			return key{string(s.failure(own)), own.Input, mistake}
		}
		if signature == "" {
			return key{}
		}
		return key{signature: signature, mistake: mistake}
	}
	parts := partition(started, keyOf)
	for i, members := range parts {
		switch {
		case members[0].signature(pool) != "":
			found = append(found, name(members, slices.Concat(parts[:i], parts[i+1:]), pool))
		case keyOf(members[0]) != key{}:
			found = append(found, cluster{members: members, cases: []judge.Test{*members[0].Survey.Own}})
		default:
			unexplained = members
		}
	}
	for i := range found {
		found[i].mistake = found[i].members[0].mistake(pool)
	}
	slices.SortStableFunc(found, func(a, b cluster) int {
		return cmp.Or(len(b.members)-len(a.members), smallestFirst(a.cases[0], b.cases[0]))
	})
	return found, unexplained
}

// name starts from a small case that few others fail, and adds cases for as long as they tell the members from those.
func name(members []subject, others [][]subject, pool []judge.Test) cluster {
	model := members[0]
	failed := slices.DeleteFunc(slices.Clone(pool), func(c judge.Test) bool { return model.failure(c) == "" })
	slices.SortFunc(failed, smallestFirst)
	sharing := func(c judge.Test) [][]subject {
		verdict := model.failure(c)
		return slices.DeleteFunc(slices.Clone(others), func(part []subject) bool { return part[0].failure(c) != verdict })
	}
	named := cluster{members: members}
	for len(named.cases) < maxNamingCases && len(failed) > 0 {
		// A case up to twice as long as the smallest is as easy to trace.
		handy := slices.DeleteFunc(slices.Clone(failed), func(c judge.Test) bool { return len(c.Input) > 2*len(failed[0].Input) })
		best := slices.MinFunc(handy, func(a, b judge.Test) int { return headcount(sharing(a)) - headcount(sharing(b)) })
		named.cases, others = append(named.cases, best), sharing(best)
		failed = slices.DeleteFunc(failed, func(c judge.Test) bool { return len(sharing(c)) == len(others) })
	}
	named.outsiders = headcount(others)
	return named
}

func headcount(parts [][]subject) (count int) {
	for _, part := range parts {
		count += len(part)
	}
	return count
}
