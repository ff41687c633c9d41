package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/server"
)

func TestAStoredProblemKeepsItsSlugFromALaterBuiltIn(t *testing.T) {
	folder := twicePackage(t)
	renamed := filepath.Join(filepath.Dir(folder), "two-sum")
	if err := os.Rename(folder, renamed); err != nil {
		t.Fatal(err)
	}
	// This build has no problems of its own.
	older, err := server.OpenLibrary(t.Context(), server.Config{
		DataDir: os.Getenv("DUIPAI_DATA"), Judge: judgetest.New(t), Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		t.Fatal(err)
	}
	if err := older.Import(t.Context(), renamed, server.ImportOptions{Publish: true}, func(server.Imported) {}); err != nil {
		t.Fatal(err)
	}
	if err := older.Close(); err != nil {
		t.Fatal(err)
	}
	double := filepath.Join(renamed, "submissions/accepted/good.py")
	duipai(t, "", "judge", "two-sum", double).want(t, 0, "").prints(t, "2 of 2 tests")
	pairs, _ := filepath.Glob("../../problems/two-sum/_solutions/accepted/*.py")
	duipai(t, "", "judge", "two-sum-2", pairs[0]).want(t, 0, "").prints(t, "AC")
}
