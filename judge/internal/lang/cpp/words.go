package cpp

import "github.com/duipai-oj/duipai/judge/internal/lang"

var editor = lang.Editor{
	Mode: "cpp",
	Library: `define include array bitset deque function greater less list map multimap multiset optional pair
		priority_queue queue set stack string string_view stringstream tuple unordered_map unordered_set vector abs
		accumulate all_of any_of binary_search ceil cerr cin clamp count count_if cout distance endl equal_range fill
		find find_if floor gcd getline iota isalnum isalpha isdigit lcm lower_bound make_pair make_tuple max
		max_element memset min min_element move mt19937 next_permutation nth_element numeric_limits partial_sum pow
		prev printf reverse rotate scanf shuffle sort sqrt stable_sort std stoi stoll swap tie to_string tolower
		toupper unique upper_bound __builtin_clz __builtin_ctz __builtin_popcount int64_t size_t uint64_t INT_MAX
		INT_MIN LLONG_MAX LLONG_MIN ListNode TreeNode`,
	Members: `append assign at back begin c_str clear contains count emplace emplace_back empty end erase find
		first front insert length lower_bound npos pop pop_back pop_front push push_back push_front rbegin rend
		reserve resize second size splice substr swap top upper_bound val next left right`,
}

var reserved = lang.Reserved{
	Anywhere: `alignas alignof and_eq asm bitand bitor char8_t char16_t char32_t co_await co_return co_yield
		compl concept const_cast consteval constinit dynamic_cast export not_eq or_eq reinterpret_cast requires
		static_assert thread_local typeid wchar_t xor xor_eq std string vector ListNode TreeNode`,
	Functions: `Solution`,
}
