// Binary search for the least speed that is fast enough.
class Solution {
public:
    int minEatingSpeed(vector<int>& piles, int h) {
        int low = 1, high = *max_element(piles.begin(), piles.end());
        while (low < high) {
            int speed = low + (high - low) / 2;
            long long hours = 0;
            for (int pile : piles) hours += (pile + speed - 1) / speed;
            if (hours <= h) high = speed;
            else low = speed + 1;
        }
        return low;
    }
};
