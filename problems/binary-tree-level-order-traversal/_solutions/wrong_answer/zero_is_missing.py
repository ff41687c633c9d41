# Mistake: Takes a value of zero for a missing node.
# 错误：把值为 0 的节点当成了空节点。
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, nodes = [], [root] if root else []
        while nodes:
            levels.append([node.val for node in nodes if node.val])
            nodes = [child for node in nodes for child in (node.left, node.right) if child]
        return levels
