// Command duipai is an online judge and practice site in one binary.
package main

import (
	"os"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
)

func main() {
	judge.ServeOracle(problems.All())
	os.Exit(run(os.Args[1:]))
}
