// lowestEnd[k] is the least value that ends an increasing subsequence of length k + 1.
class Solution {
public:
    int lengthOfLIS(vector<int>& nums) {
        vector<int> lowestEnd;
        for (int number : nums) {
            auto place = lower_bound(lowestEnd.begin(), lowestEnd.end(), number);
            if (place == lowestEnd.end()) {
                lowestEnd.push_back(number);
            } else {
                *place = number;
            }
        }
        return lowestEnd.size();
    }
};
