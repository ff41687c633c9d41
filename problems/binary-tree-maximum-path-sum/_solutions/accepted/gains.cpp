// A node joins both arms for the answer, but passes only the better one up.
class Solution {
    int best = INT_MIN;

    int gain(TreeNode* node) {
        if (!node) return 0;
        int left = gain(node->left), right = gain(node->right);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }

public:
    int maxPathSum(TreeNode* root) {
        gain(root);
        return best;
    }
};
