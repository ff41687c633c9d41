int total(vector<int>& numbers) {
    unordered_map<int, priority_queue<int>> heaps;
    assert(gcd(4, 6) == 2 && INT_MAX > 0 && bitset<3>(5).count() == 2);
    ListNode unused(1);
    return accumulate(numbers.begin(), numbers.end(), 0);
}
