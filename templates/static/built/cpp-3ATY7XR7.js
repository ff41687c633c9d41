import{a as e}from"./chunk-3YY5RVPV.js";import"./chunk-MCXTI3AM.js";import"./chunk-ZNZX6VOE.js";import"./chunk-CAPAC2TP.js";var r=e(),i={keywords:`auto bool break case catch char class const constexpr continue decltype default define delete do double else enum false float
    for if include inline int long namespace new nullptr operator private public return short sizeof static static_cast struct
    switch template this throw true try typedef typename unsigned using void while`,library:`array bitset deque function greater less list map multimap multiset optional pair priority_queue queue set stack string
    string_view stringstream tuple unordered_map unordered_set vector abs accumulate all_of any_of binary_search ceil cerr cin clamp
    count count_if cout distance endl equal_range fill find find_if floor gcd getline iota isalnum isalpha isdigit lcm lower_bound
    make_pair make_tuple max max_element memset min min_element move mt19937 next_permutation nth_element numeric_limits partial_sum
    pow prev printf reverse rotate scanf shuffle sort sqrt stable_sort std stoi stoll swap tie to_string tolower toupper unique
    upper_bound __builtin_clz __builtin_ctz __builtin_popcount int64_t size_t uint64_t INT_MAX INT_MIN LLONG_MAX LLONG_MIN ListNode
    TreeNode`,members:`append assign at back begin c_str clear contains count emplace emplace_back empty end erase find first front insert length
    lower_bound npos pop pop_back pop_front push push_back push_front rbegin rend reserve resize second size splice substr swap top
    upper_bound val next left right`};export{r as support,i as words};
