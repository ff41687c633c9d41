package form

import (
	"errors"
	"maps"
	"math"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/gorilla/schema"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

var (
	decoder    = newDecoder()
	plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

func newDecoder() *schema.Decoder {
	d := schema.NewDecoder()
	d.SetAliasTag("form")
	d.IgnoreUnknownKeys(true)
	d.ZeroEmpty(true)
	// A browser sends each textarea's line ends as CRLF.
	d.RegisterConverter("", func(text string) reflect.Value { return reflect.ValueOf(plainLines.Replace(text)) })
	d.RegisterConverter(false, func(text string) reflect.Value { return reflect.ValueOf(text != "" && text != "false") })
	d.RegisterConverter(int(0), wholeNumber)
	d.RegisterConverter(int64(0), wholeNumber)
	return d
}

// wholeNumber takes all that a browser's number field may send, such as 1e3. An empty field is zero, unless
// its tag says "required".
func wholeNumber(text string) reflect.Value {
	if text == "" {
		return reflect.ValueOf(0)
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return reflect.Value{}
	}
	return reflect.ValueOf(int(number))
}

// Bind reads a form into a rule's input type, the same that the API reads JSON into, by its fields' form tags.
// A field that was not sent, such as an unticked box, keeps what it held. Bind reads all that it can, also when it
// refuses a number, so that the form can be shown again.
func Bind(sent url.Values, input any) error {
	err := decoder.Decode(input, sent)
	faults, ok := errors.AsType[schema.MultiError](err)
	if !ok {
		return err
	}
	name := slices.Min(slices.Collect(maps.Keys(faults)))
	typed := sent.Get(name)
	if fault, ok := errors.AsType[schema.ConversionError](faults[name]); ok && fault.Index >= 0 {
		typed = sent[name][fault.Index]
	}
	return refusal.New(refusal.Invalid, "%q must be a whole number below 2³¹", "%q 必须是小于 2³¹ 的整数",
		value.Abbreviate(typed)).At(name)
}
