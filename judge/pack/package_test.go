package pack

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

// jsonShape lists the names in a type's JSON, with those of a nested object in braces.
func jsonShape(t reflect.Type) string {
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		return jsonShape(t.Elem())
	}
	if t.Kind() != reflect.Struct || t == reflect.TypeFor[time.Time]() {
		return ""
	}
	var names []string
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		shape := jsonShape(field.Type)
		if field.Anonymous {
			shape = shape[1 : len(shape)-1]
		}
		names = append(names, name+shape)
	}
	return "{" + strings.Join(names, " ") + "}"
}

// Databases and exports hold these names. One may be added, but none renamed or removed.
func TestTheStoredFormIsSettled(t *testing.T) {
	const (
		text    = "{en zh}"
		program = "language files{name hash size}"
		tool    = "{" + program + " convention gives_points gives_percent scores_rejections args}"
	)
	s := newSite(t)
	s.equal(jsonShape(reflect.TypeFor[Package]()), "{slug title"+text+" difficulty tags known_as"+
		" lists{list chapter place} statement"+text+" editorial"+text+
		" attachments{name hash size} credits{author source url license rights_owner} terms{embargo_until languages}"+
		" kind signature constraints input_file output_file"+
		" limits{time_ms memory_mib output_mib uniform derive_factor derive_step_ms derive_from_accepted}"+
		" built_in comparison{name flags}"+
		" checker"+tool+" interactor"+tool+" validators"+tool+" reference{"+program+"} generator{"+program+"} generator_sizes"+
		" tests{name input{hash size} answer{hash size} sample note"+text+
		" interaction group points checker_args validator_args} edges"+
		" groups{name points aggregation unbounded needs stop_at_failure time_ms memory_mib} default_group max_score"+
		" frames{stub before after files entry source_name} solutions{name "+program+" permitted required min_score max_score}}")
	s.equal(jsonShape(reflect.TypeFor[Ignored]()), "{name reason"+text+"}")
}
