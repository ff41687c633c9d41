// Add up the deposits day by day.
class Solution {
public:
    int totalMoney(int n) {
        int total = 0;
        for (int day = 0; day < n; day++) total += day / 7 + day % 7 + 1;
        return total;
    }
};
