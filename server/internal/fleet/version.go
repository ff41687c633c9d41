package fleet

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/worker"
)

// generation must grow when a subject, or the meaning of a field, changes. Protocol notices by itself when the fields do.
const generation = 1

// Protocol names the messages of this build. JSON passes over a field that it does not know, so a worker
// that spoke another could give a wrong verdict with no error.
var Protocol = sync.OnceValue(func() string { return fmt.Sprint(generation, "-", digest(shapeOf(reflect.TypeFor[messages]()))) })

// messages is all that passes between a site and a worker.
type messages struct {
	Beat       Beat
	Welcome    Welcome
	Job        Job
	Task       worker.Task
	Definition pack.Package
	Start      Start
	Leave      Leave
	Want       Want
	Supply     Supply
	Advance    Advance
	Report     Report
	Outcome    worker.Outcome
}

// Greeting is the part of a Beat that no version may change. With Welcome.Refusal and the subject Beats,
// it lets any site turn down any worker in words that both can show.
type Greeting struct {
	Protocol string `json:"protocol"`
	Name     string `json:"name"`
}

// ReadBeat fails with the reason why the sender cannot serve this site.
func ReadBeat(encoded []byte) (beat Beat, err error) {
	if err := json.Unmarshal(encoded, &beat.Greeting); err != nil {
		return beat, err
	}
	if beat.Protocol != Protocol() {
		return beat, fmt.Errorf("the worker %q is of another version than the site (it speaks protocol %s, and the site %s); "+
			"run the same build of Duipai on both, as `duipai version` shows it", beat.Name, beat.Protocol, Protocol())
	}
	return beat, json.Unmarshal(encoded, &beat)
}

// shapeOf describes a type's fields at every depth.
func shapeOf(t reflect.Type, within ...reflect.Type) string {
	if at := slices.Index(within, t); at >= 0 {
		return fmt.Sprint("^", at)
	}
	// It travels as text, whatever its fields.
	if t == reflect.TypeFor[time.Time]() {
		return "time"
	}
	within = append(within, t)
	var parts []string
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			parts = append(parts, field.Name, field.Tag.Get("json"), shapeOf(field.Type, within...))
		}
	case reflect.Map:
		parts = []string{shapeOf(t.Key(), within...), shapeOf(t.Elem(), within...)}
	case reflect.Pointer, reflect.Slice, reflect.Array:
		parts = []string{shapeOf(t.Elem(), within...)}
	}
	return t.Kind().String() + "(" + strings.Join(parts, " ") + ")"
}
