package api

import (
	"fmt"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

// document is an OpenAPI 3.1 description.
type document object

func describe(routes []route) document {
	paths, named := map[string]object{}, schemas{}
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
		"components": object{"schemas": named, "securitySchemes": object{"token": object{"type": "http", "scheme": "bearer"}}},
	}
}

func (r route) operation(named schemas) object {
	content := func(description, mediaType string, t reflect.Type) object {
		return object{"description": description, "content": object{mediaType: object{"schema": named.of(t)}}}
	}
	success := object{"description": http.StatusText(r.status)}
	file := object{"description": "A file", "content": object{fileMediaType: object{}}}
	if r.reply == reflect.TypeFor[authoring.Download]() {
		success = file
	} else if r.reply == reflect.TypeFor[metricsText]() {
		success = content(http.StatusText(r.status), "text/plain", reflect.TypeFor[string]())
	} else if r.status != http.StatusNoContent {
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

func (r route) parameters() []object {
	var parameters []object
	for part := range strings.SplitSeq(r.path, "/") {
		if name, ok := strings.CutPrefix(strings.TrimSuffix(part, "}"), "{"); ok {
			parameters = append(parameters, parameter(name, "path"))
		}
	}
	for _, name := range r.query {
		parameters = append(parameters, parameter(name, "query"))
	}
	return append(parameters, parameter("locale", "query"))
}

func parameter(name, in string) object {
	known := map[string]struct{ kind, description string }{
		"id":         {"integer", "The id."},
		"slug":       {"string", "The problem's slug."},
		"locale":     {"string", "en or zh, for statements and messages. The default follows Accept-Language."},
		"limit":      {"integer", fmt.Sprintf("Items in a page: %d by default, %d at most.", paging.DefaultLimit, paging.MaxLimit)},
		"cursor":     {"string", "The next of the page before."},
		"wait":       {"string", fmt.Sprintf("Hold the reply until the work is done, for at most this long: 30s, say, up to %v.", maxWait)},
		"problem":    {"string", "Only those of the problem with this slug."},
		"everyone":   {"boolean", "List all users' submissions. For admins."},
		"name":       {"string", "The name of the test, the solution or the file."},
		"role":       {"string", "reference, generator, validator, checker or interactor."},
		"language":   {"string", "A language's id."},
		"version":    {"integer", "The draft's version that this change builds on. If the same part has changed since, the answer is 409."},
		"publish":    {"boolean", "Publish each problem, rather than leave it a draft."},
		"expected":   {"boolean", "The expected answer, rather than the input."},
		"state":      {"string", "Only those that are open, approved or rejected."},
		"mutate":     {"boolean", "Also judge small mutations of accepted solutions, which takes minutes."},
		"class":      {"integer", "The class's id."},
		"member":     {"integer", "The user id of a student or an assistant."},
		"submission": {"integer", "The submission's id."},
		"format":     {"string", "xlsx (the default) or csv for grades, or zip for code."},
		"prefix":     {"string", "What the user names of new accounts start with."},
		"q":          {"string", "Words to search for."},
		"tag":        {"string", "Only those with this tag."},
		"difficulty": {"string", "Only those that are easy, medium or hard."},
		"standing":   {"string", "Only those that you have left untried, attempted or solved."},
		"sort":       {"string", "number, difficulty, acceptance or solvers."},
		"period":     {"string", "month or week. The default is all time."},
		"by":         {"string", "time (the default) or memory."},
		"list":       {"string", "A study list's id."},
		"user":       {"string", "A user's name."},
		"only":       {"string", "Only teacher, admin or disabled accounts."},
		"grade":      {"integer", "The Sudoku grade, from 1 to 4."},
		"other":      {"integer", "The other submission's id."},
	}[name]
	return object{"name": name, "in": in, "required": in == "path", "description": known.description, "schema": object{"type": known.kind}}
}
