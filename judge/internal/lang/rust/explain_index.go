package rust

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var (
	badIndex    = regexp.MustCompile(`^index out of bounds: the len is (\d+) but the index is (\d+)`)
	badPosition = regexp.MustCompile(`^(?:removal|insertion|swap_remove) index \(is (\d+)\) should be <=? len \(is (\d+)\)`)
	badBound    = regexp.MustCompile(`^range (start|end) index (\d+) out of range for slice of length (\d+)`)
	badByte     = regexp.MustCompile("^(?:(start|end) )?byte index (\\d+) is out of bounds of `(.*)`$")
	badOrder    = regexp.MustCompile(`^(?:slice index starts at|begin (?:>|<=) end \() ?(\d+) (?:but ends at|>|<=) (\d+)`)
)

// explainIndex is for the panics of brackets, and of the methods that take an index.
func (p panicking) explainIndex() (finding.Finding, bool) {
	line := p.line.Number
	if match := badIndex.FindStringSubmatch(p.words); match != nil {
		return p.outOfRange(number(match[2]), number(match[1])), true
	}
	if match := badPosition.FindStringSubmatch(p.words); match != nil {
		return p.outOfRange(number(match[1]), number(match[2])), true
	}
	if match := badBound.FindStringSubmatch(p.words); match != nil {
		return p.badRange(match[1], match[2], number(match[3])), true
	}
	if match := badByte.FindStringSubmatch(p.words); match != nil {
		return p.badRange(match[1], match[2], int64(len(match[3]))), true
	}
	if match := badOrder.FindStringSubmatch(p.words); match != nil {
		return finding.BadRange(line, lang.Only(p.subscripts(true)).Name, match[1]+".."+match[2], -1), true
	}
	subscript := lang.Only(p.subscripts(false))
	switch {
	case strings.Contains(p.words, "is not a char boundary"):
		return finding.Finding{Kind: finding.Exception, Cause: "char-boundary", Line: line, Message: phrase.New(
			"this line cuts a string in the middle of a character, as its indices count bytes; collect its `chars()` first",
			"这一行从某个字符的中间切开了字符串，因为字符串的下标按字节计算；请先把 `chars()` 收集起来再处理")}, true
	case subscript.Name == "":
		return finding.Finding{}, false
	case p.words == "no entry found for key" || p.words == "key not found":
		return finding.MissingKey(line, subscript.Name, strings.TrimPrefix(subscript.Index, "&")), true
	case p.words == "Out of bounds access":
		message := phrase.New("this line uses %s, which is beyond the end of %s", "这一行使用了 %s，超出了 %s 的末尾",
			finding.Code(subscript.Name+"["+subscript.Index+"]"), finding.Code(subscript.Name))
		return finding.Finding{Kind: finding.Exception, Cause: "index-out-of-range", Line: line, Message: message}, true
	default:
		return finding.Finding{}, false
	}
}

// subscripts are those that may have panicked. A panic points at the bracket of a Vec's, and at the start of a slice's.
func (p panicking) subscripts(ofRanges bool) []lang.Subscript {
	if p.at < 0 {
		return nil
	}
	all := p.line.Subscripts()
	if p.line.Code[p.at] == '[' {
		// This one is the last to start in the line's beginning, unless its name is on an earlier line.
		before, through := len(p.line.Part(0, p.at).Subscripts()), len(p.line.Part(0, p.at+1).Subscripts())
		return all[min(before, len(all)):min(through, len(all))]
	}
	rest := p.line.Text[p.at:]
	return slices.DeleteFunc(all, func(s lang.Subscript) bool {
		return !strings.HasPrefix(rest, s.Name+"[") || strings.Contains(s.Index, "..") != ofRanges
	})
}

func (p panicking) outOfRange(index, length int64) finding.Finding {
	suspects := p.subscripts(false)
	access := lang.AccessOf(suspects, index, length)
	if calls := p.line.Calls("swap", "remove", "insert", "swap_remove"); len(suspects) == 0 && len(calls) == 1 {
		access.Name = calls[0].Receiver
	}
	if length == 0 && strings.ReplaceAll(lang.Only(suspects).Index, " ", "") == access.Name+".len()-1" {
		return finding.TakesFromEmpty(p.line.Number, access.Name)
	}
	return noteWrapping(finding.BadIndex(finding.Exception, p.line.Number, access), index)
}

// badRange gives the range as the source has it, with the number in place of the bound that is wrong.
func (p panicking) badRange(which, digits string, length int64) finding.Finding {
	subscript, bound := lang.Only(p.subscripts(true)), number(digits)
	start, end, _ := strings.Cut(subscript.Index, "..")
	shown := strconv.FormatInt(bound, 10)
	bounds := cmp.Or(subscript.Index, shown)
	switch {
	case which == "start":
		bounds = shown + ".." + end
	case which == "end" && strings.HasPrefix(end, "="):
		// Versions of Rust differ on whether they report this end or the one after it.
	case which == "end":
		bounds = start + ".." + shown
	}
	return noteWrapping(finding.BadRange(p.line.Number, subscript.Name, bounds, length), bound)
}

func noteWrapping(found finding.Finding, index int64) finding.Finding {
	if index < 0 {
		found.Message = phrase.New("%s; a `usize` cannot go below 0, so %d wrapped around to %d",
			"%s；`usize` 不能小于 0，所以 %d 回绕成了 %d", found.Message, index, uint64(index))
	}
	return found
}
