// Peel one side at a time off the rectangle that is still unread.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        int top = 0, bottom = matrix.size() - 1, left = 0, right = matrix[0].size() - 1;
        vector<int> order;
        while (top <= bottom && left <= right) {
            for (int c = left; c <= right; ++c) order.push_back(matrix[top][c]);
            ++top;
            for (int r = top; r <= bottom; ++r) order.push_back(matrix[r][right]);
            --right;
            if (top > bottom || left > right) break;
            for (int c = right; c >= left; --c) order.push_back(matrix[bottom][c]);
            --bottom;
            for (int r = bottom; r >= top; --r) order.push_back(matrix[r][left]);
            ++left;
        }
        return order;
    }
};
