package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestTheRepairIsPrintedOnlyOnRequest(t *testing.T) {
	const reply = `{"verdict": "WA", "diagnosis": {
		"findings": [{"kind": "overflow", "line": 1, "message": "too large"},
			{"kind": "format", "line": 99, "message": "x"}],
		"suspect_lines": [1, 2],
		"repair": {"source": "a = 1\r\nb = a + 2\r\n", "lines": [2], "change": "add instead"}}}`
	result := judgement{source: "a = 1\r\nb = a - 2\r\n"}
	if err := json.Unmarshal([]byte(reply), &result); err != nil {
		t.Fatal(err)
	}
	text := result.diagnosisText("en")
	wantAll(t, text, "Line 1: too large\n     1 | a = 1\n", "first:\n     2 | b = a - 2\n", "--repair")
	if strings.Contains(text, "+ 2") || strings.Contains(text, "add instead") {
		t.Errorf("the repair is given away:%s", text)
	}
	result.showsRepair = true
	wantAll(t, result.diagnosisText("zh"), "第 1 行：", "add instead", "\n-b = a - 2\n+b = a + 2")
}

func TestAWarningAloneMakesNoSuspect(t *testing.T) {
	for region, isSuspect := range map[string]bool{`null`: false, `{"first": 1, "last": 1}`: true} {
		reply := `{"verdict": "WA", "diagnosis": {"findings": [{"kind": "warning", "line": 1, "message": "odd"}],
			"suspect_lines": [1], "region": ` + region + `}}`
		result := judgement{source: "a;"}
		if err := json.Unmarshal([]byte(reply), &result); err != nil {
			t.Fatal(err)
		}
		if text := result.diagnosisText("en"); strings.Contains(text, "likeliest") != isSuspect {
			t.Errorf("with the region %s it prints:%s", region, text)
		}
	}
}

func TestJudgeNamesALoopThatNeverEnds(t *testing.T) {
	judgetest.Need(t, judgetest.New(t), "python")
	// Long lines reach the limit on output at once. Short ones take seconds, which a busy machine does not have.
	const source = "def totalMoney(n):\n    day = 0\n    while day < n:\n        print(day, 'x' * 5000)\n"
	endless := saved(t, "endless.py", source)
	printed := duipai(t, "", "judge", "calculate-money-in-leetcode-bank", endless, "--json").want(t, 1, "")
	var result judgement
	if err := json.Unmarshal([]byte(printed.stdout), &result); err != nil {
		t.Fatal(err)
	}
	if result.Counterexample == nil || result.Diagnosis == nil || len(result.Diagnosis.Findings) == 0 {
		t.Fatalf("got %.2000s", printed.stdout)
	}
	if first := result.Diagnosis.Findings[0]; first.Kind != finding.Endless || first.Line == nil || *first.Line != 3 {
		t.Errorf("the first finding is %+v", first)
	}
}
