package kit

import (
	"errors"
	"maps"
	"net/url"
	"reflect"
	"slices"

	"github.com/gorilla/schema"
)

var decoder = newDecoder()

func newDecoder() *schema.Decoder {
	d := schema.NewDecoder()
	d.SetAliasTag("form")
	d.IgnoreUnknownKeys(true)
	d.ZeroEmpty(true)
	d.RegisterConverter("", func(text string) reflect.Value { return reflect.ValueOf(PlainLines(text)) })
	d.RegisterConverter(false, func(text string) reflect.Value { return reflect.ValueOf(text != "" && text != "false") })
	d.RegisterConverter(int(0), convertWhole)
	d.RegisterConverter(int64(0), convertWhole)
	return d
}

func convertWhole(text string) reflect.Value {
	number, ok := parseWhole(text)
	if !ok {
		return reflect.Value{}
	}
	return reflect.ValueOf(number)
}

// Bind reads a form into a rule's input type, the same that the API reads JSON into, by its fields' form tags.
// A field that was not sent, such as an unticked box, keeps what it held. Bind reads all that it can, also when it
// refuses a number, so that the form can be shown again. An empty number is zero, or nil in a *int.
func (r *Request) Bind(input any) error {
	sent := r.Request.PostForm
	err := decoder.Decode(input, sent)
	forgetEmptyNumbers(reflect.ValueOf(input).Elem(), sent)
	faults, ok := errors.AsType[schema.MultiError](err)
	if !ok {
		return err
	}
	name := slices.Min(slices.Collect(maps.Keys(faults)))
	typed := sent.Get(name)
	if fault, ok := errors.AsType[schema.ConversionError](faults[name]); ok && fault.Index >= 0 {
		typed = sent[name][fault.Index]
	}
	return notWhole(name, typed)
}

// forgetEmptyNumbers leaves it to the rule whether a number may be left out, and what it then is.
func forgetEmptyNumbers(input reflect.Value, sent url.Values) {
	for _, field := range reflect.VisibleFields(input.Type()) {
		name := field.Tag.Get("form")
		if field.Type == reflect.TypeFor[*int]() && sent.Has(name) && IsBlank(sent.Get(name)) {
			input.FieldByIndex(field.Index).SetZero()
		}
	}
}

// WithForm gives a handler its form, read by Bind.
func WithForm[Input any](handle func(*Request, Input) error) Handler {
	return func(r *Request) error {
		var input Input
		if err := r.Bind(&input); err != nil {
			return err
		}
		return handle(r, input)
	}
}
