package main

// expect: index out of range
// expect: at solution.go:5 (main)
func main() { println(make([]int, 1)[len("seven")]) }
