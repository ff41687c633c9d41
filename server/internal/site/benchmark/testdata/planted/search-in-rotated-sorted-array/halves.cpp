class Solution {
public:
    int search(vector<int>& nums, int target) {
        int lo = 0, hi = nums.size() - 1; // memory@7@12: nums.size() - 1 => nums.size()
        while (lo <= hi) { // wrong: <= => <
            int mid = lo + (hi - lo) / 2;
            if (nums[mid] == target) return mid;
            if (nums[lo] <= nums[mid]) { // wrong: <= => <
                if (nums[lo] <= target && target < nums[mid]) hi = mid - 1; // wrong: && => ||
                else lo = mid + 1; // endless@5: mid + 1 => mid
            } else {
                if (nums[mid] < target && target <= nums[hi]) lo = mid + 1;
                else hi = mid - 1;
            }
        }
        return -1;
    }
};
