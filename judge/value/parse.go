package value

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// parser reads values by their type, so it never nests deeper than the type does.
type parser struct {
	scanner
	// root and indexes name the value being read, as in board[2][5].
	root    string
	indexes []int
	// room is how many more elements may be read, of most.
	room, most int
}

func (p *parser) path() string {
	var path strings.Builder
	path.WriteString(p.root)
	for _, index := range p.indexes {
		fmt.Fprintf(&path, "[%d]", index)
	}
	return path.String()
}

func (p *parser) fault(what phrase.Text) error {
	return phrase.New("%s %s", "%s %s", p.path(), what)
}

func (p *parser) expected(what phrase.Text) error {
	return p.fault(phrase.New("must be %s, but found %s", "应为%s，实际却是 %s", what, p.upcoming()))
}

func (p *parser) named(root string, t Type) (Value, error) {
	p.root, p.indexes = root, p.indexes[:0]
	return p.value(t)
}

func (p *parser) value(t Type) (Value, error) {
	switch t.Kind {
	case KindInt:
		return p.integer(32)
	case KindLong:
		return p.integer(64)
	case KindDouble:
		return p.double()
	case KindBool:
		return p.boolean()
	case KindChar:
		return p.char()
	case KindString:
		return p.str()
	case KindArray:
		return p.sequence(func(int) (Value, error) { return p.value(*t.Elem) })
	case KindList:
		return p.sequence(func(int) (Value, error) { return p.integer(32) })
	case KindTree:
		return p.tree()
	default:
		if !p.null() {
			return nil, p.expected(phrase.New("null", " null"))
		}
		return nil, nil
	}
}

func (p *parser) integer(bits int) (Value, error) {
	start := p.at
	word := p.word()
	n, err := strconv.ParseInt(strings.TrimSuffix(word, "."), 10, bits) // An example may end as a sentence does.
	if errors.Is(err, strconv.ErrRange) {
		return nil, p.fault(phrase.New("is %s, which does not fit in a %d-bit integer",
			"为 %s，超出了 %d 位整数的范围", Abbreviate(word), bits))
	}
	if err != nil {
		p.at = start
		return nil, p.expected(phrase.New("an integer", "整数"))
	}
	return n, nil
}

func (p *parser) double() (Value, error) {
	start := p.at
	word := p.word()
	f, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) || strings.ContainsAny(word, "xX_") {
		p.at = start
		return nil, p.expected(phrase.New("a finite number", "有限的数"))
	}
	return f, nil
}

func (p *parser) boolean() (Value, error) {
	start := p.at
	switch strings.ToLower(p.word()) {
	case "true":
		return true, nil
	case "false":
		return false, nil
	}
	p.at = start
	return nil, p.expected(phrase.New("true or false", " true 或 false"))
}

func (p *parser) str() (string, error) {
	text, found, err := p.quoted()
	if err != nil {
		return "", p.fault(phrase.Of(err))
	}
	if !found {
		return "", p.expected(phrase.New(`text in quotes, like "1"`, `带引号的文本（如 "1"）`))
	}
	return text, nil
}

func (p *parser) char() (Value, error) {
	text, err := p.str()
	if err == nil && (len(text) != 1 || text[0] >= utf8.RuneSelf) {
		err = p.fault(phrase.New("is %s, but must be one ASCII character", "为 %s，但必须是单个 ASCII 字符", Abbreviate(Format(text))))
	}
	return text, err
}

// null consumes an absent value as LeetCode, Nowcoder, Python or Go writes it.
func (p *parser) null() bool {
	start := p.at
	switch strings.ToLower(p.word()) {
	case "null", "#", "none", "nil":
		return true
	}
	p.at = start
	return false
}

// sequence reads elements between square brackets, or Nowcoder's braces.
func (p *parser) sequence(element func(index int) (Value, error)) ([]Value, error) {
	var closing rune
	switch {
	case p.take('['):
		closing = ']'
	case p.take('{'):
		closing = '}'
	default:
		return nil, p.expected(phrase.New("a list in square brackets", "用方括号括起的列表"))
	}
	values := []Value{}
	for !p.take(closing) {
		if p.peek() == endOfText {
			return nil, p.fault(phrase.New("has no closing %c", "缺少 %c", closing))
		}
		if p.room--; p.room < 0 {
			return nil, phrase.New("%s goes beyond the limit of %d values", "%s 超过了 %d 个值的上限", p.root, p.most)
		}
		p.indexes = append(p.indexes, len(values))
		v, err := element(len(values))
		if err != nil {
			return nil, err
		}
		if !p.take(',') && p.peek() != closing && p.peek() != endOfText {
			return nil, p.fault(phrase.New("must be followed by a comma or %c, but found %s",
				"之后应为逗号或 %c，实际却是 %s", closing, p.upcoming()))
		}
		p.indexes = p.indexes[:len(p.indexes)-1]
		values = append(values, v)
	}
	return values, nil
}

func (p *parser) tree() (Value, error) {
	places := 1
	slots, err := p.sequence(func(index int) (Value, error) {
		if p.null() {
			return nil, nil
		}
		if index >= places {
			return nil, p.fault(phrase.New("has no parent: in level order, a null has no children",
				"没有父节点：在层序表示中，null 没有子节点"))
		}
		places += 2
		return p.integer(32)
	})
	return trimAbsent(slots), err
}
