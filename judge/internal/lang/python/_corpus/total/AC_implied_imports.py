from dataclasses import dataclass


@dataclass
class Box:
    value: Optional[int] = None


class Solution:
    def total(self, numbers: List[int]) -> int:
        assert pow(2, 3, 5) == 3 and gcd(4, 6) == 2 and inf > 0 and f"{isqrt(9)}" == "3"
        assert bisect.bisect_left([1], 1) == bisect_left([1], 1) == random.randint(0, 0) == randint(0, 0)
        assert Counter("aa")["a"] == 2 and ascii_lowercase[0] == "a" and mean([1, 3]) == 2
        assert SortedList([2, 1])[0] == nsmallest(1, deque([2, 1]))[0] == eval("comb(1, 1)")
        return Box(reduce(add, chain(deepcopy(numbers)), 0)).value
