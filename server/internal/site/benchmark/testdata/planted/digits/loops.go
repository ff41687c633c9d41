package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	sum, reversed := 0, 0
	for rest := n; rest > 0; rest /= 10 { // wrong: rest > 0 => rest > 1 ;; endless: /= => %=
		sum += rest % 10
		reversed = reversed*10 + rest%10
	}
	fmt.Println(sum, reversed)
	answer := "YES"
	if n == 1 { // wrong: == 1 => == 0
		answer = "NO"
	}
	for d := 2; d < n; d++ { // wrong: d < n => d <= n
		if n%d == 0 { // wrong: n%d => d%n
			answer = "NO"
		}
	}
	fmt.Println(answer)
}
