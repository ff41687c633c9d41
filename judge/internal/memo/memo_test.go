package memo_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/memo"
)

func TestTheLeastRecentlyUsedGoFirst(t *testing.T) {
	cache := memo.New[string](10, func(size int) int { return size })
	kept := func() (keys string) {
		for _, key := range []string{"a", "b", "c", "d"} {
			if _, found := cache.Get(key); found {
				keys += key
			}
		}
		return keys
	}
	cache.Put("a", 4)
	cache.Put("b", 4)
	cache.Put("b", 4)
	cache.Get("a")
	if cache.Put("c", 4); kept() != "ac" {
		t.Errorf("kept %q", kept())
	}
	if cache.Trim(9, 7); kept() != "c" {
		t.Errorf("after trimming, kept %q", kept())
	}
	if cache.Put("d", 99); kept() != "d" {
		t.Errorf("after an oversized value, kept %q", kept())
	}
	if cache.Trim(9, 7); kept() != "" {
		t.Errorf("trimming spared %q", kept())
	}
	for _, key := range []string{"a", "b", "c"} {
		cache.Put(key, 1)
	}
	if cache.Trim(2, 7); kept() != "bc" {
		t.Errorf("after trimming by count, kept %q", kept())
	}
}
