package constraint

import (
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// term names something of the input, such as grid[i].length.
type term struct {
	name    string
	indexes []string
	// field is "", "length" or "val".
	field string
}

// operand is a constant, plus no term, one term, or the sum or the product of two.
type operand struct {
	constant *big.Rat
	terms    []term
	product  bool
}

// chain is a row of comparisons, such as 1 <= a, b < n. relations[i] stands between groups i and i+1.
type chain struct {
	groups    [][]operand
	relations []string
}

const termPattern = `([A-Za-z]\w*)((?:\[\w\])*)(?:\.(length|size|len|count|val|value)\b(?:\(\))?)?`

var (
	termAhead     = regexp.MustCompile(`^` + termPattern)
	lengthAhead   = regexp.MustCompile(`^(?:len|length|size|nodes)\(` + termPattern + `\)`)
	numberAhead   = regexp.MustCompile(`^(?:\d{1,3}(?:[,_]\d{3})+\b|\d+)(?:\.\d+)?(?:[eE][-+]?\d{1,2}\b)?`)
	relationAhead = regexp.MustCompile(`^(?:<=|>=|==|<|>|=)`)
	// What is left of a power when a page is copied as plain text.
	flatPower = regexp.MustCompile(`^(?:(10)([3-9]|12|14|15|18)|(2)(31|63))$`)
)

func termOf(match []string) term {
	t := term{name: match[1], indexes: strings.FieldsFunc(match[2], func(r rune) bool { return r == '[' || r == ']' })}
	if strings.HasPrefix(match[3], "val") {
		t.field = "val"
	} else if match[3] != "" {
		t.field = "length"
	}
	return t
}

func (t term) String() string {
	text := t.name
	for _, index := range t.indexes {
		text += "[" + index + "]"
	}
	return strings.TrimSuffix(text+"."+t.field, ".")
}

func notUnderstood(rest string) error {
	return phrase.New("%q is not understood; write a line like 1 <= k <= nums.length, nums is sorted or s uses a-z, or move this one to the statement",
		"无法理解 %q；请参照 1 <= k <= nums.length、nums is sorted、s uses a-z 等写法，或把这一行移到题面中", value.Abbreviate(rest))
}

func tooIntricate() error {
	return phrase.New("this is more than a constraint can say; compare a length or an integer with another, give or take a number, or state it in the statement and add a validator and a generator",
		"数据范围无法表达这种关系；只能比较两个长度或整数（可加减一个常数），否则请写在题面中，并提供校验器和生成器")
}

// expressionParser reads comparisons by recursive descent. After a fault it reads nothing more.
type expressionParser struct {
	model *model
	rest  string
	fault error
}

func (m *model) parseChains(text string) ([]chain, error) {
	if strings.Contains(text, "!=") {
		return nil, tooIntricate()
	}
	p := &expressionParser{model: m, rest: text}
	chains := []chain{{groups: [][]operand{{p.sum()}}}}
	for p.fault == nil && p.ahead() != "" {
		c := &chains[len(chains)-1]
		group := &c.groups[len(c.groups)-1]
		if relation := relationAhead.FindString(p.rest); relation != "" {
			p.take(relation)
			c.relations, c.groups = append(c.relations, strings.Replace(relation, "==", "=", 1)), append(c.groups, []operand{p.sum()})
			continue
		}
		separates := p.take(";") || p.take("and ") || p.take("&&") || p.take("且")
		if !separates && !p.take(",") {
			return nil, notUnderstood(p.rest)
		}
		// A comma lists terms, as in 1 <= a, b <= 9, unless it can only start another chain.
		next, started := p.sum(), len(c.relations) > 0
		if started && (separates || next.terms == nil || (*group)[0].terms == nil || strings.HasPrefix(p.ahead(), "=")) {
			chains = append(chains, chain{groups: [][]operand{{next}}})
		} else {
			*group = append(*group, next)
		}
	}
	if p.fault == nil && slices.ContainsFunc(chains, func(c chain) bool { return len(c.relations) == 0 }) {
		return nil, notUnderstood(text)
	}
	return chains, p.fault
}

func (p *expressionParser) ahead() string {
	p.rest = strings.TrimLeft(p.rest, " ")
	return p.rest
}

func (p *expressionParser) take(prefix string) (found bool) {
	if p.fault == nil {
		p.rest, found = strings.CutPrefix(p.ahead(), prefix)
	}
	return found
}

func (p *expressionParser) fail(err error) operand {
	if p.fault == nil {
		p.fault = err
	}
	return operand{constant: new(big.Rat)}
}

func (p *expressionParser) sum() operand {
	left := p.product()
	for {
		var right operand
		switch {
		case p.take("+"):
			right = p.product()
		case p.take("-"):
			right = p.negated(p.product())
		default:
			return left
		}
		if len(left.terms)+len(right.terms) > 2 {
			return p.fail(tooIntricate())
		}
		left = operand{new(big.Rat).Add(left.constant, right.constant), slices.Concat(left.terms, right.terms), left.product || right.product}
	}
}

func (p *expressionParser) product() operand {
	left := p.signed()
	for p.take("*") {
		switch right := p.signed(); {
		case left.terms == nil && right.terms == nil:
			left.constant = new(big.Rat).Mul(left.constant, right.constant)
		case left.isBareTerm() && right.isBareTerm():
			left.terms, left.product = slices.Concat(left.terms, right.terms), true
		default:
			return p.fail(tooIntricate())
		}
	}
	return left
}

func (o operand) isBareTerm() bool { return len(o.terms) == 1 && o.constant.Sign() == 0 }

func (p *expressionParser) negated(o operand) operand {
	if o.terms != nil {
		return p.fail(tooIntricate())
	}
	return operand{constant: new(big.Rat).Neg(o.constant)}
}

func (p *expressionParser) signed() operand {
	if p.take("-") {
		return p.negated(p.signed())
	}
	p.take("+")
	base := p.atom()
	if !p.take("^") {
		return base
	}
	exponent := p.signed()
	if base.terms != nil || exponent.terms != nil {
		return p.fail(tooIntricate())
	}
	return p.power(base.constant, exponent.constant)
}

func (p *expressionParser) power(base, exponent *big.Rat) operand {
	const mostBits = 1000
	times := new(big.Int).Abs(exponent.Num())
	if !exponent.IsInt() || !base.IsInt() || base.Sign() == 0 || times.BitLen() > 10 || int64(base.Num().BitLen())*times.Int64() > mostBits {
		return p.fail(phrase.New("a power is too large, or not of whole numbers; write it like 10^9", "乘方过大，或底数、指数不是整数；请参照 10^9 的写法"))
	}
	result := new(big.Rat).SetInt(new(big.Int).Exp(base.Num(), times, nil))
	if exponent.Sign() < 0 {
		result.Inv(result)
	}
	return operand{constant: result}
}

func (p *expressionParser) atom() operand {
	if p.take("(") {
		inner := p.sum()
		if !p.take(")") {
			return p.fail(notUnderstood(p.rest))
		}
		return inner
	}
	if digits := numberAhead.FindString(p.ahead()); digits != "" && p.take(digits) {
		return p.number(digits)
	}
	if match := lengthAhead.FindStringSubmatch(p.rest); match != nil && p.take(match[0]) {
		t := termOf(match)
		t.field = "length"
		return operand{constant: new(big.Rat), terms: []term{t}}
	}
	if match := termAhead.FindStringSubmatch(p.rest); match != nil && p.take(match[0]) {
		return operand{constant: new(big.Rat), terms: []term{termOf(match)}}
	}
	if p.rest == "" {
		return p.fail(phrase.New("the line ends too soon; complete it", "这一行不完整；请补全"))
	}
	return p.fail(notUnderstood(p.rest))
}

func (p *expressionParser) number(digits string) operand {
	parse := func(digits string) *big.Rat {
		number, _ := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(digits))
		return number
	}
	match := flatPower.FindStringSubmatch(digits)
	if match == nil {
		return operand{constant: parse(digits)}
	}
	base, exponent := match[1]+match[3], match[2]+match[4]
	p.model.note("`%[1]s` is read as `%[2]s^%[3]s`, since copying loses superscripts. For the number itself, write `%[1]s.0`.",
		"`%[1]s` 被理解为 `%[2]s^%[3]s`，因为复制时上标会丢失。如果确实是这个数，请写成 `%[1]s.0`。", digits, base, exponent)
	return p.power(parse(base), parse(exponent))
}
