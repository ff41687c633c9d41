package api

import (
	"reflect"
	"slices"
	"strings"
	"time"
)

// object is a part of the OpenAPI document.
type object = map[string]any

// field is a member of a JSON object.
type field struct {
	reflect.StructField
	name     string
	optional bool
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		if name, options, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
			fields = append(fields, field{StructField: f, name: name, optional: options != ""})
		}
	}
	return fields
}

func jsonType(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Int32, reflect.Int64:
		return "integer"
	case reflect.Float64:
		return "number"
	case reflect.Slice:
		return "array"
	case reflect.Pointer:
		return jsonType(t.Elem())
	default:
		return "object"
	}
}

// schemas collects the named types that routes refer to.
type schemas map[string]object

// of describes a type as encoding/json writes it.
func (s schemas) of(t reflect.Type) object {
	schema := object{"type": jsonType(t)}
	switch {
	case t == reflect.TypeFor[time.Time]():
		return object{"type": "string", "format": "date-time"}
	case t.Kind() == reflect.Pointer:
		return object{"oneOf": []object{s.of(t.Elem()), {"type": "null"}}}
	case t.Kind() == reflect.Slice:
		schema["items"] = s.of(t.Elem())
	case t.Kind() == reflect.Map && t.Elem().Kind() != reflect.Interface:
		schema["additionalProperties"] = s.of(t.Elem())
	case t.Kind() == reflect.Struct:
		schema["properties"], schema["required"] = s.members(t)
		// An instance of a generic type has no name fit for a reference.
		if name := t.Name(); !strings.Contains(name, "[") {
			name = strings.ToUpper(name[:1]) + strings.TrimSuffix(name[1:], "Reply")
			s[name] = schema
			return object{"$ref": "#/components/schemas/" + name}
		}
	}
	return schema
}

func (s schemas) members(t reflect.Type) (properties object, required []string) {
	properties, required = object{}, []string{}
	for _, f := range fieldsOf(t) {
		property := s.of(f.Type)
		if doc := f.Tag.Get("doc"); doc != "" {
			property["description"] = doc
		}
		properties[f.name] = property
		if !f.optional {
			required = append(required, f.name)
		}
	}
	slices.Sort(required)
	return properties, required
}
