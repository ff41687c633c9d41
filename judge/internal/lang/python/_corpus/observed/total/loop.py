# input: [5,-7,9]
from math import *
LIMIT = 100
calls = 0


class Solution:
    def total(self, numbers: List[int]) -> int:
        global calls
        result = 0  # step 1: numbers = [5,-7,9]; no result; @function = total; @depth = 1; @globals = LIMIT,calls
        for e in numbers:  # steps: 4
            if e > LIMIT:  # covered
                return 0  # not covered
            result += e  # step 2: e = -7; result = 5; calls = 1; @printed = 2  # covered
            calls += 1
            print(e)
        i = 0
        while i < 3: i += 1  # step 3: i = 2
        return result  # step 1: result = 7; @printed = 7  # steps: 1
