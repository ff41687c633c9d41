package pack

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
)

// Changes are what one package has made of another, apart from its slug, as a JSON merge patch (RFC 7396).
// Applied to a later form of the original, they leave it all that they do not touch. They are a stored format.
type Changes = json.RawMessage

// ChangesTo returns what p has changed, or nil if it has changed nothing.
func (p *Package) ChangesTo(original *Package) (Changes, error) {
	before, err := original.abridged(original)
	if err != nil {
		return nil, err
	}
	after, err := p.abridged(original)
	if err != nil {
		return nil, err
	}
	patch, err := jsonpatch.CreateMergePatch(before, after)
	if string(patch) == "{}" {
		return nil, nil
	}
	return patch, err
}

// Differs reports whether p has changed anything.
func (p *Package) Differs(original *Package) bool {
	changes, err := p.ChangesTo(original)
	return changes != nil || err != nil
}

// With returns a new package that has the changes.
func (p *Package) With(changes Changes) (*Package, error) {
	if changes == nil {
		return p.Clone(), nil
	}
	before, err := p.abridged(p)
	if err != nil {
		return nil, err
	}
	after, err := jsonpatch.MergePatch(before, changes)
	if err != nil {
		return nil, fmt.Errorf("applying the changes to %s: %w", p.Slug, err)
	}
	var changed Package
	if err := json.Unmarshal(after, &changed); err != nil {
		return nil, fmt.Errorf("reading the changes to %s: %w", p.Slug, err)
	}
	changed.Tests = expand(changed.Tests, p.Tests)
	changed.Solutions = expand(changed.Solutions, p.Solutions)
	return changed.Clone(), nil
}

// abridged is p as JSON, in which a test or a solution that is the original's has only its name.
// A merge patch replaces a list whole, so one new test would otherwise hold on to all the old examples.
func (p *Package) abridged(original *Package) ([]byte, error) {
	short := *p
	short.Slug = original.Slug
	short.Tests = abridge(p.Tests, original.Tests)
	short.Solutions = abridge(p.Solutions, original.Solutions)
	return json.Marshal(short)
}

type named[T any] interface{ onlyName() T }

func (t Test) onlyName() Test { return Test{Name: t.Name} }

func (s Solution) onlyName() Solution { return Solution{Name: s.Name} }

func abridge[T named[T]](items, originals []T) (short []T) {
	for _, item := range items {
		if slices.ContainsFunc(originals, func(original T) bool { return reflect.DeepEqual(item, original) }) {
			item = item.onlyName()
		}
		short = append(short, item)
	}
	return short
}

// expand undoes abridge. It drops a name that the originals no longer have.
func expand[T named[T]](short, originals []T) (items []T) {
	for _, item := range short {
		if !reflect.DeepEqual(item, item.onlyName()) {
			items = append(items, item)
			continue
		}
		at := slices.IndexFunc(originals, func(original T) bool { return reflect.DeepEqual(item, original.onlyName()) })
		if at >= 0 {
			items = append(items, originals[at])
		}
	}
	return items
}
