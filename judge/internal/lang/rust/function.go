package rust

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var (
	functionHead = regexp.MustCompile(`\bfn\s+((?:r#)?\w+)\s*(?:<[^(){};]*>)?\s*\(`)
	implBlock    = regexp.MustCompile(`\bimpl\b(?:\s*<[^{};]*?>)?\s*(?:[^{};]*\bfor\s+)?(?:\w+::)*(\w+)[^{};]*\{([^}]*)\}`)
)

// function is one that the solution defines.
type function struct {
	// owner is the path of its type or its module.
	owner, name string
	line        int
	parameters  []string
}

// scope is the crate's root or one of its modules.
type scope struct {
	path   string
	offset int
	// top is its code from that offset, without what stands in braces.
	top string
}

func (s *solution) scopes() []scope {
	scopes := []scope{{path: "crate", top: lang.TopLevel(s.code)}}
	for _, span := range container.FindAllStringSubmatchIndex(scopes[0].top, -1) {
		if s.code[span[2]:span[3]] == "mod" {
			scopes = append(scopes, scope{"crate::" + s.code[span[4]:span[5]], span[1], s.members(span[1] - 1)})
		}
	}
	return scopes
}

// members is the top level of a block.
func (s *solution) members(open int) string {
	return lang.TopLevel(s.code[open+1 : max(open+1, s.partners[open])])
}

// method finds a function in the impl blocks of a type, under any of the names.
func (s *solution) method(typeName string, names ...string) (function, bool) {
	declaration := regexp.MustCompile(`\bstruct\s+` + typeName + `\b`)
	for _, in := range s.scopes() {
		owner := "crate::" + typeName
		if declaration.MatchString(in.top) {
			owner = in.path + "::" + typeName
		}
		for _, span := range implBlock.FindAllStringSubmatchIndex(in.top, -1) {
			if in.top[span[2]:span[3]] != typeName {
				continue
			}
			body := in.offset + span[4]
			if f, found := s.find(scope{owner, body, s.members(body - 1)}, names); found {
				return f, true
			}
		}
	}
	return function{}, false
}

func (s *solution) bareFunction(names ...string) (function, bool) {
	for _, in := range s.scopes() {
		if f, found := s.find(in, names); found {
			return f, true
		}
	}
	return function{}, false
}

func (s *solution) find(in scope, names []string) (function, bool) {
	spans := functionHead.FindAllStringSubmatchIndex(in.top, -1)
	for _, name := range names {
		for _, span := range spans {
			if written := in.top[span[2]:span[3]]; written == name || written == "r#"+strings.TrimSuffix(name, "_") {
				return function{in.path, written, s.line(in.offset + span[0]), s.list(in.offset+span[1]-1, true)}, true
			}
		}
	}
	return function{}, false
}

func (s *solution) line(offset int) int { return lang.LineAt(s.code, offset) }
