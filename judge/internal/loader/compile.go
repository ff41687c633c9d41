package loader

import (
	"context"
	"maps"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Compile compiles the programs of a problem that Load has just made, and returns the first fault.
func Compile(ctx context.Context, loaded *problem.Problem) error {
	o := loaded.Operations.(*operations)
	// Without these, stored tests can still be judged; the health report says what is wrong with them.
	var tools []*tool
	if len(loaded.Plans) > 0 {
		tools = append(tools, o.reference, o.generator)
	}
	for _, t := range []*judgingTool{o.checker, o.interactor} {
		if t != nil {
			tools = append(tools, t.tool)
		}
	}
	for _, t := range tools {
		if t == nil {
			continue
		}
		if _, err := t.compile(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Framed puts what a problem adds around a whole program's main file, and beside it.
func Framed(sources lang.Sources, frame problem.Frame) lang.Sources {
	files := map[string]string{}
	maps.Copy(files, sources.Files)
	if frame.Before != "" {
		files[sources.Main] = strings.TrimSuffix(frame.Before, "\n") + "\n" + files[sources.Main]
	}
	if frame.After != "" {
		files[sources.Main] += "\n" + frame.After
	}
	if source := files[sources.Main]; frame.SourceName != "" {
		delete(files, sources.Main)
		files[frame.SourceName], sources.Main = source, frame.SourceName
	}
	maps.Copy(files, frame.Files)
	if frame.Entry != "" {
		return lang.Sources{Main: frame.Entry, Files: files, Imported: sources.Main}
	}
	return lang.Sources{Main: sources.Main, Files: files}
}
