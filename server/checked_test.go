package server_test

import (
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestOnlyAContestLeavesTheVerdictToThePlainBuild(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	admin, mei := site.Admin("admin"), site.Learner("mei")
	admin.Call("POST /import?publish=true", markedPackage(t, listedSlug, "Twice", "Double it.")).Is(200)
	lucky := sitetest.Fields{"problem": listedSlug, "language": "c", "source": `#include <stdio.h>
int main(void) {
    int n, one[1] = {0};
    scanf("%d", &n);
    int unused = one[1 + n - n];
    printf("%d\n", 2 * n);
}`}
	mei.Call("POST /runs", lucky).Has("verdict", "RE").Has("cases.0.findings.0.line", "5")
	submit := func(author sitetest.Client, verdict string) string {
		t.Helper()
		path := "/submissions/" + author.Call("POST /submissions", lucky).At("id")
		author.Await(path, verdict)
		return path
	}
	practice := submit(mei, "RE")
	student := site.Homework(site.Teacher("teacher"), listedSlug).Student("arun")
	homework := submit(student, "RE")

	cup := admin.NewContest(sitetest.Fields{"starts_at": site.FromNow(0), "ends_at": site.FromNow(time.Hour)}, listedSlug)
	mei.Do(cup, "/join")
	lucky["contest"] = cup.ID()
	mei.Call("POST /runs", lucky).Has("verdict", "AC")
	contest := submit(mei, "AC")

	admin.Call("POST /problems/"+listedSlug+"/rejudge", nil).Is(202)
	admin.Await(practice, "RE")
	admin.Await(homework, "RE")
	admin.Await(contest, "AC")
}
