// Without the jokers, the ranks must differ and span fewer than five.
class Solution {
public:
    bool IsContinuous(vector<int>& numbers) {
        set<int> ranks;
        for (int rank : numbers) {
            if (rank != 0 && !ranks.insert(rank).second) return false;
        }
        return *ranks.rbegin() - *ranks.begin() < 5;
    }
};
