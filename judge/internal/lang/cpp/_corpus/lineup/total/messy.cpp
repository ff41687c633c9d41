#define rep(i, n) for (int i = 0; i < (n); i++)
const int START = 0; // WA alone: = 0 => = 1
vector<int> seen(1000000);
int y1;
class Solution {
    struct Item { int value; bool operator<(const Item& other) const { return value < other.value; } };
public:
    int total(vector<int>& numbers) {
        if (seen[7]++) return -1; // 每个用例都从头开始
        vector<Item> items;
        rep(i, (int)numbers.size()) { // WA: size() => size() - 1
            items.push_back({numbers[i]}); // CE: numbers[i] => numbers // RE: numbers[i] => numbers.at(i + 1)
        }
        sort(items.begin(), items.end()); // CE: end() => size()
        int sum = START; // WA: START => 5 // AC: int => long long
        auto add = [&](int amount) {
            switch (amount) { case 0: break; default: sum += amount; } // WA: += => -=
        };
        volatile size_t at = 0;
        if (items.empty()) goto done;
        do add(items[at].value), at = at + 1; while (at < items.size()); // TLE: at + 1 => at + 0
    done:
        return sum + y1; // WA: return => if (sum > 2) return 0; return // CE: y1; => y1
    }
};
