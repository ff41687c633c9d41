package diagnose_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

// firstTerm has the kind of tasks that an introductory course sets, which the built-in problems lack.
var firstTerm = builtin.Library{
	exercise("class-marks", "4\n70 45 90 60\n", readList, func(r *gen.Rand, size int) string {
		// An odd count keeps averages off the halves that languages round differently.
		return list(r.Ints(size|1, gen.Pick(r, 0, 55), gen.Pick(r, 65, 100)))
	}, func(in []int) string {
		marks, sum, failed := in[1:], 0, 0
		for _, mark := range marks {
			sum += mark
			if mark < 60 {
				failed++
			}
		}
		verdict := "All passed"
		if failed > 0 {
			verdict = fmt.Sprint(failed, " failed")
		}
		return fmt.Sprintf("Average: %.2f\nBest: %d\n%s\n", float64(sum)/float64(len(marks)), slices.Max(marks),
			verdict)
	}),
	exercise("count-primes", "10 20\n", readLine(2), func(r *gen.Rand, size int) string {
		from := r.Between(1, size)
		return fmt.Sprintln(from, from+r.Between(0, size*size))
	}, func(in []int) string {
		count, sum := 0, 0
		for n := in[0]; n <= in[1]; n++ {
			if big.NewInt(int64(n)).ProbablyPrime(0) {
				count, sum = count+1, sum+n
			}
		}
		return fmt.Sprintln(count, sum)
	}),
	exercise("digit-facts", "121\n", readLine(1), func(r *gen.Rand, size int) string {
		digits := r.Text(1, "123456789") + r.Text(min(size/2, 7), "0123456789")
		if r.Chance(0.4) {
			digits += reversed(digits)
		}
		return digits + "\n"
	}, func(in []int) string {
		digits, sum := strconv.Itoa(in[0]), 0
		for _, digit := range digits {
			sum += int(digit - '0')
		}
		return fmt.Sprintf("%d\n%s\n", sum, map[bool]string{true: "Yes", false: "No"}[digits == reversed(digits)])
	}),
	exercise("longest-run", "1\n5\n1 2 3 1 2\n", readLists, func(r *gen.Rand, size int) string {
		count := r.Between(1, 3)
		text := fmt.Sprintln(count)
		for range count {
			text += list(r.Ints(r.Between(1, size), 1, 9))
		}
		return text
	}, func(in []int) (out string) {
		for rest := in[1:]; len(rest) > 0; rest = rest[1+rest[0]:] {
			best, start := 1, 1
			for i := 2; i <= rest[0]; i++ {
				if rest[i] <= rest[i-1] {
					start = i
				}
				best = max(best, i-start+1)
			}
			out += fmt.Sprintln(best)
		}
		return out
	}),
}

func exercise(
	slug, example string, read func(*problem.Reader) []int, draw func(*gen.Rand, int) string, solve func([]int) string,
) *builtin.Problem {
	code := problem.Stdio(problem.StdioSpec[[]int]{
		Read:       read,
		Reference:  solve,
		Generators: problem.StdioGenerators{"random": {Make: draw, Sizes: []int{1, 3, 8, 30, 99}, Times: 4}},
	})
	functions := must(code(value.Streams()))
	answer := must(functions.Solve(context.Background(), must(value.Streams().ParseInput(example))))
	settings := fmt.Sprintf("examples = [{input = %q, output = %q}]", example, answer.(value.Text).Content)
	return problemtest.Make(slug, settings, code)
}

func list(numbers []int) string {
	return fmt.Sprintf("%d\n%s\n", len(numbers), strings.Trim(fmt.Sprint(numbers), "[]"))
}

func reversed(text string) string {
	letters := []byte(text)
	slices.Reverse(letters)
	return string(letters)
}

func readLine(count int) func(*problem.Reader) []int {
	return func(r *problem.Reader) []int {
		defer r.EndLine()
		return r.Ints("number", count, 0, 1e18)
	}
}

// readList gives the count, and then the numbers.
func readList(r *problem.Reader) []int {
	count := readLine(1)(r)
	return append(count, readLine(count[0])(r)...)
}

func readLists(r *problem.Reader) []int {
	numbers := readLine(1)(r)
	for range numbers[0] {
		numbers = append(numbers, readList(r)...)
	}
	return numbers
}
