// On the side with the lower maximum, that maximum is the water level.
class Solution {
public:
    int trap(vector<int>& height) {
        int left = 0, right = height.size() - 1;
        int leftMax = 0, rightMax = 0, water = 0;
        while (left < right) {
            leftMax = max(leftMax, height[left]);
            rightMax = max(rightMax, height[right]);
            if (leftMax < rightMax) water += leftMax - height[left++];
            else water += rightMax - height[right--];
        }
        return water;
    }
};
