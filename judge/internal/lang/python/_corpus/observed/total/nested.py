class Solution:
    def total(self, numbers):
        seen = []

        @cache
        def go(i):
            if i == len(numbers):  # step 3: i = 2; numbers = [1,2]; seen = [0,1]; @depth = 4; @caller = 10; no go
                return 0
            seen.append(i)
            return numbers[i] + go(i + 1)

        def each():
            for n in numbers:
                yield n  # step 2: n = 2; @function = each

        squares = [x * x for x in each()]  # step last: x = 2; seen = []; @function = total; @depth = 1
        table = [0 for _ in range(5000)]
        return go(0)  # step 1: squares = [1,4]; table = [100 of 5000]
