package sitetest

import (
	"archive/zip"
	"bytes"
	"io"
	"testing"
)

// Python programs that read a number and print its double.
const (
	RightDouble = "print(2 * int(input()))\n"
	// DoubleOfSmall is right only below 100.
	DoubleOfSmall = "print(2 * (int(input()) % 100))\n"
)

// Zip makes an archive of names and contents, given in turn.
func Zip(t testing.TB, files ...string) string {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i := 0; i < len(files); i += 2 {
		file, err := w.Create(files[i])
		must(t, err)
		_, err = io.WriteString(file, files[i+1])
		must(t, err)
	}
	must(t, w.Close())
	return archive.String()
}

// DoublePackage lists, for Zip, the files of an ICPC package in a folder. RightDouble solves it, and DoubleOfSmall does not.
func DoublePackage(folder string) []string {
	files := []string{
		"problem.yaml", "name: Twice\n",
		"problem_statement/problem.en.tex", "\\problemname{Twice}\nDouble $n$.\n",
		".timelimit", "2\n",
		"data/sample/1.in", "1\n", "data/sample/1.ans", "2\n",
		"data/secret/1.in", "500\r\n", "data/secret/1.ans", "1000\r\n",
		"submissions/accepted/good.py", RightDouble,
		"submissions/wrong_answer/small.py", DoubleOfSmall,
	}
	for i := 0; i < len(files); i += 2 {
		files[i] = folder + "/" + files[i]
	}
	return files
}
