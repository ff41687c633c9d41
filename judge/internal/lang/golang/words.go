package golang

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "go",
	Library: `false import nil package true any append bool byte cap clear copy delete error float64 int int32
		int64 len make max min new panic rune string uint uint32 uint64 bits bufio cmp fmt heap list maps math os rand
		slices sort strconv strings unicode ListNode TreeNode`,
	Members: `Back Flush Front Len Less MoveToFront Pop Prev Push PushBack PushFront Remove Scan String Swap
		Text Value WriteByte WriteRune WriteString Val Next Left Right`,
	Within: map[string]string{
		"bits":  "LeadingZeros Len OnesCount TrailingZeros",
		"bufio": "NewReader NewScanner NewWriter ScanWords",
		"cmp":   "Compare Or",
		"fmt":   "Fprint Fprintf Fprintln Fscan Print Printf Println Scan Sprint Sprintf",
		"heap":  "Fix Init Pop Push Remove",
		"maps":  "Clone Equal Keys Values",
		"math":  "Abs Ceil Floor Inf Log2 MaxInt MaxInt32 MaxInt64 MinInt MinInt32 MinInt64 Pow Sqrt",
		"os":    "Stderr Stdin Stdout",
		"rand":  "Float64 Intn Perm Shuffle",
		"slices": `BinarySearch Clone Collect Compact Contains Delete Equal Index Insert Max Min Reverse Sort
			SortFunc Sorted`,
		"sort":    "Ints Search SearchInts Slice SliceStable Sort Strings",
		"strconv": "Atoi FormatInt Itoa ParseInt",
		"strings": `Builder Contains Count Fields HasPrefix HasSuffix Index Join Repeat ReplaceAll Split ToLower
			ToUpper TrimSpace`,
		"unicode": "IsDigit IsLetter IsLower IsSpace IsUpper ToLower ToUpper",
	},
}

var reserved = lang.Reserved{
	Anywhere:  `nil int64 float64`,
	Functions: `main init append cap clear close copy len make panic print println recover error any rune`,
	Classes:   `Constructor`,
}
