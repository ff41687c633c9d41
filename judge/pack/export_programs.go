package pack

import (
	"cmp"
	_ "embed"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// linesValidator compares as "lines" does, which no flag of the default validator can.
//
//go:embed _export/lines.py
var linesValidator string

func (e *exporter) writeProgram(folder string, program Program) {
	// Names may clash once they are made portable, and a zip must not hold one twice, as a file or as a folder.
	var written []string
	for _, file := range program.Files {
		name := portable(file.Name)
		for slices.ContainsFunc(written, func(other string) bool {
			return strings.HasPrefix(other+"/", name+"/") || strings.HasPrefix(name+"/", other+"/")
		}) {
			name = "_" + name
		}
		written = append(written, name)
		e.copy(folder+"/"+name, file.Ref)
	}
}

func (e *exporter) writeTools() {
	switch {
	case e.CannotCheck:
		e.text(absentValidatorPath, absentValidator)
	case e.Interactor != nil && (e.Interactor.Convention == ConventionTestlib || e.Checker != nil), e.Checker != nil && cmp.Or(e.Checker.Convention, ConventionICPC) != ConventionICPC:
		e.writeAdapted("output_validator", map[string]*Tool{"checker": e.Checker, "interactor": e.Interactor}, judgingScript(e.Checker, e.Interactor))
	case e.Interactor != nil, e.Checker != nil:
		e.writeProgram("output_validator", cmp.Or(e.Interactor, e.Checker).Program)
	case e.Comparison.Name == "lines", e.Comparison.Name == "fcmp":
		e.text("output_validator/lines.py", linesValidator)
	}
	for i, validator := range e.Validators {
		folder := "input_validators/validator" + strconv.Itoa(i+1)
		if cmp.Or(validator.Convention, ConventionICPC) == ConventionICPC {
			e.writeProgram(folder, validator.Program)
		} else {
			e.writeAdapted(folder, map[string]*Tool{"validator": &validator}, validatorScript)
		}
	}
	if e.Generator != nil {
		e.writeProgram("generators/generator", *e.Generator)
	}
}

const validatorScript = "validator \"$@\" && exit 42\nexit 43\n"

// judgingScript calls the checker and the interactor by their conventions, and answers by the format's.
func judgingScript(checker, interactor *Tool) string {
	const (
		verdict  = "case $? in 0) ;; 1 | 2 | 4 | 7 | 8) exit 43 ;; *) exit 1 ;; esac\n"
		messages = ` "$@" 2>>"$feedback/judgemessage.txt"`
	)
	script := "input=$1 answer=$2 feedback=$3 output=$3/output\nshift 3\n"
	switch {
	case interactor == nil:
		script += "cat >\"$output\"\n"
	case interactor.Convention == ConventionTestlib:
		script += `interactor "$input" "$output" "$answer"` + messages + "\n" + verdict
	default:
		script += `: >"$output"` + "\n" + `interactor "$input" "$answer" "$feedback" "$@"` + "\nstatus=$?\n[ $status = 42 ] || exit $status\n"
	}
	switch {
	case checker == nil:
	case checker.Convention == ConventionTestlib:
		script += `checker "$input" "$output" "$answer"` + messages + "\n" + verdict
	case checker.Convention == ConventionFPS:
		script += `checker "$input" "$answer" "$output"` + messages + " || exit 43\n"
	default:
		return script + `checker "$input" "$answer" "$feedback" "$@" <"$output"` + "\n"
	}
	return script + "exit 42\n"
}

// writeAdapted writes tools with the scripts that build them and that run script, which calls each by its role.
func (e *exporter) writeAdapted(folder string, tools map[string]*Tool, script string) {
	build, run := "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n", "#!/bin/sh\nhere=$(dirname \"$0\")\n"
	for _, role := range slices.Sorted(maps.Keys(tools)) {
		tool := tools[role]
		if tool == nil || len(tool.Files) == 0 {
			continue
		}
		e.writeProgram(folder+"/"+role, tool.Program)
		var sources []string
		for i, file := range tool.Files {
			if i == 0 || languageOfFile(file.Name).ID == tool.Language {
				sources = append(sources, role+"/"+portable(file.Name))
			}
		}
		names := strings.NewReplacer("{sources}", strings.Join(sources, " "), "{main}", sources[0],
			"{folder}", role, "{class}", stem(path.Base(sources[0])))
		recipe := languageByID(tool.Language).Packaging
		build += names.Replace(recipe.Build) + "\n"
		run += role + "() { " + names.Replace(recipe.Run) + " \"$@\"; }\n"
	}
	e.text(folder+"/build", build)
	e.text(folder+"/run", run+script)
}

func (e *exporter) writeSubmissions() {
	solutions := e.Solutions
	if r := e.Reference; r != nil && !slices.ContainsFunc(solutions, func(s Solution) bool { return slices.Equal(s.Files, r.Files) }) {
		solutions = append([]Solution{{Name: "reference", Program: *r, Permitted: []string{"AC"}}}, solutions...)
	}
	rules, taken := map[string]any{}, map[string]bool{}
	for _, solution := range solutions {
		if len(solution.Files) == 0 {
			continue
		}
		folder, rule := submissionRule(solution)
		base := portable(stem(path.Base(solution.Name)))
		suffix := ""
		if len(solution.Files) == 1 {
			suffix = cmp.Or(languageByID(solution.Language).Extension, ".txt")
		}
		name := folder + "/" + base + suffix
		for n := 2; taken[name]; n++ {
			name = folder + "/" + base + "_" + strconv.Itoa(n) + suffix
		}
		if taken[name] = true; suffix != "" {
			e.copy("submissions/"+name, solution.Files[0].Ref)
		} else {
			e.writeProgram("submissions/"+name, solution.Program)
		}
		if len(rule) > 0 {
			rules[name] = rule
		}
	}
	if len(rules) > 0 {
		e.yaml("submissions/submissions.yaml", rules)
	}
}

// submissionRule picks the folder that says most about a solution, and gives the rest for submissions.yaml.
func submissionRule(solution Solution) (folder string, rule map[string]any) {
	verdicts := inTheirWords(solution.Permitted)
	rule = map[string]any{}
	if solution.MaxScore > 0 {
		rule["score"] = []float64{solution.MinScore, solution.MaxScore}
	}
	folder = map[string]string{
		"AC": "accepted", "WA": "wrong_answer", "TLE": "time_limit_exceeded", "RTE": "run_time_error", "TLE RTE": "brute_force", "WA TLE RTE": "rejected",
	}[strings.Join(verdicts, " ")]
	if folder == "" && len(verdicts) > 0 {
		if rule["permitted"] = verdicts; verdicts[0] != "AC" {
			rule["permitted"], rule["required"] = append([]string{"AC"}, verdicts...), verdicts
		}
	}
	if required := inTheirWords(solution.Required); len(required) > 0 {
		rule["required"] = required
	}
	return cmp.Or(folder, "other"), rule
}

func inTheirWords(listed []string) (verdicts []string) {
	for _, theirs := range anyVerdict {
		// An output overrun goes with either, so it counts only if it stands alone.
		if slices.ContainsFunc(ourVerdicts[theirs], func(ours string) bool {
			return slices.Contains(listed, ours) && (ours != "OLE" || len(listed) == 1)
		}) {
			verdicts = append(verdicts, theirs)
		}
	}
	return verdicts
}
