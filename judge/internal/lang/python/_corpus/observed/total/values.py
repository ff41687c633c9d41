class Loud:
    __slots__ = ("size", "unset")

    def __init__(self):
        self.size = 3

    def __repr__(self):
        print("repr")

    @property
    def area(self):
        print("property")


class Pile(list):
    def __iter__(self):
        print("iter")

    def __len__(self):
        print("len")


def total(numbers):
    loud, pile, alias, ring = Loud(), Pile([4]), numbers, []
    ring.append(ring)
    counts, queue, pair, marks = Counter("aab"), deque([1.5, None]), (1, ("对", True)), {3, 1}
    big, huge = 2**64, 10**5000
    graph = defaultdict(list)
    graph[1].append(2)
    a = 0  # step 1: loud = {size=3}; pile = [4]; alias is numbers; ring = [cycle]; @printed = 0
    b = 0  # step 1: counts = {"a":2,"b":1}; queue = [1.5,null]; pair = [1,["对",True]]; marks = {1,3}
    return 3  # step 1: big = 18446744073709551616; huge = ≈1.00000e+5000; graph = {1:[2]}
