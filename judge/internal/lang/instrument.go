package lang

import (
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Instrument is a way to build and start a solution so that it tells more about itself.
type Instrument string

// The instruments. Those that observe append lines of JSON to ObservationDescriptor; package observe has their forms.
const (
	// Plain is the build that is timed.
	Plain Instrument = ""
	// Checked stops at a misuse of memory.
	Checked Instrument = "checked"
	// Traced observes each step, with its variables.
	Traced Instrument = "traced"
	// Covered observes which lines ran.
	Covered Instrument = "covered"
	// Sampled observes, by a timer, which lines are running.
	Sampled Instrument = "sampled"
	// Watched observes what goes wrong unseen, as a read beyond an array in JavaScript. Only Language.Explain reads it.
	Watched Instrument = "watched"
)

// ObservationDescriptor is a file that every instrumented run finds empty, and open for appending.
const ObservationDescriptor = 7

// Variant is how an instrument builds and starts a solution. Most are made from the plain one, by an edit.
type Variant struct {
	// Missing says which optional tool this host lacks, and how to get it. Nothing else is set then.
	Missing      phrase.Text
	Build        func(s value.Signature, source string) (Recipe, error)
	Launch       func(memoryBytes int64) Launch
	ExplainCrash func(prints string) (Crash, bool)
	Whole        Whole
	// Inspector is for Checked, and Faulty is a whole program in which it must find a fault.
	Inspector func(CheckedBuild) Inspector
	Faulty    string
	// Convert, if set, gives the forms of package observe to what a runtime wrote in a form of its own.
	Convert func(written []byte) []byte
}

// Instrument makes an instrument available.
func (t *Toolchain) Instrument(instrument Instrument, variant Variant) {
	if t.Variants == nil {
		t.Variants = map[Instrument]Variant{}
	}
	t.Variants[instrument] = variant
}

// ByEnvironment is the plain build, with a driver that finds the instrument's name in DUIPAI_INSTRUMENT.
func (t *Toolchain) ByEnvironment(instrument Instrument) Variant {
	return t.Variant(Plain).Relaunched(func(launch *Launch) {
		launch.Env = append(launch.Env, "DUIPAI_INSTRUMENT="+string(instrument))
	})
}

// Relaunched is a variant whose functions and whole programs start as before, but for an edit.
func (v Variant) Relaunched(edit func(*Launch)) Variant {
	v.Launch, v.Whole.Launch = Relaunch(v.Launch, edit), Relaunch(v.Whole.Launch, edit)
	return v
}

// Relaunch edits a copy of each launch.
func Relaunch(plain func(memoryBytes int64) Launch, edit func(*Launch)) func(memoryBytes int64) Launch {
	return func(memoryBytes int64) Launch {
		launch := plain(memoryBytes)
		launch.Args, launch.Env = slices.Clone(launch.Args), slices.Clone(launch.Env)
		edit(&launch)
		return launch
	}
}

// Variant returns the build with an instrument.
func (t *Toolchain) Variant(instrument Instrument) Variant {
	if instrument == Plain {
		return Variant{Build: t.Build, Launch: t.Launch, ExplainCrash: t.ExplainCrash, Whole: t.Whole}
	}
	if v, known := t.Variants[instrument]; known {
		return v
	}
	return Variant{Missing: phrase.New("this language does not support it", "该语言不支持此功能")}
}

// Edited is a variant whose recipes are the plain ones after an edit. The edit is told which file is the learner's:
// functionFile for a function, and Sources.Learners for a whole program.
func (t *Toolchain) Edited(functionFile string, edit func(recipe *Recipe, own string) error) Variant {
	apply := func(recipe Recipe, own string, err error) (Recipe, error) {
		if err != nil {
			return recipe, err
		}
		recipe.Files = maps.Clone(recipe.Files)
		err = edit(&recipe, own)
		return recipe, err
	}
	v := t.Variant(Plain)
	v.Build = func(s value.Signature, source string) (Recipe, error) {
		recipe, err := t.Build(s, source)
		return apply(recipe, functionFile, err)
	}
	v.Whole.Build = func(sources Sources) (Recipe, error) {
		recipe, err := t.Whole.Build(sources)
		return apply(recipe, sources.Learners(), err)
	}
	return v
}
