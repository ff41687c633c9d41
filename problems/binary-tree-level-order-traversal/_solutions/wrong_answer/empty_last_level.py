# Queues missing children too, and reports the level that has nothing else.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, nodes = [], [root] if root else []
        while nodes:
            levels.append([node.val for node in nodes if node])
            nodes = [child for node in nodes if node for child in (node.left, node.right)]
        return levels
