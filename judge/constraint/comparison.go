package constraint

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	// doubleStep is the last decimal that a double is shown with, and so what "less than" leaves out.
	doubleStep = 1e-5
	// hugeDouble keeps the distance between two bounds finite.
	hugeDouble = 1e100
	maxGap     = 1_000_000_000
	maxLinks   = 200
)

func contradiction() error {
	return phrase.New("no input can meet this together with the other constraints; correct one of them", "没有输入能同时满足这一条和其他数据范围；请更正其中一条")
}

func beyondLong(name string) error {
	return phrase.New("the bound of %s does not fit in 64 bits; tighten it", "%s 的范围超出了 64 位整数；请缩小", name)
}

// comparison says that small is less than large, or at most large, or equal to it.
type comparison struct {
	small, large  operand
	strict, equal bool
}

// slack is the c for which the comparison reads: small's terms + c against large's terms.
func (c comparison) slack() *big.Rat { return new(big.Rat).Sub(c.small.constant, c.large.constant) }

func (m *model) applyChain(c constraint) error {
	for i, relation := range c.chain.relations {
		for _, left := range c.chain.groups[i] {
			for _, right := range c.chain.groups[i+1] {
				pair := comparison{m.expand(left), m.expand(right), !strings.Contains(relation, "="), relation == "="}
				if relation[0] == '>' {
					pair.small, pair.large = pair.large, pair.small
				}
				if err := m.compare(c, pair); err != nil {
					return err
				}
			}
		}
	}
	if c.summed {
		return m.addSum(c)
	}
	return nil
}

func (m *model) compare(c constraint, pair comparison) error {
	small, large := len(pair.small.terms), len(pair.large.terms)
	switch {
	case small == 1 && large == 1:
		return m.linkTerms(c, pair)
	case small > 0 && large > 0:
		return tooIntricate()
	case small == 0 && large == 0:
		return phrase.New("two numbers are compared; name a parameter between them", "比较的是两个常数；请在其间写出参数名")
	}
	b := bound{limit: pair.slack(), isLow: large > 0 || pair.equal, isHigh: small > 0 || pair.equal, strict: pair.strict}
	bounded := pair.large
	if small > 0 {
		bounded = pair.small
		b.limit.Neg(b.limit)
	}
	if len(bounded.terms) == 2 {
		return m.boundTotal(c, bounded, b)
	}
	if m.isResult(bounded.terms[0]) {
		return m.boundResult(c.scopes, b)
	}
	places, err := m.resolveNumbers(bounded.terms[0], c.scopes)
	if err != nil {
		return err
	}
	for _, p := range places {
		if err := m.boundPlace(p, b); err != nil {
			return err
		}
	}
	return nil
}

// resolveNumbers is resolve for a term in a comparison.
func (m *model) resolveNumbers(t term, scopes []int) ([]place, error) {
	places, err := m.resolve(t, scopes)
	for _, p := range places {
		switch {
		case p.quantity != nil:
			// Whoever speaks of grid[0].length takes the rows to be alike.
			p.quantity.uniform = p.quantity.uniform || slices.Contains(t.indexes, "0")
		case p.shape.Elem != nil:
			return nil, phrase.New("%s is not a number; write %s or %s", "%s 不是数；请写成 %s 或 %s", t, p.shape.length.name, p.shape.Elem.Name)
		case p.shape.Type.Kind != value.KindDouble:
			return nil, phrase.New("%s is not a number; characters are given by a line like s uses a-z", "%s 不是数；字符的范围请参照 s uses a-z 的写法", t)
		}
	}
	return places, err
}

// bound is a constant that limits something from below, from above, or both.
type bound struct {
	limit                 *big.Rat
	isLow, isHigh, strict bool
}

// integers returns the part of whole that the bound allows, and whether the bound lies within whole.
func (b bound) integers(whole span) (allowed span, within bool) {
	floor := new(big.Int).Div(b.limit.Num(), b.limit.Denom())
	lo, hi := new(big.Int).Set(floor), floor
	if b.strict || !b.limit.IsInt() {
		lo.Add(lo, big.NewInt(1))
	}
	if b.strict && b.limit.IsInt() {
		hi.Sub(hi, big.NewInt(1))
	}
	allowed = whole
	if b.isLow {
		allowed.lo = lo.Int64()
	}
	if b.isHigh {
		allowed.hi = hi.Int64()
	}
	return allowed, (!b.isLow || lo.IsInt64()) && (!b.isHigh || hi.IsInt64()) && allowed.lo >= whole.lo && allowed.hi <= whole.hi
}

func (m *model) boundPlace(p place, b bound) error {
	q := p.quantity
	if q == nil {
		return boundDouble(p.shape, b)
	}
	whole := anyLong
	if !q.isLength && p.shape.Type.Kind == value.KindInt {
		whole = span{math.MinInt32, math.MaxInt32}
	}
	allowed, within := b.integers(whole)
	switch {
	case !within && whole.hi == math.MaxInt32:
		return phrase.New("%s is an int, which holds only -2^31 to 2^31 - 1; tighten the bound, or declare it long", "%s 是 int，只能表示 -2^31 到 2^31 - 1；请缩小范围，或声明为 long", q.name)
	case !within:
		return beyondLong(q.name)
	case !m.system.narrow(m.ranges, q, allowed):
		return contradiction()
	}
	q.declared = span{max(q.declared.lo, allowed.lo), min(q.declared.hi, allowed.hi)}
	q.hasLo, q.hasHi = q.hasLo || b.isLow, q.hasHi || b.isHigh
	return nil
}

func boundDouble(n *Shape, b bound) error {
	limit := b.limit
	if step := big.NewRat(1, 1/doubleStep); b.strict && b.isLow {
		limit = step.Add(limit, step)
	} else if b.strict {
		limit = step.Sub(limit, step)
	}
	x, _ := limit.Float64()
	if math.Abs(x) > hugeDouble {
		return phrase.New("the bound of %s is beyond 10^100; tighten it", "%s 的范围超出了 10^100；请缩小", n.Name)
	}
	if b.isLow {
		n.Low = max(n.Low, x)
	}
	if b.isHigh {
		n.High = min(n.High, x)
	}
	if n.Low > n.High {
		return contradiction()
	}
	return nil
}

func (m *model) boundTotal(c constraint, o operand, b bound) error {
	var parts []*quantity
	for _, t := range o.terms {
		places, err := m.resolveNumbers(t, c.scopes)
		if err != nil {
			return err
		}
		if q := places[0].quantity; len(places) == 1 && q != nil && q.scope == 0 {
			parts = append(parts, q)
		}
	}
	allowed, within := b.integers(span{-exactInDouble, exactInDouble})
	if len(parts) < 2 || !within || len(m.totals) == maxLinks {
		return tooIntricate()
	}
	at := slices.IndexFunc(m.totals, func(t total) bool { return t.a == parts[0] && t.b == parts[1] && t.product == o.product })
	if at < 0 {
		at, m.totals = len(m.totals), append(m.totals, total{parts[0], parts[1], o.product, span{0, untied}, c.line})
	}
	t := &m.totals[at]
	if t.lo = max(t.lo, allowed.lo); b.isHigh {
		t.hi = min(t.hi, allowed.hi)
	}
	if t.lo > t.hi {
		return contradiction()
	}
	return nil
}

// linkTerms links the terms in each scope that has one of them, and takes the other from there or from the constructor.
func (m *model) linkTerms(c constraint, pair comparison) error {
	visible := append([]int{0}, c.scopes...)
	smalls, err := m.resolveNumbers(pair.small.terms[0], visible)
	if err != nil {
		return err
	}
	larges, err := m.resolveNumbers(pair.large.terms[0], visible)
	if err != nil {
		return err
	}
	gap, within := bound{limit: pair.slack(), isLow: true, strict: pair.strict}.integers(span{-maxGap, maxGap})
	if !within || !pair.slack().IsInt() || slices.ContainsFunc(slices.Concat(smalls, larges), func(p place) bool { return p.quantity == nil }) {
		return tooIntricate()
	}
	linked := false
	for _, scope := range c.scopes {
		for _, small := range seenFrom(scope, smalls) {
			for _, large := range seenFrom(scope, larges) {
				if small.scope != scope && large.scope != scope {
					continue
				}
				linked = true
				if err := m.addLink(link{small, large, gap.lo, pair.equal, c.line}); err != nil {
					return err
				}
			}
		}
	}
	if !linked {
		return phrase.New("%s and %s belong to different methods; bound each by itself", "%s 和 %s 属于不同的方法；请分别限定", pair.small.terms[0], pair.large.terms[0])
	}
	return nil
}

func seenFrom(scope int, places []place) (quantities []*quantity) {
	for _, p := range places {
		if p.quantity.scope == scope {
			quantities = append(quantities, p.quantity)
		}
	}
	if quantities == nil && scope != 0 {
		return seenFrom(0, places)
	}
	return quantities
}

func (m *model) addLink(l link) error {
	for _, q := range []*quantity{l.small, l.large} {
		if l.equal && q.repeated && !q.isLength {
			return tooIntricate()
		}
		q.uniform = q.uniform || l.equal && q.repeated
	}
	switch {
	case l.small == l.large && l.equal && l.gap == 0:
		return nil
	case l.small == l.large && l.small.repeated:
		return phrase.New("elements cannot be compared with each other; write a line like nums is sorted, or nums is distinct",
			"元素之间不能互相比较；请参照 nums is sorted、nums is distinct 的写法")
	case len(m.links) == maxLinks:
		return phrase.New("there are more than %d links; remove some", "关联超过了 %d 条；请删减", maxLinks)
	case !m.system.tie(m.ranges, l.small, l.large, l.gap), l.equal && !m.system.tie(m.ranges, l.large, l.small, -l.gap):
		return contradiction()
	}
	m.links = append(m.links, l)
	return nil
}

// checkLinks runs once all lines are read, since any of them may make a length uniform.
func (m *model) checkLinks() (line int, err error) {
	for _, l := range m.links {
		if !l.small.isSingle() && !l.large.isSingle() {
			return l.line, tooIntricate()
		}
		// The room for distinct values must depend on one other quantity at most.
		if n := l.large.shape; l.large.repeated && !l.large.isLength && n.parent.Distinct {
			return l.line, phrase.New("the values of %s are distinct, so their lower bound must be a number", "%s 的值互不相同，因此其下界必须是常数", n.parent.Name)
		}
	}
	for _, t := range m.totals {
		if !t.a.isSingle() || !t.b.isSingle() {
			return t.line, phrase.New("the rows must have one length for this; add a line like n == grid[i].length", "这要求各行长度相同；请加上 n == grid[i].length 这样的一行")
		}
		if m.ranges[t.a.id].lo < 0 || m.ranges[t.b.id].lo < 0 {
			return t.line, phrase.New("%s and %s must not be negative for this; give them lower bounds", "这要求 %s 和 %s 非负；请写出它们的下界", t.a.name, t.b.name)
		}
	}
	return 0, nil
}
