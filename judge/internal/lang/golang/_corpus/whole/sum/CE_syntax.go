package main

// expect: solution.go:4:
func main() { println(1 + ) }
