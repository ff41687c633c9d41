// 每个输入触发一种错误
#define rep(i, n) for (int i = 0; i <= (n); i++)
int table[4][5], flat[6];
struct Node { int value; Node* next; };
bool byValue(const Node& a, const Node& b) {
    return a.value <= b.value;
}
int sign(int x) {
    if (x < 0) return -1;
} // 14: RE memory | `sign` reaches its end

class Solution {
public:
    int total(vector<int>& numbers) {
        int k = numbers[0], one = numbers.size(), seen = 0;
        vector<int> dp(6), cost(9), none;
        dp.reserve(20);
        string text = "abc";
        int local[3] = {};
        Node last{1, nullptr}, first{2, &last};
        if (k == 1) seen = cost[6] + dp[5 + one] + cost[7]; // 1: RE memory | reads `dp[6]`, but `dp` has 6 elements, 0 to 5
        if (k == 2) cost[dp[0]] = dp[cost[0] - one] = 1; // 2: RE memory | writes `dp[-1]`
        if (k == 3) rep(i, 6) flat[i] = i; // 3: RE memory | writes `flat[6]`, but `flat` has 6
        if (k == 4) seen = table[one][4 + one]; // 4: RE memory | reads `table[one][5]`, but `table[one]` has 5
        if (k == 5) local[2 + one]++; // 5: RE memory | writes `local[3]`
        if (k == 6) seen = text[3 + one]; // 6: RE memory | `text` has 3
        if (k == 7) seen = first.next->next->value; // 7: RE memory | `first.next->next`, which is `NULL`
        if (k == 8) seen = none.back(); // 8: RE memory | `none`, which is empty
        if (k == 9) { stack<int> open; open.pop(); } // 9: RE memory | `open`, which is empty
        if (k == 10) { set<int> s{1, 2}; seen = *s.lower_bound(5); } // 10: RE memory | `end()`
        if (k == 11) { int& head = cost[0]; cost.push_back(1); seen = head; } // 11: RE memory | line 31 has freed
        if (k == 12) {
            map<int, int> m{{1, 1}, {2, 2}};
            for (auto it = m.begin(); it != m.end(); ++it) // 12: RE memory | line 35 has freed
                m.erase(it);
        }
        if (k == 13) { vector<Node> v(3); sort(v.begin(), v.end(), byValue); } // 13: RE memory | must be strict
        if (k == 14) sign(1);
        if (k == 15) { vector<bool> visited(3); visited[2 + one] = true; } // 15: RE memory | writes `visited[3]`
        if (k == 16) seen = *dp.end(); // 16: RE memory | after the last element
        if (k == 17) { int* heap = new int[4](); heap[3 + one] = cost[0]; } // 17: RE memory | writes `heap[4]`, but `heap` has 4
        if (k == 18) { vector<vector<int>> g(2); g[one + 1].push_back(1); } // 18: RE memory | `g[2]`
        if (k == 19) { unordered_map<int, int> m; seen = m.find(3)->second; } // 19: RE memory | `end()`
        if (k == 20) seen = *max_element(none.begin(), none.end()); // 20: RE memory | something empty
        if (k == 21) { array<int, 26> count{}; count['A' - 'a' * one]++; } // 21: RE memory | `count[-32]`
        if (k == 22) { deque<int> q{1}; seen = q[one]; } // 22: RE memory | `q` has 1 element
        if (k == 23) { priority_queue<int> q; seen = q.top(); } // 23: RE memory | `q`, which is empty
        if (k == 24) cost.erase(cost.end()); // 24: RE memory | `end()`
        if (k == 25) { auto f = [&](int i) { return dp[i]; }; seen = f(7); } // 25: RE memory | reads `dp[7]`
        if (k == 26) return cost.at(8 + one); // 26: RE exception | reads `cost[9]`, but `cost` has 9
        if (k == 27) return 100 / (one - 1); // 27: RE exception | divides by `(one - 1)`
        if (k == 28) return stoi(text); // 28: RE exception | does not start with a number
        if (k == 29) return vector<int>(-one).size(); // 29: RE exception | negative
        if (k == 30) return (1500000000 + one * 2000000000) / 2; // 30: WA overflow | `2000000000 + 1500000000`
        if (k == 31) { list<int> l; seen = l.front(); } // 31: RE memory | `l`, which is empty
        return k + seen * 0;
    }
};
