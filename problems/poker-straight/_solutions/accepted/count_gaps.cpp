// Sort, then see whether the jokers can fill every gap.
class Solution {
public:
    bool IsContinuous(vector<int>& numbers) {
        sort(numbers.begin(), numbers.end());
        int jokers = count(numbers.begin(), numbers.end(), 0);
        int gaps = 0;
        for (int i = jokers + 1; i < 5; i++) {
            if (numbers[i] == numbers[i - 1]) return false;
            gaps += numbers[i] - numbers[i - 1] - 1;
        }
        return gaps <= jokers;
    }
};
