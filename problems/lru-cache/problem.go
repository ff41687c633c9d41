// Package lrucache asks for a cache that evicts the key used least recently.
package lrucache

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/lru-cache"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxCapacity = 3000
	maxKey      = 10_000
	maxValue    = 100_000
	maxCalls    = 200_000
)

// Problem returns lru-cache.
func Problem() *problem.Problem {
	key := problem.Param("key", problem.Int(0, maxKey))
	return problem.Class(problem.ClassSpec{
		About: problem.About{
			Slug:       "lru-cache",
			Title:      phrase.New("LRU Cache", "LRU 缓存"),
			Difficulty: problem.Medium,
			Tags:       []string{"design", "hash-table", "linked-list"},
			KnownAs:    []string{"LeetCode 146"},
			Files:      files,
			Examples: []problem.Example{
				{Input: problem.Script("LRUCache(2) put(5,50) put(7,70) get(5) put(9,90) get(7) get(5)"), Output: "[null,null,null,50,null,-1,50]", Note: phrase.New(
					"Reading key 5 leaves 7 as the key used least recently, so 7 makes room for 9.", "读取键 5 之后，最久未使用的键变成了 7，所以放入 9 时淘汰的是 7。")},
				{Input: problem.Script("LRUCache(2) put(3,30) put(4,40) put(3,31) put(8,80) get(3) get(4)"), Output: "[null,null,null,null,null,31,-1]", Note: phrase.New(
					"Changing the value of key 3 evicts nothing, and counts as using it.", "修改键 3 的值不会淘汰任何键，而且算作使用了它一次。")},
			},
		},
		Class:  "LRUCache",
		Params: problem.Params{problem.Param("capacity", problem.Int(1, maxCapacity))},
		Methods: []problem.Method{
			{Name: "get", Params: problem.Params{key}, Returns: problem.Int(-1, maxValue)},
			{Name: "put", Params: problem.Params{key, problem.Param("value", problem.Int(0, maxValue))}},
		},
		MinCalls:  1,
		MaxCalls:  maxCalls,
		Reference: reference.New,
		Edges: problem.Scripts(
			"LRUCache(1) get(0)", "LRUCache(1) put(1,2)", "LRUCache(1) put(1,2) put(3,4) get(1) get(3)", "LRUCache(1) put(1,2) put(1,3) get(1) get(1)",
			"LRUCache(3000) put(10000,100000) get(10000) get(0)",
			// Zero is a key and a value like any other.
			"LRUCache(2) put(0,0) get(0)", "LRUCache(2) put(1,0) put(2,5) put(1,6) get(2) get(1)", "LRUCache(1) put(0,7) put(1,8) get(0)",
			// An update evicts nothing, a miss takes no room, and an evicted key may come back.
			"LRUCache(2) put(1,1) put(2,2) put(2,3) get(1) get(2)", "LRUCache(2) put(1,1) get(5) get(6) put(2,2) get(1)",
			"LRUCache(2) put(1,1) put(2,2) put(3,3) put(1,4) get(2) get(3) get(1)",
			// It is the latest use that counts, and not the number of uses.
			"LRUCache(2) put(1,1) get(1) get(1) put(2,2) put(3,3) get(1) get(2)",
			"LRUCache(3) put(1,1) put(2,2) put(3,3) get(2) put(4,4) put(5,5) get(1) get(2) get(3)",
		),
		Generators: problem.ClassGenerators{
			"mixed":       {Make: mixed(0.5), Sizes: []int{6, 10, 16, 30, 100, 1000}, Times: 5},
			"mostly-puts": {Make: mixed(0.85), Sizes: []int{8, 16, 60}, Times: 5},
			"mostly-gets": {Make: mixed(0.25), Sizes: []int{12, 30, 200}, Times: 5},
			"churn":       {Make: churn, Sizes: []int{20, 3000, maxCalls}},
		},
		Growth: []string{"churn"},
	})
}
