package rust

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// What is left open runs to the end, which is then searched once and not from every opening.
var syntax = lang.NewSyntax(
	// Comments nest, and this follows them one level in.
	`//[^\n]*`, `/\*(?s:/\*.*?(?:\*/|\z)|.)*?(?:\*/|\z)`,
	`\b[bc]?r"[^"]*"?`, `\b[bc]?r#"(?s:.*?)(?:"#|\z)`, `\b[bc]?r##+"(?s:.*?)(?:"##+|\z)`,
	`"(?:[^"\\]|\\(?s:.))*"?`, `'(?:[^'\\\n]|\\.[^'\n]{0,9})'`)

var (
	// The attributes of items that are compiled only on the author's machine.
	localOnly   = regexp.MustCompile(`#\[\s*(?:test\s*\]|cfg\s*\(\s*(?:test|debug_assertions|feature|local|LOCAL|windows)\b)`)
	unmangled   = regexp.MustCompile(`#\[\s*(?:no_mangle|unsafe\s*\(\s*no_mangle\s*\))\s*\]`)
	useLine     = regexp.MustCompile(`\buse\s+(?:::)?(\w+)`)
	renaming    = regexp.MustCompile(`^use\s+(?:crate::|super::|self::)?\w+\s+as\b`)
	superPath   = regexp.MustCompile(`\bsuper::`)
	pathSegment = regexp.MustCompile(`(\w+)\s*::`)
	nodeName    = regexp.MustCompile(`\b(?:ListNode|TreeNode|Solution)\b`)
	declared    = regexp.MustCompile(`\b(struct|enum|type|mod|trait|fn)\s+(?:r#)?(\w+)`)
	glob        = regexp.MustCompile(`(\w+)\s*::\s*\*`)
	container   = regexp.MustCompile(`\b(mod|enum)\s+(\w+)[^;{}]*\{`)
	word        = regexp.MustCompile(`\w+`)
	rangeCall   = regexp.MustCompile(`\.\s*(gen_range)\s*\(`)
)

// twoEndedRange stands for gen_range(low, high) in the kit's rand. It is as long, so that columns stay.
const twoEndedRange = "gen_among"

// solution is a learner's source, made fit to be the root of a crate.
type solution struct {
	text string
	// code is text without comments, literals and the items that are not compiled.
	code string
	// items holds "struct Solution", "mod tests" and the like, at any depth.
	items map[string]bool
	// partners and balanced are from lang.Pairs.
	partners map[int]int
	balanced bool
}

func adapt(source string) *solution {
	s := &solution{code: syntax.Code(source), items: map[string]bool{}}
	s.partners, s.balanced = lang.Pairs(s.code)
	s.dropLocalItems()
	for _, m := range declared.FindAllStringSubmatch(s.code, -1) {
		s.items[m[1]+" "+m[2]] = true
	}
	text := []byte(source)
	s.leaveRepository(text)
	// Under its plain name, a function of the solution's could replace one that the runtime calls.
	for _, span := range unmangled.FindAllStringIndex(s.code, -1) {
		lang.Blank(text[span[0]:span[1]])
	}
	if !s.items["fn gen_range"] {
		for _, span := range rangeCall.FindAllStringSubmatchIndex(s.code, -1) {
			if len(s.list(span[1]-1, false)) == 2 {
				copy(text[span[2]:], twoEndedRange)
			}
		}
	}
	s.text = string(text)
	return s
}

// itemEnd returns the offset after the semicolon or the block that ends an item.
func (s *solution) itemEnd(from int) int {
	for i := from; i < len(s.code); i++ {
		closer := s.partners[i]
		opens := closer > i
		switch {
		case s.code[i] == ';':
			return i + 1
		case s.code[i] == '}':
			return i
		case opens && s.code[i] == '{':
			return closer + 1
		case opens:
			i = closer
		}
	}
	return len(s.code)
}

func (s *solution) dropLocalItems() {
	code, end := []byte(s.code), 0
	for _, span := range localOnly.FindAllStringIndex(s.code, -1) {
		if span[0] >= end {
			end = s.itemEnd(span[0])
			lang.Blank(code[span[0]:end])
		}
	}
	s.code = string(code)
}

// leaveRepository mends the paths that led to the other files of the author's crate.
func (s *solution) leaveRepository(text []byte) {
	top := lang.TopLevel(s.code)
	for _, span := range superPath.FindAllStringIndex(top, -1) {
		copy(text[span[0]:], "crate::")
	}
	end := 0
	for _, span := range useLine.FindAllStringSubmatchIndex(top, -1) {
		length := strings.IndexByte(top[span[0]:], ';')
		if length < 0 {
			return
		}
		if span[0] < end {
			continue
		}
		end = span[0] + length
		path, root := s.code[span[0]:end], s.code[span[2]:span[3]]
		isOwn := slices.ContainsFunc(pathSegment.FindAllStringSubmatch(path, -1), func(m []string) bool {
			return s.items["mod "+m[1]] || s.items["enum "+m[1]]
		})
		if !isOwn && !renaming.MatchString(path) && (root == "crate" || root == "super" || root != "std" && nodeName.MatchString(path)) {
			// An empty list remains, for any attribute to apply to.
			lang.Blank(text[span[2]:end])
			copy(text[span[2]:], "{}")
		}
	}
}

// list splits what stands in a pair of brackets at its commas. Angle brackets nest only among types.
func (s *solution) list(open int, ofTypes bool) []string {
	var parts []string
	start, end, angles := open+1, s.partners[open], 0
	for i := start; i <= end; i++ {
		closer := s.partners[i]
		opens := closer > i
		switch b := s.code[i]; {
		case opens:
			i = closer
		case b == '<' && (ofTypes || s.code[i-1] == ':'):
			angles++
		case b == '>' && angles > 0:
			angles--
		case b == ',' && angles == 0 || i == end:
			if part := strings.TrimSpace(s.code[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts
}

func (s *solution) declaresType(name string) bool {
	return s.items["struct "+name] || s.items["enum "+name] || s.items["type "+name]
}

// globbedNames are those that the solution's globs may bring from anywhere but their usual place in std.
func (s *solution) globbedNames() map[string]bool {
	globs := map[string]bool{}
	for _, m := range glob.FindAllStringSubmatch(s.code, -1) {
		globs[m[1]] = true
	}
	names := map[string]bool{"Ordering": globs["atomic"]}
	for _, span := range container.FindAllStringSubmatchIndex(lang.TopLevel(s.code), -1) {
		if !globs[s.code[span[4]:span[5]]] {
			continue
		}
		members := s.members(span[1] - 1)
		for _, m := range declared.FindAllStringSubmatch(members, -1) {
			names[m[2]] = true
		}
		if s.code[span[2]:span[3]] == "enum" {
			for _, variant := range word.FindAllString(members, -1) {
				names[variant] = true
			}
		}
	}
	return names
}

// fieldCount is 0 for a struct that the solution does not declare with named fields.
func (s *solution) fieldCount(name string) int {
	span := regexp.MustCompile(`\bstruct\s+` + name + `\b[^;{(]*\{`).FindStringIndex(s.code)
	if span == nil {
		return 0
	}
	return len(s.list(span[1]-1, true))
}
