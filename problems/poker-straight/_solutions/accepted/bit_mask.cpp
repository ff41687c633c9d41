// Keep the ranks as bits, and shift the lowest down to bit zero.
class Solution {
public:
    bool IsContinuous(vector<int>& numbers) {
        unsigned seen = 0;
        for (int rank : numbers) {
            if (rank == 0) continue;
            if (seen >> rank & 1) return false;
            seen |= 1u << rank;
        }
        return seen >> countr_zero(seen) < 32;
    }
};
