# cut
def total(numbers):
    nodes, words = list(map(TreeNode, range(100))), ["对" * 300] * 100
    return total(numbers)
