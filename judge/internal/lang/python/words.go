package python

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "python",
	Library: `self abs all any bin bool chr dict divmod enumerate filter float frozenset input int isinstance
		iter len list map max min next ord pow print range reversed round set sorted str sum tuple zip Counter
		OrderedDict SortedDict SortedList accumulate bisect bisect_left bisect_right cache cmp_to_key collections
		combinations defaultdict deque functools gcd heapify heappop heappush heappushpop heapq heapreplace inf insort
		itertools lru_cache math nlargest nsmallest pairwise permutations product random reduce sys List Optional
		ListNode TreeNode`,
	Members: `add append appendleft bit_count bit_length clear copy count discard endswith extend find get
		index insert isalnum isalpha isdigit items join keys lower most_common move_to_end pop popitem popleft
		readline remove replace reverse setdefault sort split startswith strip update upper values val next left right`,
	Within: map[string]string{
		"bisect":      "bisect_left bisect_right insort",
		"collections": "Counter OrderedDict defaultdict deque",
		"functools":   "cache cmp_to_key lru_cache reduce",
		"heapq":       "heapify heappop heappush heappushpop heapreplace merge nlargest nsmallest",
		"itertools":   `accumulate chain combinations count groupby islice pairwise permutations product zip_longest`,
		"math":        "ceil comb factorial floor gcd inf isqrt lcm log log2 prod sqrt",
		"random":      "choice randint random randrange sample shuffle",
		"sys":         "maxsize setrecursionlimit stderr stdin stdout",
	},
}

var reserved = lang.Reserved{
	Anywhere: `self List Optional`,
}
