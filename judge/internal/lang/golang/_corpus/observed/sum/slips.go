package main

import "fmt"

func main() {
	var first, sum int
	rest := make([]int, 2)
	fmt.Scan(&first, rest[0]) // finding: format | write `&rest[0]` | 地址
	fmt.Scanf("%lld", &rest[1]) // finding: format | no format `%lld` | 格式符
	fmt.Printf("%.2f\n", sum) // finding: format | `%f` does not fit its value, whose type is `int` | 不匹配
	fmt.Println("%d", sum) // finding: format | only `Printf` | 原样
}
