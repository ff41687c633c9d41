class Solution:
    def total(self, numbers: List[int]) -> int:
        def add(a, b):
            return a + b
        print(reduce(add, numbers, 0))  # finding: format | must `return` it | 打印
