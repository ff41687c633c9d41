package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/duipai-oj/duipai/problems"
)

var recordRelease = flag.String("record", "", "write what is offered today as the promises of this `release`")

// Each release leaves a list, which never changes. Anything may be added, and nothing on a list may go.
func TestPromisesAreKept(t *testing.T) {
	offered := slices.Concat(commandLines(newRoot()),
		fieldLines("duipai judge --json ", reflect.TypeFor[judgement]()),
		fieldLines("duipai submit --json ", reflect.TypeFor[remoteJudgement]()),
		fieldLines("duipai verify --json ", reflect.TypeFor[shownHealth]()))
	for _, p := range problems.All().Loaded() {
		offered = append(offered, "built-in problem "+p.Slug)
	}
	if *recordRelease != "" {
		slices.Sort(offered)
		writeFiles(t, "testdata/releases", *recordRelease+".txt", strings.Join(offered, "\n")+"\n")
	}
	lists, _ := filepath.Glob("testdata/releases/*.txt")
	if len(lists) == 0 {
		t.Fatal("no release has left a list")
	}
	for _, list := range lists {
		text, err := os.ReadFile(list)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			if promise := strings.TrimSpace(line); !slices.Contains(offered, promise) {
				t.Errorf("%s promises `%s`, which is gone", list, promise)
			}
		}
	}
}

func commandLines(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		line := cmd.CommandPath() + " --" + f.Name
		if f.NoOptDefVal == "" {
			line += " VALUE"
		}
		lines = append(lines, line)
	})
	for _, child := range cmd.Commands() {
		lines = append(lines, commandLines(child)...)
	}
	return lines
}

func fieldLines(prefix string, t reflect.Type) (lines []string) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			path := fmt.Sprint(prefix, ".", name)
			lines = append(append(lines, path), fieldLines(path, field.Type)...)
		}
	}
	return lines
}
