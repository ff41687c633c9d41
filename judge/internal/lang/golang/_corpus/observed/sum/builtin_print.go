package main

func main() {
	println(39) // finding: format | standard error | 标准错误
}
