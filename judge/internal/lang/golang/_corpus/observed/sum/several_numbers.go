package main

import ("bufio"; "log"; "os"; "strconv")

func main() {
	text, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	_, err := strconv.Atoi(text) // finding: format | it holds 3 | 有 3 个数
	if err != nil {
		log.Fatal(err)
	}
}
