package gen_test

import (
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestArcsAreDifferentAndAsManyAsAsked(t *testing.T) {
	for nodes := 1; nodes <= 8; nodes++ {
		for count := range 60 {
			r := gen.New(uint64(count))
			for rising, arcs := range map[bool][]gen.Arc{false: r.Arcs(nodes, count), true: r.RisingArcs(nodes, count)} {
				all, legal := nodes*(nodes-1), map[gen.Arc]bool{}
				if rising {
					all /= 2
				}
				for _, a := range arcs {
					if min(a.From, a.To) >= 0 && max(a.From, a.To) < nodes && (a.From < a.To || !rising && a.From > a.To) {
						legal[a] = true
					}
				}
				if len(arcs) != min(count, all) || len(legal) != len(arcs) {
					t.Errorf("%d arcs among %d nodes (rising: %t) are %v", count, nodes, rising, arcs)
				}
			}
		}
	}
}

func TestPath(t *testing.T) {
	if got, want := fmt.Sprint(gen.Path(1), gen.Path(3)), "[] [{0 1} {1 2}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
