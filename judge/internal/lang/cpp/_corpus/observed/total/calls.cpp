#define rep(i, n) for (int i = 0; i < (n); i++)
class Solution {
    int calls = 0;  // steps: 0
    void fail(int n) {
        string held = "x";
        if (n == 0) throw n;  // step 2: @depth = 3
        fail(n - 1);
    }
public:
    int total(vector<int>& numbers) {
        int sum = 0;
        function<int(int)> from = [&](int i) {
            calls++;  // step 3: i = 2; numbers = [1,2]; this = {calls=2}; @function = from; @depth = 4
            return i == numbers.size() ? 0 : numbers[i] + from(i + 1);
        };
        int result = from(0);  // steps: 1  // step 1: no result
        try {
            fail(1);
        } catch (int) {
            sum = 0;  // step 1: @depth = 1; result = 3
        }
        rep(i, 3) sum += i;  // steps: 4  // step 3: i = 2; sum = 1
        sort(numbers.begin(), numbers.end(), [](int a, int b) {
            return a > b;  // step last: @function = lambda; @depth = 2; @caller = 23
        });
        return result;  // steps: 1  // step 1: numbers = [2,1]
    }  // steps: 0
};
