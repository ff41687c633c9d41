package main

import "os"

func main() { os.Exit(3) } // expect: code 3
