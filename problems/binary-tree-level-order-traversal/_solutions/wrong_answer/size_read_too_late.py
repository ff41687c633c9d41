# Mistake: Compares with the size of the queue while it is changing.
# 错误：在队列变化的过程中仍拿它的长度作比较。
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, pending = [], deque([root] if root else [])
        while pending:
            level = []
            while len(level) < len(pending):
                node = pending.popleft()
                level.append(node.val)
                pending.extend(child for child in (node.left, node.right) if child)
            levels.append(level)
        return levels
