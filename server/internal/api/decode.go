package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// decode reads a JSON object, whatever its Content-Type claims: `curl -d` sends a form's.
func (c *call) decode(into any) error {
	body, err := io.ReadAll(c.Request.Body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return BodyTooLarge(tooLarge.Limit)
	}
	if refused, ok := refusal.As(err); ok {
		return refused
	}
	if err != nil {
		return refusal.New(refusal.Malformed, "the body broke off before its end", "请求体未发送完整")
	}
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	// encoding/json would put U+FFFD in their place, and so judge other code than was sent.
	if !utf8.Valid(body) || bytes.IndexByte(body, 0) >= 0 {
		return refusal.New(refusal.Invalid, "the body is not UTF-8 text; convert it from its encoding, such as GBK or UTF-16",
			"请求体不是 UTF-8 文本；请先从原编码（如 GBK 或 UTF-16）转换")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	// A misspelt "inputs" would otherwise run the examples without a word.
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainJSON(err, reflect.TypeOf(into).Elem())
	}
	if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return refusal.New(refusal.Invalid, "the body must be one JSON object, but more follows byte %d",
			"请求体必须是单个 JSON 对象，但第 %d 字节之后还有内容", decoder.InputOffset())
	}
	return nil
}

// BodyTooLarge refuses a request of more than limit bytes.
func BodyTooLarge(limit int64) error {
	return refusal.New(refusal.TooLarge, "the request is larger than %d MiB; it may hold %d MiB of input",
		"请求超过了 %d MiB；其中的输入最多 %d MiB", limit>>20, value.MaxTextBytes>>20)
}

func explainJSON(err error, body reflect.Type) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return refusal.New(refusal.Invalid, "the body is not valid JSON at byte %d: %s", "请求体在第 %d 字节处不是有效的 JSON：%s", syntax.Offset, syntax.Error())
	}
	var names []string
	for _, field := range fieldsOf(body) {
		names = append(names, field.name)
	}
	fields := strings.Join(names, ", ")
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		name := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return refusal.New(refusal.Invalid, "%s holds a JSON %s where the type must be %s; inputs and answers travel as text",
			"%s 中出现了 JSON %s，但此处的类型必须是 %s；输入和答案均以文本传递", name, value.Abbreviate(mismatch.Value), jsonType(mismatch.Type)).At(name)
	}
	if name, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return refusal.New(refusal.Invalid, "there is no field %s; the fields are: %s", "没有 %s 这个字段；可用的字段有：%s", value.Abbreviate(name), fields)
	}
	return refusal.New(refusal.Invalid, "the body must be a whole JSON object, with the fields: %s", "请求体必须是完整的 JSON 对象，字段有：%s", fields)
}
