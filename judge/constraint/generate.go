package constraint

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	maxTries = 20
	// maxEffort bounds the values drawn for one input, with those that are thrown away.
	maxEffort = 8 * maxValues
)

// recipe decides one attempt at an input.
type recipe struct {
	generator string
	seed      uint64
	size      int
}

// Generate makes the same valid input whenever its arguments are the same. size is the greatest
// length, as far as the bounds allow; for "edges" it also chooses the bound that is attained.
func (d *Set) Generate(generator string, seed uint64, size int) (value.Input, error) {
	if generator != edges && generator != largest && generator != random {
		return value.Input{}, phrase.New("there is no generator %q; choose edges, random or largest", "没有名为 %q 的生成器；请选择 edges、random 或 largest", value.Abbreviate(generator))
	}
	attempt, seeds, effort := recipe{generator, seed, max(size, 1)}, gen.New(seed), maxEffort
	for try := 0; try < maxTries && effort > 0; try++ {
		if in, valid := d.try(attempt, &effort); valid {
			return in, nil
		}
		if attempt.seed = seeds.Uint64(); try >= maxTries/2 {
			attempt.size = (attempt.size + 1) / 2
		}
	}
	effort = maxEffort
	in, _ := d.try(d.fallback, &effort)
	return in, nil
}

// try fails only by a total's lower bound, by a sum, or for want of distinct rows.
func (d *Set) try(how recipe, effort *int) (value.Input, bool) {
	m := d.model
	g := &generation{
		drawer: drawer{r: gen.New(how.seed), effort: effort},
		model:  m, recipe: how, top: d.top, chosen: slices.Clone(m.ranges),
	}
	var echoes float64
	switch how.generator {
	case edges:
		g.aimAt(d.targets)
	case random:
		g.style = randomStyle(g.r, how.size, m.longest(m.raiseLengths(m.ranges, 1)) == 0)
		echoes = 0.4
	case dense:
		g.style, echoes = denseStyle(g.r, how.size), 0.2
	default:
		g.style = style{width: math.MaxUint64, longRows: true}
	}
	g.chooseDimensions()
	in := g.input()
	if *effort <= 0 || g.stuck || d.Validate(in) != nil {
		return value.Input{}, false
	}
	if echoes > 0 && g.r.Chance(echoes) {
		if echoed, found := g.echo(in); found && d.Validate(echoed) == nil {
			return echoed, true
		}
	}
	return in, true
}

// generation chooses an input's dimensions, and has its drawer fill them in.
type generation struct {
	drawer
	recipe
	model *model
	top   int
	// chosen ends with one value for each length, which for a repeated one is only its greatest.
	chosen ranges
}

func (g *generation) aimAt(targets []target) {
	at, isPlanned := slices.BinarySearchFunc(targets, g.size, func(t target, size int) int { return cmp.Compare(t.size, size) })
	if !isPlanned && at > 0 {
		at = g.r.IntN(at)
	}
	t := targets[at]
	g.style = style{anchor: -1, longRows: t.isFull()}
	if t.high {
		g.style.anchor = 1
	}
	switch {
	case t.size > g.size: // No target is this small.
		g.style.extremes = 1
	case !t.isFull():
		g.model.aim(g.chosen, t)
		if q := t.quantity; q != nil && !q.isSingle() && (!q.isLength || !t.high) {
			g.release(q)
		}
		g.pending, g.size, g.style.extremes = &t, min(g.size, smallLength), gen.Pick(g.r, 0, 0.5, 1)
	}
}

// release frees a repeated quantity, of which only one need attain the target, and keeps what that demands of the others.
func (g *generation) release(q *quantity) {
	aimed := g.chosen
	g.chosen = slices.Clone(g.model.ranges)
	for _, other := range g.model.quantities {
		if other != q && (other.isSingle() || other.isLength) {
			g.model.system.narrow(g.chosen, other, aimed[other.id])
		}
	}
}

func (g *generation) chooseDimensions() {
	m, size := g.model, int64(g.size)
	// All lengths grow together as far as they fit, or the first would leave nothing for the rest.
	even := greatest(span{0, min(size, maxValues)}, func(length int64) bool { return m.fits(m.raiseLengths(g.chosen, length)) })
	if g.style.longRows {
		g.chosen = m.raiseLengths(g.chosen, min(even, g.roomyLength(even)))
	} else {
		size = even
	}
	for _, q := range m.quantities {
		if q.isLength {
			lengths := span{g.chosen[q.id].lo, m.system.most(g.chosen, q, size, m.fits)}
			if !g.style.longRows && q.isSingle() && q.scope == 0 && g.r.Chance(0.6) {
				lengths.hi = g.uniform(lengths)
			}
			g.settleOn(q, lengths.hi)
		}
	}
	for _, q := range m.quantities {
		if !q.isLength && !q.repeated && q.scope == 0 {
			g.settleOn(q, g.single(q, span{g.chosen[q.id].lo, m.system.most(g.chosen, q, math.MaxInt64, m.fits)}))
		}
	}
}

// hasRoom reports whether every distinct sequence can still find its elements.
func (m *model) hasRoom(r ranges) bool {
	return !slices.ContainsFunc(m.shapes, func(n *Shape) bool { return n.Distinct && variety(n.Elem, r) < float64(r[n.length.id].lo) })
}

func (g *generation) roomyLength(most int64) int64 {
	return greatest(span{0, most}, func(length int64) bool { return g.model.hasRoom(g.model.raiseLengths(g.chosen, length)) })
}

// settleOn fixes q at x, or at a value near it that leaves room for distinct elements.
func (g *generation) settleOn(q *quantity, x int64) {
	m, allowed := g.model, g.chosen[q.id]
	for step := int64(0); step >= 0 && uint64(step/2) <= allowed.width(); step = 2*step + 1 {
		for _, near := range []int64{saturatingAdd(x, step), saturatingAdd(x, -step)} {
			trial := slices.Clone(g.chosen)
			if m.system.fix(trial, q, allowed.clamp(near)) && m.fits(trial) && m.hasRoom(trial) {
				g.chosen = trial
				return
			}
		}
	}
	m.system.fix(g.chosen, q, x)
}

// single chooses an integer that is a parameter by itself.
func (g *generation) single(q *quantity, allowed span) int64 {
	m := g.model
	switch isTied := m.system.isTied(q); {
	case g.generator == random && isTied && g.r.Chance(0.6):
		return g.uniform(allowed)
	case g.generator != largest || q.scope > 0:
		return g.integer(allowed)
	case isTied && slices.ContainsFunc(m.quantities, func(other *quantity) bool { return other.isLength }):
		// A window or a rank costs most when it is about half of the length.
		return g.uniform(span{allowed.lo + int64(allowed.width()/4), allowed.hi - int64(allowed.width()/4)})
	case m.longest(g.chosen) > 0:
		return gen.Pick(g.r, allowed.hi, g.uniform(allowed))
	case g.size < g.top:
		return allowed.clamp(int64(g.size))
	default:
		return allowed.hi
	}
}

func (g *generation) input() value.Input {
	m := g.model
	// What is repeated, or differs from call to call, is free again within what is now fixed.
	shared := slices.Clone(m.ranges)
	for _, q := range m.quantities {
		if q.scope == 0 && q.isSingle() {
			m.system.fix(shared, q, g.chosen[q.id].lo)
		} else if q.isLength {
			m.system.lower(shared, q, g.chosen[q.id].lo)
		}
	}
	g.ranges = shared
	in := value.Input{Args: g.values(m.scopes[0])}
	if m.calls == nil {
		return in
	}
	var methods []int
	for scope := 1; scope < len(m.scopes); scope++ {
		methods = append(methods, slices.Repeat([]int{scope}, g.r.Between(1, 3))...)
	}
	g.ranges = slices.Clone(shared)
	for range shared[m.calls.id].lo {
		copy(g.ranges, shared)
		in.Calls = append(in.Calls, g.call(gen.Pick(g.r, methods...)))
	}
	return in
}

func (g *generation) call(scope int) value.Call {
	m := g.model
	if t := g.pending; t != nil && t.shape != nil && t.shape.scope > 0 {
		scope = t.shape.scope
		m.aim(g.ranges, *t)
	}
	for _, q := range m.quantities {
		switch {
		case q.scope != scope || !q.isSingle():
		case q.isLength:
			m.system.fix(g.ranges, q, g.length(q))
		default:
			m.system.fix(g.ranges, q, g.single(q, g.ranges[q.id]))
		}
	}
	return value.Call{Method: m.signature.Methods[scope-1].Name, Args: g.values(m.scopes[scope])}
}

// echo copies one argument over another of its type, perhaps shuffled, since chance alone rarely makes two alike.
func (g *generation) echo(in value.Input) (value.Input, bool) {
	params := g.model.scopes[0]
	for to, param := range params {
		from := slices.IndexFunc(params[:to], func(other *Shape) bool { return reflect.DeepEqual(other.Type, param.Type) })
		if from < 0 || param.length == nil || g.model.weight(g.chosen) > maxValues/2 {
			continue
		}
		in.Args = slices.Clone(in.Args)
		in.Args[to] = in.Args[from]
		if param.Type.Kind != value.KindTree && g.r.Chance(0.5) {
			if text, isText := in.Args[to].(string); isText {
				in.Args[to] = string(gen.Shuffled(g.r, []byte(text)))
			} else {
				in.Args[to] = gen.Shuffled(g.r, slices.Clone(in.Args[to].([]value.Value)))
			}
		}
		return in, true
	}
	return in, false
}
