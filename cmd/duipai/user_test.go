package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestMistakesAreNamed(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	duipai(t, "correct horse\n", "user", "add", "学生", "--password-stdin").want(t, 0, "Added 学生")
	for _, c := range []struct{ stdin, command, message string }{
		{"correct horse", "user add 学生 --password-stdin", "is taken"},
		{"short\n", "user add other --password-stdin", "between 8 and 256"},
		{"", "user add other --password-stdin", "standard input is empty"},
		{"two lines\nof text\n", "user add other --password-stdin", "one line"},
		{"correct horse", "user passwd nobody", `no user named "nobody"`},
		{"", "user token", "duipai user token NAME"},
		{"", "judge two-sum", "duipai judge SLUG FILE"},
		{"", "pull two-sum --site http://127.0.0.1:0 --locale fr", "must be en or zh"},
		{"", "user tokn 学生", "unknown command"},
		{"", "serve --port 80", "see `duipai serve --help`"},
		{"", "serve --workers -1", "must be 0 or more"},
		{"", "serve --addr 8080", "host:port"},
		{"", "serve --trusted-proxies nginx", "a trusted proxy must be"},
	} {
		duipai(t, c.stdin, strings.Fields(c.command)...).want(t, 2, c.message)
	}
	t.Setenv("DUIPAI_RATE_LIMIT", "perhaps")
	duipai(t, "", "serve").want(t, 2, "DUIPAI_RATE_LIMIT")
}

func TestAFlagBeatsItsVariableWhichBeatsTheDefault(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	t.Setenv("DUIPAI_DATA", "")
	duipai(t, "", "user", "token", "nobody").want(t, 2, filepath.Join(base, "duipai"))
	t.Setenv("DUIPAI_DATA", filepath.Join(base, "variable"))
	duipai(t, "", "user", "token", "nobody").want(t, 2, filepath.Join(base, "variable"))
	duipai(t, "", "user", "token", "nobody", "--data", filepath.Join(base, "flag")).want(t, 2, filepath.Join(base, "flag"))
	if made, _ := os.ReadDir(base); len(made) > 0 {
		t.Errorf("asking for a token where there is no site made %v", made)
	}
}

func TestAPasswordIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{" 密码 ", " 密码 \n", " 密码 \r\n", "\ufeff 密码 \r\n\r\n", "\xff\xfe \x00\xc6\x5b\x01\x78 \x00\r\x00\n\x00"} {
		if got, err := readPasswordFile(strings.NewReader(saved)); got != " 密码 " {
			t.Errorf("%q was read as %q (%v)", saved, got, err)
		}
	}
}

func TestRolesFromTheCommandLine(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	duipai(t, "correct horse", "user", "add", "root", "--admin", "--password-stdin").want(t, 0, "Added root")
	duipai(t, "correct horse", "user", "add", "wang", "--teacher", "--password-stdin").want(t, 0, "Added wang")
	db, err := sql.Open("sqlite3", filepath.Join(os.Getenv("DUIPAI_DATA"), "duipai.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	var teachers string
	if err := db.QueryRowContext(t.Context(), `SELECT group_concat(name) FROM users WHERE teacher`).Scan(&teachers); teachers != "wang" {
		t.Errorf("the teachers are %q (%v), want wang", teachers, err)
	}
	duipai(t, "", "user", "disable", "root").want(t, 2, "last admin")
	duipai(t, "", "user", "role", "wang", "head").want(t, 2, "learner, teacher or admin")
	duipai(t, "", "user", "role", "wang", "admin").want(t, 0, "is admin")
	duipai(t, "", "user", "disable", "root").want(t, 0, "root is disabled")
	duipai(t, "", "user", "role", "wang", "learner").want(t, 2, "last admin")
	duipai(t, "", "user", "enable", "root").want(t, 0, "root is enabled")
	duipai(t, "", "user", "role", "wang", "learner").want(t, 0, "is learner")
}
