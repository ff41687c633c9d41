package checked

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang/native/mistake"
	"github.com/duipai-oj/duipai/judge/value"
)

// noReturn explains a function that has reached its end. line is for one that the source does not show plainly.
func (in *inspector) noReturn(function mistake.Function, line int) []finding.Finding {
	if function.Name == "" {
		return []finding.Finding{missingReturn(line, "")}
	}
	findings := []finding.Finding{missingReturn(in.LineAt(function.Close), function.Name)}
	// The usual cause is a last call whose result is dropped.
	call := regexp.MustCompile(`(?:[;{})]|\belse)\s*(` + regexp.QuoteMeta(function.Name) + `)\s*\(`)
	dropped := call.FindStringSubmatchIndex(in.Code[function.Open:max(function.Open, function.Close)])
	if dropped != nil {
		findings = append(findings, droppedResult(in.LineAt(function.Open+dropped[2]), function.Name))
	}
	return append(findings, promisedResult(in.LineAt(function.Start), function.Name))
}

// use is what a caller does with a result.
type use int

const (
	ignored use = iota
	passedOn
	used
)

// isResultUsed follows a C function's missing result through its callers. C allows one that nobody uses.
func (in *inspector) isResultUsed(frames []frame) bool {
	for i := 1; i < len(frames); i++ {
		callee := in.FunctionAt(in.placeOf(frames[i-1:]).line).Name
		at := in.placeOf(frames[i:])
		if callee == "" {
			return false
		}
		if at.line == 0 {
			return in.isAnswer(callee)
		}
		if fate := in.useOf(callee, at); fate != passedOn {
			return fate == used
		}
	}
	return false
}

// isAnswer reports whether the driver takes a function's result.
func (in *inspector) isAnswer(name string) bool {
	signature := in.build.Signature
	if signature.IsStreams() {
		return false
	}
	if !signature.IsClass() {
		return signature.Returns.Kind != value.KindVoid
	}
	return strings.HasSuffix(name, "Create") || slices.ContainsFunc(signature.Methods, func(method value.Function) bool {
		return method.Returns.Kind != value.KindVoid && strings.EqualFold(name, signature.Name+method.Name)
	})
}

// useOf is the least use that the calls at a place make of a result.
func (in *inspector) useOf(callee string, at place) use {
	var uses []use
	for _, match := range in.Matches(at.line, regexp.MustCompile(`\b`+regexp.QuoteMeta(callee)+`\s*\(`)) {
		after := in.After(in.Partner(match[1]-1) + 1)
		if at.start <= match[0] && match[0] < at.end && !strings.HasPrefix(after, "{") {
			uses = append(uses, useBetween(in.StatementBefore(match[0]), after))
		}
	}
	if len(uses) == 0 {
		return ignored
	}
	return slices.MinFunc(uses, cmp.Compare)
}

var (
	operatorAfter = regexp.MustCompile(`^[-+*/%<>=!&|^?\[.]`)
	// usingEnd is an operator, or the start of a condition or of arguments.
	usingEnd  = regexp.MustCompile(`(?:[-+*/%<>=!^~\[]|\b(?:if|while|switch)\s*\(|\w\s*\([^()]*,|\w\()$`)
	forStart  = regexp.MustCompile(`\bfor\s*\([^()]*$`)
	returnEnd = regexp.MustCompile(`\breturn[\s(]*$`)
)

func useBetween(statement, after string) use {
	switch {
	case operatorAfter.MatchString(after):
		return used
	case returnEnd.MatchString(statement):
		return passedOn
	case forStart.MatchString(statement) && !strings.HasSuffix(statement, "="):
		return ignored
	case usingEnd.MatchString(statement):
		return used
	}
	return ignored
}

var (
	lastReturn = regexp.MustCompile(`(?:[;{}:]|\belse)\s*return\b[^;]*;$`)
	sureBlock  = regexp.MustCompile(`(?:\belse|\bwhile\s*\(\s*(?:1|true)\s*\)|;\s*;[^;]*\))$`)
)

// mayReachEnd tests GCC's warning that a function does, which the sanitizer's own code can bring about.
func (in *inspector) mayReachEnd(function mistake.Function) bool {
	if function.Name == "" || function.Close <= function.Open {
		return true
	}
	body := in.Before(function.Close)
	if strings.HasSuffix(body, "}") {
		head := in.Before(in.Partner(len(body) - 1))
		return function.Name != "main" && !sureBlock.MatchString(head[min(function.Open, len(head)):])
	}
	return function.Name != "main" && !lastReturn.MatchString(body[function.Open:])
}
