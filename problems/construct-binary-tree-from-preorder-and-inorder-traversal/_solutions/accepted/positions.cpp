// Take the roots in preorder, and look up where each splits its range of inorder.
class Solution {
    unordered_map<int, int> position;
    int used = 0;

    TreeNode* build(const vector<int>& preorder, int start, int end) {
        if (start == end) return nullptr;
        TreeNode* node = new TreeNode(preorder[used++]);
        int split = position[node->val];
        node->left = build(preorder, start, split);
        node->right = build(preorder, split + 1, end);
        return node;
    }

public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        int n = inorder.size();
        for (int i = 0; i < n; i++) position[inorder[i]] = i;
        return build(preorder, 0, n);
    }
};
