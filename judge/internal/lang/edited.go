package lang

import (
	"maps"

	"github.com/duipai-oj/duipai/judge/value"
)

// Edited is a variant whose recipes are the plain ones after an edit. The edit is told which file is the learner's:
// functionFile for a function, and Sources.Learners for a whole program.
func (t *Toolchain) Edited(functionFile string, edit func(recipe *Recipe, own string) error) Variant {
	apply := func(recipe Recipe, own string) (Recipe, error) {
		recipe.Files = maps.Clone(recipe.Files)
		err := edit(&recipe, own)
		return recipe, err
	}
	return Variant{
		Build: func(s value.Signature, source string) (Recipe, error) {
			recipe, err := t.Build(s, source)
			if err != nil {
				return recipe, err
			}
			return apply(recipe, functionFile)
		},
		Whole: Whole{Build: func(sources Sources) (Recipe, error) {
			recipe, err := t.Whole.Build(sources)
			if err != nil {
				return recipe, err
			}
			return apply(recipe, sources.Learners())
		}},
	}
}
