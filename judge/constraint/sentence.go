package constraint

import (
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// sentence is what a line in words says. Every word of it must be known,
// so that "is not sorted" or "is sorted and rotated" is never taken for "is sorted".
type sentence struct {
	subjects []term
	// hasVerb says that the subjects are complete.
	hasVerb                                  bool
	distinct, sorted, descending, searchTree bool
	sameLength, ofRows                       bool
	// ofEach tells "words[i] is distinct" and "the characters of words[i] are" from "all words[i] are".
	ofEach bool
	// characters and numbers are what the subjects may be. class is a named set that a range may yet replace.
	characters, class string
	numbers           []int64
}

const (
	lowercase = "abcdefghijklmnopqrstuvwxyz"
	uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits    = "0123456789"
	symbols   = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
)

// meaning is what some words add to a sentence.
type meaning struct {
	words *regexp.Regexp
	add   func(*sentence)
}

func means(english, chinese string, add func(*sentence)) meaning {
	return meaning{regexp.MustCompile(`(?i)^(?:(?:` + english + `)\b|` + chinese + `)`), add}
}

func class(characters string) func(*sentence) {
	return func(s *sentence) { s.characters, s.class = s.characters+s.class, characters }
}

// vocabulary is tried in order.
var vocabulary = []meaning{
	means(`(?:the )?(?:same|one|equal) length|rectangular|a (?:matrix|rectangle)`, `长度都?(?:相同|相等|一致)|等长|矩阵|矩形`, func(s *sentence) { s.sameLength = true }),
	means(`(?:a )?(?:valid )?(?:binary search tree|BST)`, `(?:有效的)?二叉(?:搜索|查找)树`, func(s *sentence) { s.searchTree = true }),
	means(`(?:pairwise )?(?:distinct|unique|different)|no duplicates?`, `[互各]不相同|[互各]不相等|互不重复|不重复|(?:无|没有|不含)重复|唯一|独一无二|不同`, func(s *sentence) { s.distinct = true }),
	means(`strictly`, `严格`, func(s *sentence) { s.distinct = true }),
	means(`sorted|ascending|increasing|non-?decreasing`, `非严格递增|非递减|非降序|升序|递增|有序|从小到大|排序`, func(s *sentence) { s.sorted = true }),
	means(`descending|decreasing|non-?increasing`, `非严格递减|非递增|非升序|降序|递减|从大到小`, func(s *sentence) { s.sorted, s.descending = true, true }),
	means(`rows?`, `每一?行|各行|行`, func(s *sentence) { s.ofRows = true }),
	means(`(?:English )?lower[- ]?case(?: English)?(?: letters?| characters?)?`, `(?:英文)?小写的?(?:英文)?(?:字母|字符)?`, class(lowercase)),
	means(`(?:English )?upper[- ]?case(?: English)?(?: letters?| characters?)?`, `(?:英文)?大写的?(?:英文)?(?:字母|字符)?`, class(uppercase)),
	means(`(?:English )?letters?`, `(?:大小写)?(?:英文)?字母`, class(uppercase+lowercase)),
	means(`digits?`, `数字`, class(digits)),
	means(`spaces?`, `空格`, class(" ")),
	means(`symbols?|punctuation`, `(?:标点)?符号`, class(symbols)),
	means(`parentheses`, `括号`, class("()")),
	means(`printable(?: ASCII)?`, `可打印的? ?(?:ASCII)?`, class(" "+symbols+digits+uppercase+lowercase)),
	means(`is|has|uses|consists|contains`, `由|包含|含有`, func(s *sentence) { s.hasVerb, s.ofEach = s.subjects != nil, true }),
	means(`are|have|use|consist|contain|made up|composed`, `是|为`, func(s *sentence) { s.hasVerb = s.subjects != nil }),
	means(`strings?|arrays?`, `字符串|数组`, func(*sentence) {}),
	means(`values?|elements?|integers?|numbers?|characters?`, `元素|整数|字符|数值|值`, func(s *sentence) { s.ofEach = true }),
	means(`all|each|every|both|the|of|in|and|or|only|either|one|with|order|nodes?`,
		`[,中的内里都均按和与或及仅只且已]|所有|全部|每个|各|顺序|排列|组成|构成|之一|一个|一棵|[节结]点`, func(*sentence) {}),
}

var (
	article        = regexp.MustCompile(`^an? (?:[a-zA-Z]{4}|BST)`)
	characterRange = regexp.MustCompile(`^(?:'(.)' ?(?:-|~|to|到) ?'(.)'|(\w)[-~](\w))`)
	quotedAhead    = regexp.MustCompile(`^(?:'(')'|'([^']+)'|"([^"]+)")`)
	integerAhead   = regexp.MustCompile(`^-?\d+\b`)
	loneCharacter  = regexp.MustCompile(`^([!-~])(?:[ ,]|$)`)
)

func (m *model) parseSentence(text string) (*sentence, error) {
	s := &sentence{}
	for rest := text; rest != ""; rest = strings.TrimLeft(rest, " ") {
		taken := m.readWords(s, rest)
		if taken == 0 {
			return nil, notUnderstood(rest)
		}
		rest = rest[taken:]
	}
	s.characters += s.class
	return s, nil
}

// readWords adds the start of text to a sentence, and returns how many bytes that was.
func (m *model) readWords(s *sentence, text string) int {
	if match := termAhead.FindStringSubmatch(text); match != nil && !s.hasVerb {
		if t := termOf(match); m.isParam(t.name) || t.field == "val" {
			s.subjects = append(s.subjects, t)
			return len(match[0])
		}
	}
	for _, known := range vocabulary {
		if words := known.words.FindString(text); words != "" {
			known.add(s)
			return len(words)
		}
	}
	if article.MatchString(text) {
		return strings.IndexByte(text, ' ')
	}
	if !s.hasVerb {
		return 0
	}
	if match := characterRange.FindStringSubmatch(text); match != nil {
		first, last := (match[1] + match[3])[0], (match[2] + match[4])[0]
		if first > last || last > '~' {
			return 0
		}
		if strings.IndexByte(s.class, first) >= 0 {
			s.class = "" // As in "a digit 1-9".
		}
		for c := first; c <= last; c++ {
			s.characters += string(rune(c))
			if isDigit(c) {
				s.numbers = append(s.numbers, int64(c-'0'))
			}
		}
		return len(match[0])
	}
	if match := quotedAhead.FindStringSubmatch(text); match != nil {
		s.characters += match[1] + match[2] + match[3]
		return len(match[0])
	}
	if number, err := strconv.ParseInt(integerAhead.FindString(text), 10, 64); err == nil {
		written := integerAhead.FindString(text)
		s.numbers, s.characters = append(s.numbers, number), s.characters+written
		return len(written)
	}
	if match := loneCharacter.FindStringSubmatch(text); match != nil {
		s.characters += match[1]
		return 1
	}
	return 0
}

func (m *model) applySentence(c constraint) error {
	s, err := m.parseSentence(c.text)
	if err != nil {
		return err
	}
	var shapes []*Shape
	for _, subject := range s.subjects {
		places, err := m.resolve(subject, c.scopes)
		if err != nil {
			return err
		}
		if subject.field == "length" {
			return notUnderstood(c.text)
		}
		for _, p := range places {
			shapes = append(shapes, p.shape)
		}
	}
	if s.sameLength && len(shapes) > 1 && !s.ofRows && shapes[0].parent == nil {
		return m.equateLengths(c, s.subjects)
	}
	for _, n := range m.shapes {
		if s.subjects == nil && s.ofRows && n.parent == nil && n.Elem != nil && n.Elem.length != nil && slices.Contains(c.scopes, n.scope) {
			shapes = append(shapes, n)
		}
	}
	if shapes == nil || !s.distinct && !s.sorted && !s.searchTree && !s.sameLength && s.characters == "" {
		return notUnderstood(c.text)
	}
	for _, n := range shapes {
		if err := m.qualify(n, s); err != nil {
			return err
		}
	}
	return nil
}

func (m *model) equateLengths(c constraint, subjects []term) error {
	c.chain = &chain{relations: slices.Repeat([]string{"="}, len(subjects)-1)}
	for _, subject := range subjects {
		subject.field = "length"
		c.chain.groups = append(c.chain.groups, []operand{{constant: new(big.Rat), terms: []term{subject}}})
	}
	return m.applyChain(c)
}

func (m *model) qualify(n *Shape, s *sentence) error {
	// In "all the numbers of nums are distinct", 数字 means no digits.
	if s.characters != "" && (s.characters != digits || !s.distinct || n.Leaf().number == nil) {
		if err := m.limitValues(n.Leaf(), s); err != nil {
			return err
		}
	}
	if s.sameLength {
		rows := n.Elem
		if rows == nil || rows.length == nil {
			rows = n
		}
		if rows.length == nil || rows.parent == nil {
			return phrase.New("%s has no rows; remove this line", "%s 没有行；请删除这一行", n.Name)
		}
		rows.length.uniform = true
	}
	if !s.distinct && !s.sorted && !s.searchTree {
		return nil
	}
	switch {
	case n.parent != nil && (n.Elem == nil || !s.ofEach && !s.sorted && !s.searchTree): // As in "all nums[i] are distinct".
		n = n.parent
	case s.ofRows && s.sorted && n.Elem != nil:
		n = n.Elem
	}
	return arrange(n, s)
}

func arrange(n *Shape, s *sentence) error {
	switch isTree := n.Type.Kind == value.KindTree; {
	case n.Elem == nil:
		return phrase.New("%s is of type %s, and has no elements; remove this line", "%s 的类型是 %s，没有元素；请删除这一行", n.Name, n.Type)
	case s.searchTree && !isTree, s.sorted && isTree:
		return phrase.New("only a TreeNode can be a binary search tree, and it cannot be sorted; correct this line", "只有 TreeNode 才能是二叉搜索树，而树不能排序；请更正这一行")
	case s.sorted && (n.Elem.hasNodes() || n.Elem.Type.Kind == value.KindBool):
		return phrase.New("the elements of %s have no order; if each of them is sorted, write %s is sorted", "%s 的元素无法比较大小；如果每个元素各自有序，请写成 %s is sorted", n.Name, n.Elem.Name)
	}
	n.Distinct = n.Distinct || s.distinct || s.searchTree
	if s.sorted || s.searchTree {
		wanted := ascending
		if s.descending {
			wanted = descending
		}
		if n.order != unordered && n.order != wanted {
			return contradiction()
		}
		n.order = wanted
	}
	return nil
}

func (m *model) limitValues(leaf *Shape, s *sentence) error {
	if leaf.Type.Kind == value.KindChar {
		return limitCharacters(leaf, s.characters)
	}
	if s.numbers == nil && s.characters == digits {
		s.numbers = []int64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	}
	numbers := slices.Compact(slices.Sorted(slices.Values(s.numbers)))
	if leaf.number == nil || numbers == nil || strings.Trim(s.characters, digits+"-") != "" {
		return phrase.New("%s is of type %s, and holds no characters; bound it with a line like 0 <= x <= 9", "%s 的类型是 %s，不含字符；请参照 0 <= x <= 9 的写法", leaf.Name, leaf.Type)
	}
	lo, hi := numbers[0], numbers[len(numbers)-1]
	if (span{lo, hi}).width() != uint64(len(numbers)-1) {
		return phrase.New("the values of %s must leave no gaps; give a range instead", "%s 的取值必须连续；请改写为一个范围", leaf.Name)
	}
	if err := m.boundPlace(place{leaf, leaf.number}, bound{limit: big.NewRat(lo, 1), isLow: true}); err != nil {
		return err
	}
	return m.boundPlace(place{leaf, leaf.number}, bound{limit: big.NewRat(hi, 1), isHigh: true})
}

func limitCharacters(leaf *Shape, characters string) error {
	allowed := map[rune]bool{}
	for _, r := range characters {
		if r < ' ' || r > '~' {
			return phrase.New("%q is not printable ASCII, which is all that every language reads alike; remove it", "%q 不是可打印的 ASCII 字符，各语言对它的处理不一致；请删除", r)
		}
		if leaf.Alphabet == "" || strings.ContainsRune(leaf.Alphabet, r) {
			allowed[r] = true
		}
	}
	if len(allowed) == 0 {
		return contradiction()
	}
	leaf.Alphabet = string(slices.Sorted(maps.Keys(allowed)))
	return nil
}
