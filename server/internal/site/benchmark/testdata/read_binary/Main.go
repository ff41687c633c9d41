package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"time"
)

func main() {
	began := time.Now()
	bytes, _ := os.ReadFile("numbers.bin")
	numbers := make([]int, len(bytes)/4)
	for i := range numbers {
		numbers[i] = int(int32(binary.LittleEndian.Uint32(bytes[4*i:])))
	}
	fmt.Println(time.Since(began).Nanoseconds(), numbers[len(numbers)-1])
}
