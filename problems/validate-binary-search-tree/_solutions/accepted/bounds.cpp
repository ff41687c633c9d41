// Every node must lie strictly between the bounds that its ancestors set.
class Solution {
    bool within(TreeNode* node, long long low, long long high) {
        if (!node) return true;
        if (node->val <= low || node->val >= high) return false;
        return within(node->left, low, node->val) && within(node->right, node->val, high);
    }

public:
    bool isValidBST(TreeNode* root) { return within(root, LLONG_MIN, LLONG_MAX); }
};
