#define rep(i, n) for (int i = 0; i < (n); i++)
class Solution {
    int unused() {
        return 1;  // not covered
    }
public:
    int total(vector<int>& numbers) {
        int sum = 0;  // covered
        auto add = [&](int x) {
            sum += x;  // covered
        };
        rep(i, 9) {
            if (i == numbers.size())
                break;  // covered
            if (numbers[i] > 5)
                continue;  // not covered
            add(numbers[i]);  // covered
        }
        sum += numbers.at(7);  // covered
        return sum;  // not covered
    }
};
