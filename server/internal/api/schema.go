package api

import (
	"cmp"
	"fmt"
	"path"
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
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if name != "" && name != "-" {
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
type schemas struct {
	defined object
	types   map[string]reflect.Type
}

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
		if !strings.Contains(t.Name(), "[") {
			return s.define(t, schema)
		}
	}
	return schema
}

// publishedAs names the schemas of the rules' types whose published name is not their package's and their own joined.
// Generated clients use these names.
var publishedAs = map[string]string{
	"account.User":                "Account",
	"api.applyRequest":            "Marks",
	"authoring.About":             "About",
	"authoring.Applied":           "AppliedBatch",
	"authoring.Declaration":       "Declaration",
	"authoring.Override":          "StoreOverride",
	"authoring.Program":           "Program",
	"authoring.Solution":          "FiledSolution",
	"authoring.Terms":             "Terms",
	"authoring.Test":              "StoredTest",
	"authoring.TestText":          "DraftTestRequest",
	"classroom.About":             "ClassAbout",
	"classroom.Application":       "ClassJoin",
	"classroom.AssignedProblem":   "AssignedProblem",
	"classroom.AssignmentRequest": "NewAssignment",
	"classroom.Details":           "StudentDetails",
	"classroom.Enrolment":         "RosterImport",
	"classroom.Member":            "ClassMember",
	"classroom.NextTerm":          "NextTerm",
	"classroom.Slip":              "Slip",
	"contest.Cell":                "ScoreboardCell",
	"contest.Invitation":          "InvitationRequest",
	"contest.Message":             "ClarificationRequest",
	"contest.Row":                 "ScoreboardRow",
	"practice.ListDraft":          "StudyListRequest",
	"proposal.Preview":            "Preview",
	"proposal.StressBudget":       "StressBudget",
	"setting.ProviderRequest":     "ProviderRequest",
	"setting.Site":                "SiteSettings",
	"setting.SiteChange":          "SiteSettingsChange",
	"store.FailedTrial":           "Change",
	"store.RejudgeChange":         "VerdictChange",
	"submission.RejudgePreview":   "RejudgePreview",
	"submission.RejudgeRequest":   "RejudgeRequest",
	"submission.TraceRequest":     "TraceRequest",
}

// define returns a reference to the schema. A type of another package is named with its package, since it may share
// its name with one of ours.
func (s schemas) define(t reflect.Type, schema object) object {
	capital := func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
	name := capital(strings.TrimSuffix(t.Name(), "Reply"))
	if pkg := path.Base(t.PkgPath()); pkg != "api" {
		name = capital(pkg) + name
	}
	name = cmp.Or(publishedAs[t.String()], name)
	if other, taken := s.types[name]; taken && other != t {
		panic(fmt.Sprintf("%v and %v would both be the schema %s", other, t, name))
	}
	s.types[name], s.defined[name] = t, schema
	return object{"$ref": "#/components/schemas/" + name}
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
