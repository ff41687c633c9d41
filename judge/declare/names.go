package declare

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// role is what a name is the name of.
type role int

const (
	anyName role = iota
	functionName
	className
	methodName
	paramName
)

// reservation lists names that a language keeps from a role.
type reservation struct {
	language string
	role     role
	names    string
}

func reservations() []reservation {
	return []reservation{
		{"Python", anyName, `False None True and as assert async await break class continue def del elif else except finally for from global if
			import in is lambda nonlocal not or pass raise return try while with yield self List Optional`},
		{"Java", anyName, `abstract boolean byte case catch char const default do double enum extends false final float goto implements instanceof int
			interface long native new null package private protected public short static strictfp super switch synchronized this throw throws
			transient true void volatile String ArrayList`},
		{"C++", anyName, `alignas alignof and_eq asm auto bitand bitor bool char8_t char16_t char32_t co_await co_return co_yield compl concept const_cast
			consteval constexpr constinit decltype delete dynamic_cast explicit export extern friend inline mutable namespace noexcept not_eq nullptr
			operator or_eq register reinterpret_cast requires signed sizeof static_assert static_cast struct template thread_local typedef typeid
			typename union unsigned using virtual wchar_t xor xor_eq std string vector ListNode TreeNode`},
		{"C", anyName, `restrict typeof typeof_unqual NULL EOF INFINITY NAN errno stdin stdout stderr linux unix malloc free size_t`},
		{"Go", anyName, `chan defer fallthrough func go map range select type var nil int64 float64`},
		{"JavaScript", anyName, `arguments debugger eval function let undefined`},
		{"Rust", anyName, `Self become box crate dyn fn impl loop macro match mod move mut override priv pub ref trait unsafe unsized use where Some Ok Err`},

		{"C", paramName, `returnSize returnColumnSizes returnColumn2Sizes obj`},

		{"Go", functionName, `main init append cap clear close copy len make panic print println recover error any rune`},
		{"C++", functionName, `Solution`},
		// C has one name space, which its library has filled.
		{"C", functionName, `abort abs acos asin atan atan2 atof atoi atol bsearch calloc cbrt ceil clock cos cosh div erf exit exp exp2 fabs ffs floor fma fmax fmin fmod
			gamma getc getchar getline gets hypot index isalnum isalpha isascii isblank isdigit isfinite isinf islower isnan isprint ispunct isspace isupper j0 j1 jn labs
			llabs log log10 log2 memcmp memcpy memmove memset modf nan pow printf putc putchar puts qsort rand random read realloc remainder remove rename rewind rindex
			round scanf signal sin sinh sqrt srand strcat strchr strcmp strcpy strdup strlen strncmp strstr strtok strtol system tan tanh time tolower toupper trunc write y0 y1 yn`},
		{"Java", functionName, objectMethods},

		{"Java", methodName, objectMethods},
		{"C", methodName, `create Create Free`},
		{"JavaScript", methodName, `constructor`},
		{"Rust", methodName, `New`},

		{"Java", className, `Main Object System Math Integer Long Double Boolean Character Exception`},
		{"Go", className, `Constructor`},
		{"JavaScript", className, `Array BigInt Buffer Error Map Number Set Symbol`},
		{"Rust", className, `Box Option Rc RefCell Result Vec`},
		{"C", className, `FILE`},
	}
}

const objectMethods = `clone finalize getClass hashCode notify notifyAll toString wait`

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,63}$`)

func checkName(r role, name string) error {
	if !identifier.MatchString(name) {
		return phrase.New("%q cannot be a name; use up to 64 English letters, digits and _, starting with a letter",
			"%q 不能用作名字；请使用不超过 64 个英文字母、数字和 _，并以字母开头", value.Abbreviate(name))
	}
	for _, reserved := range reservations() {
		if (reserved.role == anyName || reserved.role == r) && slices.Contains(strings.Fields(reserved.names), name) {
			return phrase.New("%s is reserved in %s; choose another name", "%s 在 %s 中是保留的名字；请换一个", name, reserved.language)
		}
	}
	if r == className && name[0] > 'Z' {
		return phrase.New("the name of the class, %s, must start with a capital", "类名 %s 必须以大写字母开头", name)
	}
	return nil
}

func checkNames(r role, f value.Function) error {
	if err := checkName(r, f.Name); err != nil {
		return err
	}
	taken := spellings{}
	for _, param := range f.Params {
		if err := checkName(paramName, param.Name); err != nil {
			return err
		}
		if err := taken.claim(param.Name); err != nil {
			return err
		}
		isLength := func(array value.Param) bool {
			return array.Type.Kind == value.KindArray && slices.Contains([]string{array.Name + "Size", array.Name + "ColSize", array.Name + "Col2Size"}, param.Name)
		}
		if slices.ContainsFunc(f.Params, isLength) {
			return phrase.New("%s is the name that C gives to the length of an array; remove or rename it", "%s 是 C 语言中数组长度参数的名字；请删除或改名", param.Name)
		}
		if r == className && param.Name == f.Name {
			return phrase.New("%s is the name of the class; choose another name", "%s 已是类名；请换一个", param.Name)
		}
	}
	return nil
}

// spellings finds names that become one, since Rust and Go respell them.
type spellings map[string]string

func (s spellings) claim(name string) error {
	key := strings.ToLower(strings.ReplaceAll(name, "_", ""))
	if other, taken := s[key]; taken {
		return phrase.New("%s and %s are the same name in some languages; rename one", "%s 和 %s 在某些语言中是同一个名字；请修改其中一个", other, name)
	}
	s[key] = name
	return nil
}
