package pack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/problem"
)

// exporter writes one package.
type exporter struct {
	*zipWriter
	StandIn
}

// StandIn is what other judges get of a package that uses built-in code. The zero one is the package itself.
type StandIn struct {
	// Package has all the files of the real one, and the tests that the code generates.
	*Package
	// CannotCheck says that the code decides which answers are right.
	CannotCheck bool
}

// Export writes a zip that is an ICPC package (2025-09), with all that the format cannot say in a
// file of our own. Import makes an equal Package of it.
func Export(ctx context.Context, w io.Writer, p *Package, standIn StandIn, files *blob.Store) error {
	standIn.Package = cmp.Or(standIn.Package, p)
	e := &exporter{newZipWriter(ctx, w, files), standIn}
	e.writeCaveats()
	e.writeAbout()
	e.writeTests()
	e.writeTools()
	e.writeSubmissions()
	for _, language := range slices.Sorted(maps.Keys(p.Frames)) {
		included := p.Frames[language].Files
		for _, name := range slices.Sorted(maps.Keys(included)) {
			e.text(portable("include/"+icpcCode(language)+"/"+name), included[name])
		}
	}
	content, err := json.MarshalIndent(manifest{versionFor(p), p, e.hashes}, "", " ")
	if err != nil {
		return fmt.Errorf("writing %s: %w", manifestName, err)
	}
	e.add(manifestName, bytes.NewReader(append(content, '\n')))
	return e.close()
}

// uuidOf names a problem the same way at every export.
func uuidOf(slug string) string {
	id := sha256.Sum256([]byte("duipai/" + slug))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func (e *exporter) writeAbout() {
	// The format wants a name for each language that has a statement, and for no other.
	names := map[string]string{}
	for _, text := range []struct{ language, title, statement, editorial string }{
		{"en", e.Title.En, e.Statement.En, e.Editorial.En}, {"zh", e.Title.Zh, e.Statement.Zh, e.Editorial.Zh},
	} {
		if text.statement != "" || text.language == "en" && e.Statement.IsZero() {
			names[text.language] = cmp.Or(text.title, e.Title.En, e.Title.Zh, e.Slug)
			e.text("statement/problem."+text.language+".md", strings.TrimSuffix(text.statement, "\n")+"\n")
		}
		if text.editorial != "" {
			e.text("solution/solution."+text.language+".md", text.editorial)
		}
	}
	for _, file := range e.Attachments {
		folder := "attachments/"
		if isImage(file.Name) {
			folder = "statement/"
		}
		e.copy(portable(folder+strings.ReplaceAll(file.Name, "/", "_")), file.Ref)
	}
	kinds := []string{"pass-fail"}
	if len(e.Groups) > 0 {
		kinds[0] = "scoring"
	}
	if e.Kind == problem.KindInteractive {
		kinds = append(kinds, "interactive")
	}
	settings := map[string]any{"problem_format_version": "2025-09", "type": kinds, "name": names, "uuid": uuidOf(e.Slug), "limits": e.limits()}
	if len(e.Tags) > 0 {
		settings["keywords"] = e.Tags
	}
	credits := e.Credits
	if !slices.Contains([]string{"public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"}, credits.License) {
		credits.License = ""
	}
	for key, text := range map[string]string{"credits": credits.Author, "source": credits.Source, "license": credits.License, "rights_owner": credits.RightsOwner} {
		if text != "" {
			settings[key] = text
		}
	}
	if credits.URL != "" {
		settings["source"] = map[string]string{"name": cmp.Or(credits.Source, credits.URL), "url": credits.URL}
	}
	e.Terms.addToICPC(settings)
	e.yaml("problem.yaml", settings)
}

func (e *exporter) limits() map[string]any {
	limits := map[string]any{"memory": cmp.Or(e.Limits.MemoryMiB, 256), "output": cmp.Or(e.Limits.OutputMiB, 16)}
	if e.Limits.TimeMS == 0 && e.Limits.DeriveFactor > 0 {
		limits["time_multipliers"] = map[string]float64{"ac_to_time_limit": e.Limits.DeriveFactor}
		limits["time_resolution"] = float64(max(e.Limits.DeriveStepMS, 1)) / 1000
		return limits
	}
	// The limit must be a multiple of the resolution.
	seconds := float64(cmp.Or(e.Limits.TimeMS, 1000)) / 1000
	if limits["time_limit"] = seconds; e.Limits.TimeMS%1000 != 0 {
		limits["time_resolution"] = seconds
	}
	return limits
}

// judgingArgs turns a checker's arguments or a comparison's flags into the output validator's.
func (e *exporter) judgingArgs(own []string) []string {
	tool := cmp.Or(e.Interactor, e.Checker)
	switch name := e.Comparison.Name; {
	case tool != nil && own == nil:
		return tool.Args
	case tool != nil:
		return own
	case e.Kind != problem.KindStdio, name == "lines", name == "fcmp", name == "yesno", name == "nyesno":
		return nil
	case (name == "" || name == "icpc") && own == nil:
		return e.Comparison.Flags
	case name == "" || name == "icpc":
		return own
	case name == "strict":
		return []string{"case_sensitive", "space_change_sensitive"}
	}
	if tolerance := nearestTolerance[e.Comparison.Name]; tolerance != "" {
		return strings.Fields(tolerance)
	}
	return []string{"case_sensitive"}
}

var nearestTolerance = map[string]string{
	"rcmp4": "float_tolerance 1e-4", "rcmp6": "float_tolerance 1e-6", "rcmp9": "float_tolerance 1e-9", "dcmp": "float_tolerance 1e-6",
	"rcmp": "float_absolute_tolerance 1.5e-6", "acmp": "float_absolute_tolerance 1.5e-6", "rncmp": "float_absolute_tolerance 1.5e-5",
}

func (e *exporter) writeTests() {
	folders, fallback := e.writeGroups(), e.DefaultSubtask()
	for i, test := range e.Tests {
		name := ordinal(i, len(e.Tests))
		if test.Sample {
			e.writeTest("data/sample/"+name, test)
			if test.Interaction != "" {
				e.text("data/sample/"+name+".interaction", test.Interaction)
			}
		}
		// Samples never score, so one that does is a secret test as well.
		if folder, scores := folders[cmp.Or(test.Group, fallback)]; !test.Sample || scores && test.Group != "" {
			e.writeTest(path.Join("data", cmp.Or(folder, "secret"), name), test)
		}
	}
}

func (e *exporter) writeTest(name string, test Test) {
	e.copy(name+".in", test.Input)
	if e.copy(name+".ans", test.Answer); test.Input.IsZero() {
		return
	}
	if test.Answer.IsZero() && e.Kind == problem.KindInteractive {
		e.text(name+".ans", "")
	}
	settings := map[string]any{}
	if test.CheckerArgs != nil {
		settings["output_validator_args"] = e.judgingArgs(test.CheckerArgs)
	}
	if test.ValidatorArgs != nil {
		settings["input_validator_args"] = test.ValidatorArgs
	}
	if len(settings) > 0 {
		e.yaml(name+".yaml", settings)
	}
}

// writeGroups returns the folder of each subtask.
func (e *exporter) writeGroups() map[string]string {
	groups := e.Groups
	folders, total := map[string]string{}, 0.0
	for i, group := range groups {
		folders[group.Name] = "secret/" + ordinal(i, len(groups)) + "-" + portable(strings.ReplaceAll(group.Name, "/", "-"))
		settings := map[string]any{"max_score": group.Points, "score_aggregation": "sum"}
		if group.Unbounded {
			settings["max_score"] = "unbounded"
		}
		if group.Aggregation == problem.Least {
			settings["score_aggregation"] = "min"
		}
		var needs []string
		for _, need := range group.Needs {
			needs = append(needs, folders[need])
			settings["require_pass"] = needs
		}
		e.yaml("data/"+folders[group.Name]+"/test_group.yaml", settings)
		total += group.Points
	}
	for _, folder := range []string{"sample", "secret"} {
		settings := map[string]any{}
		if args := e.judgingArgs(nil); len(args) > 0 {
			settings["output_validator_args"] = args
		}
		if folder == "secret" && len(groups) > 0 {
			settings["max_score"] = cmp.Or(e.MaxScore, total)
			if e.MaxScore == 0 && slices.ContainsFunc(groups, func(group problem.Group) bool { return group.Unbounded }) {
				settings["max_score"] = "unbounded"
			}
		}
		if len(settings) > 0 {
			e.yaml("data/"+folder+"/test_group.yaml", settings)
		}
	}
	return folders
}
