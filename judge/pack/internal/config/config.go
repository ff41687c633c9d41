// Package config reads settings as loosely as packages write them: a value may be a number or a
// string, one item or a list, and a key that is missing is simply empty.
package config

import (
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"gopkg.in/ini.v1"
)

// Value is part of a YAML document. The zero Value is a missing one. Aliases
// are followed only as far as asked, so they cannot multiply a document.
type Value struct{ node *yaml.Node }

// spacing finds a block of text, which is kept as it is, or else a line's indentation or a U+00A0.
var spacing = regexp.MustCompile(`(?m) [|>][-+\d]*\n(?: .*\n?|\n)*|^[ \t\x{a0}]+|\x{a0}`)

// withPlainSpaces mends what YAML does not take for space: editors indent with tabs, and web pages space with U+00A0.
func withPlainSpaces(text string) string {
	plain := strings.NewReplacer("\t", "    ", "\u00a0", " ")
	return spacing.ReplaceAllStringFunc(text, func(found string) string {
		if strings.Contains(found, "\n") {
			return found
		}
		return plain.Replace(found)
	})
}

// YAML parses a document.
func YAML(text string) (Value, error) {
	var document yaml.Node
	err := yaml.Unmarshal([]byte(withPlainSpaces(text)), &document)
	if err != nil || len(document.Content) == 0 {
		return Value{}, err
	}
	return valueOf(document.Content[0]), nil
}

func valueOf(node *yaml.Node) Value {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if node.Tag == "!!null" {
		return Value{}
	}
	return Value{node}
}

func (v Value) is(kind yaml.Kind) bool { return v.node != nil && v.node.Kind == kind }

// Exists reports whether there is a value.
func (v Value) Exists() bool { return v.node != nil }

// IsMap reports whether v has keys.
func (v Value) IsMap() bool { return v.is(yaml.MappingNode) }

// Pairs yields a map's keys and values in order, after those that it merges with "<<".
func (v Value) Pairs() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, layer := range append(v.merged(), v) {
			for i := 0; layer.IsMap() && i+1 < len(layer.node.Content); i += 2 {
				if key := layer.node.Content[i].Value; key != "<<" && !yield(key, valueOf(layer.node.Content[i+1])) {
					return
				}
			}
		}
	}
}

func (v Value) merged() []Value {
	const maxMerged = 16
	for i := 0; v.IsMap() && i+1 < len(v.node.Content); i += 2 {
		if v.node.Content[i].Value == "<<" {
			layers := valueOf(v.node.Content[i+1]).List()
			return layers[:min(len(layers), maxMerged)]
		}
	}
	return nil
}

// Get returns the value of the first of the keys that has one.
func (v Value) Get(keys ...string) (found Value) {
	for _, wanted := range keys {
		for key, value := range v.Pairs() {
			if key == wanted {
				found = value
			}
		}
		if found.Exists() {
			break
		}
	}
	return found
}

// String returns a scalar as it was written, and "" for anything else.
func (v Value) String() string {
	if !v.is(yaml.ScalarNode) {
		return ""
	}
	return strings.TrimSpace(v.node.Value)
}

// List returns a list's items. Any other value is a list of one.
func (v Value) List() []Value {
	if !v.Exists() {
		return nil
	}
	if !v.is(yaml.SequenceNode) {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, node := range v.node.Content {
		items[i] = valueOf(node)
	}
	return items
}

// Strings returns a list's scalars.
func (v Value) Strings() []string {
	var items []string
	for _, item := range v.List() {
		if item.is(yaml.ScalarNode) {
			items = append(items, item.String())
		}
	}
	return items
}

// Words returns a list's scalars, or a string's words.
func (v Value) Words() []string {
	if v.is(yaml.ScalarNode) {
		return strings.Fields(v.String())
	}
	return v.Strings()
}

// Number parses a finite number that is not negative.
func Number(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return number, err == nil && number >= 0 && !math.IsInf(number, 0)
}

// INI reads the "key = value" lines of all sections. Keys are made lower-case.
func INI(text string) (map[string]string, error) {
	// DOMjudge reads with PHP, where # starts no comment within a line, as in "name = Task #1". The library has no
	// option for that, so it is shown a private character instead.
	const hash = "\ue000"
	file, err := ini.LoadSources(ini.LoadOptions{
		InsensitiveKeys: true, KeyValueDelimiters: "=", UnescapeValueDoubleQuotes: true,
		IgnoreContinuation: true, SkipUnrecognizableLines: true,
	}, []byte(strings.ReplaceAll(text, "#", hash)))
	if err != nil {
		return nil, err
	}
	settings := map[string]string{}
	for _, section := range file.Sections() {
		for key, value := range section.KeysHash() {
			settings[key] = strings.ReplaceAll(value, hash, "#")
		}
	}
	return settings, nil
}
