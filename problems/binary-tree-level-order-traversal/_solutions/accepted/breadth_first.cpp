// When a level begins, the queue holds exactly that level.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> pending;
        if (root) pending.push(root);
        while (!pending.empty()) {
            levels.emplace_back();
            for (int remaining = pending.size(); remaining > 0; remaining--) {
                TreeNode* node = pending.front();
                pending.pop();
                levels.back().push_back(node->val);
                if (node->left) pending.push(node->left);
                if (node->right) pending.push(node->right);
            }
        }
        return levels;
    }
};
