package sandbox

// #cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter
import "C"

const hasInit = true
