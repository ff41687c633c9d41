package c

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/value"
	"pgregory.net/rapid"
)

func TestPrototypesAreLeetCodes(t *testing.T) {
	row := value.ArrayOf(value.Of(value.KindInt))
	grid := value.ArrayOf(row)
	pick := value.Function{Name: "pick", Params: []value.Param{{Name: "g", Type: grid}, {Name: "default", Type: value.Of(value.KindString)}}, Returns: grid}
	cache := value.Signature{Function: value.Function{Name: "LRUCache", Params: []value.Param{{Name: "a", Type: row}}}}
	for want, got := range map[string]prototype{
		"int** pick(int** g, int gSize, int* gColSize, char* default_, int* returnSize, int** returnColumnSizes)":              functionOf(pick),
		"int** lRUCachePick(LRUCache* obj, int** g, int gSize, int* gColSize, char* default_, int* retSize, int** retColSize)": methodOf(cache, pick),
		"int*** cube(int* returnSize, int** returnColumnSizes, int*** returnColumn2Sizes)":                                     functionOf(value.Function{Name: "cube", Returns: value.ArrayOf(grid)}),
		"LRUCache* lRUCacheCreate(int* a, int aSize)":                                                                          constructorOf(cache),
		"void lRUCacheFree(LRUCache* obj)":                                                                                     destructorOf(cache),
	} {
		if got.String() != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestOutlineFindsDefinedNamesAlone(t *testing.T) {
	for code, want := range map[string]string{
		"size_t a = INT_MAX, *b, c[BUFSIZ] = {EOF};":             "a b c",
		"int (*a)(int b), (*volatile c)(void); uint8_t (*d)[2];": "a d",
		"int abs(int); extern int errno, signgam;":               "",
		"typedef struct tag { int member; } a; struct tm b;":     "a b",
		"enum { a = EOF, b }; int c(int d) { enum { e } f; }":    "a b c",
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(outlineOf(code).names)), " "); got != want {
			t.Errorf("%s defines %q, want %q", code, got, want)
		}
	}
}

func TestAnySourceGetsADriverOrAnError(t *testing.T) {
	list := value.Of(value.KindList)
	s := value.Signature{Function: value.Function{Name: "f", Params: []value.Param{{Name: "a", Type: list}}, Returns: value.ArrayOf(list)}}
	pieces := append(strings.Fields(`f f( ( ) { } ){ [ ] ; , * = int const struct enum typedef extern ListNode /* */ " ' \ 对`), "\n#if 0\n", "\n#else\n", "\n")
	rapid.Check(t, func(t *rapid.T) {
		source := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 60).Draw(t, "pieces"), " ")
		if text, err := driver(s, source); err == nil && !strings.Contains(text, "__typeof__(f)") {
			t.Fatalf("no call in:\n%s", text)
		}
	})
}
