package api

import (
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/authoring"
)

// document is an OpenAPI 3.1 description.
type document object

func describe(routes []route) document {
	paths, named := map[string]object{}, schemas{defined: object{}, types: map[string]reflect.Type{}}
	for _, r := range routes {
		if paths[r.path] == nil {
			paths[r.path] = object{}
		}
		paths[r.path][strings.ToLower(r.method)] = r.operation(named)
	}
	return document{
		"openapi": "3.1.0",
		"info": object{
			"title": "Duipai", "version": "1",
			"description": "Inputs and answers travel as text, one parameter a line, so that 64-bit integers stay exact.",
		},
		"servers":    []object{{"url": prefix}},
		"paths":      paths,
		"components": object{"schemas": named.defined, "securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}}},
	}
}

func (r route) operation(named schemas) object {
	content := func(description, mediaType string, t reflect.Type) object {
		return object{"description": description, "content": object{mediaType: object{"schema": named.of(t)}}}
	}
	success := object{"description": http.StatusText(r.status)}
	file := object{"description": "A file", "content": object{fileMediaType: object{}}}
	switch {
	case r.reply == reflect.TypeFor[authoring.Download]():
		success = file
	case r.reply == reflect.TypeFor[metricsText]():
		success = content(http.StatusText(r.status), "text/plain", reflect.TypeFor[string]())
	case r.status != http.StatusNoContent:
		success = content(http.StatusText(r.status), "application/json", r.reply)
	}
	responses := object{strconv.Itoa(r.status): success, "default": content("A refusal", problemMediaType, reflect.TypeFor[problemDocument]())}
	if r.mayBePending {
		responses[strconv.Itoa(http.StatusAccepted)] = content("Still being worked out", "application/json", reflect.TypeFor[pending]())
	}
	security := []object{{"token": []string{}}}
	if r.audience == anyone {
		security = append(security, object{})
	}
	operation := object{"summary": r.summary, "parameters": r.parameters(), "responses": responses, "security": security}
	if r.audience == admin {
		operation["description"] = "For admins."
	}
	if r.audience == author {
		operation["description"] = "For admins, and for teachers on what they own."
	}
	if authoring.IsUploadRoute(r.path) || r.takesFile {
		file["required"] = true
		operation["requestBody"] = file
	} else if r.body != nil {
		body := content("UTF-8 JSON", "application/json", r.body)
		body["required"] = true
		operation["requestBody"] = body
	}
	return operation
}
