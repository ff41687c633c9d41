// Full weeks and the days left over are both arithmetic series.
class Solution {
public:
    int totalMoney(int n) {
        int weeks = n / 7, days = n % 7;
        return 21 * weeks + 7 * weeks * (weeks + 1) / 2 + days * weeks + days * (days + 1) / 2;
    }
};
