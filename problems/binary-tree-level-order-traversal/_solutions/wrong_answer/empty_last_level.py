# Mistake: Queues missing children too, and reports the level that has nothing else.
# 错误：把空的子节点也放入队列，并输出了只有空节点的那一层。
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, nodes = [], [root] if root else []
        while nodes:
            levels.append([node.val for node in nodes if node])
            nodes = [child for node in nodes if node for child in (node.left, node.right)]
        return levels
