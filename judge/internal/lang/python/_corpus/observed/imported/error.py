class Box:
    size = 1
LAST = 3
def total(numbers):
    box = Box()  # covered
    return numbers[LAST]  # step 1: box = {size=1}; LAST = 3; @depth = 1  # finding: exception | `numbers[3]` | 只有 3 个元素
