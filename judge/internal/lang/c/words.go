package c

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "cpp",
	Library: `define include abs assert bsearch calloc ceil fabs fflush fgets floor fmax fmin fprintf free
		getchar isalnum isalpha isdigit islower isspace isupper labs llabs log malloc memcmp memcpy memmove memset pow
		printf putchar puts qsort rand realloc scanf snprintf sprintf sqrt sscanf stderr stdin stdout strcat strchr
		strcmp strcpy strdup strlen strncmp strncpy strstr strtol strtoll tolower toupper int32_t int64_t size_t
		uint32_t uint64_t INT_MAX INT_MIN LLONG_MAX LLONG_MIN NULL EOF ListNode TreeNode UT_hash_handle HASH_ADD
		HASH_ADD_INT HASH_ADD_STR HASH_COUNT HASH_DEL HASH_FIND HASH_FIND_INT HASH_FIND_STR HASH_ITER`,
	Members: `val next left right`,
}

var reserved = lang.Reserved{
	Anywhere: `typeof typeof_unqual NULL EOF INFINITY NAN errno stdin stdout stderr linux unix malloc free
		size_t`,
	// C has one name space, which its library has filled.
	Functions: `abort abs acos asin atan atan2 atof atoi atol bsearch calloc cbrt ceil clock cos cosh div erf
		exit exp exp2 fabs ffs floor fma fmax fmin fmod gamma getc getchar getline gets hypot index isalnum isalpha
		isascii isblank isdigit isfinite isinf islower isnan isprint ispunct isspace isupper j0 j1 jn labs llabs log
		log10 log2 memcmp memcpy memmove memset modf nan pow printf putc putchar puts qsort rand random read realloc
		remainder remove rename rewind rindex round scanf signal sin sinh sqrt srand strcat strchr strcmp strcpy
		strdup strlen strncmp strstr strtok strtol system tan tanh time tolower toupper trunc write y0 y1 yn`,
	Classes:        `FILE`,
	Methods:        `create Create Free`,
	Params:         `returnSize returnColumnSizes returnColumn2Sizes obj`,
	LengthSuffixes: `Size ColSize Col2Size`,
}
