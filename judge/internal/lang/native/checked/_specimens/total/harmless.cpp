#pragma GCC optimize("O3")
#define all(v) &v[0], &v[v.size()]
int grid[3][4];
struct Pair { int used, unused; };
int total(vector<int>& numbers) {
    int k = numbers[0], one = numbers.size();
    vector<int> none, some{3, 1, 2};
    if (k == 1) sort(&some[0], &some[2 + one]); // 1: AC
    if (k == 2) sort(all(none)); // 2: AC
    if (k == 3) fill(grid[0], grid[2 + one], 1), fill(&grid[0][0], &grid[2 + one][0], 2); // 3: AC
    if (k == 4) memcpy(none.data(), nullptr, one - 1); // 4: AC
    if (k == 5) { int empty[one - 1]; free(new int); delete new int[3]; } // 5: AC
    if (k == 6) k += (one << 31 << (32 + one)) * 0 + (0u - one) * 0; // 6: AC
    if (k == 7) max_element(some.begin(), some.end(), [](int a, int b) { return a <= b; }); // 7: AC
    if (k == 8) { vector<Pair> v; Pair p; p.used = 1; for (int i = 9; i-->0;) v.push_back(p); } // 8: AC
    if (k == 9) { string s = "ab"; k += s[2]; } // 9: AC
    if (k == 10) { int memo[4]; memset(memo, -2, sizeof memo); k += memo[one] + 16843010; } // 10: AC
    if (k == 11) { auto deep = [](auto self, int n) -> int { return n ? self(self, n - 1) ^ n : 0; }; volatile int x = deep(deep, 3000000); } // 11: AC
    if (k == 12) { char word[4]; sscanf("ab", "%10s", word); } // 12: AC
    if (k == 13) { volatile int hash = 2000000000; hash = hash * 31; } // 13: note overflow | `2000000000 * 31`
    if (k == 14) { set<int> s{1}; for (auto it = s.rbegin(); it != s.rend(); ++it) k += *it - 1; } // 14: AC
    if (k == 16) { char gap, counts[8] = {}; gap = 'a' - 'c' * one; counts[one] -= 1 + one; k += gap - counts[one]; } // 16: AC
    for (int turn = 0; turn < 2; turn++) switch (k) { // 15: AC
        case 15: int later; later = 1; break;
        default: later = 0; k += later;
    }
    return k;
}
