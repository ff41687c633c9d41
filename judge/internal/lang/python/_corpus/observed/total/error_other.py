class Loud:
    def __repr__(self):
        raise SystemExit


def total(numbers):
    x, loud = -4, Loud()
    assert x > 0 and loud, "no"  # finding: exception | fails with `AssertionError: no` (here `x = -4`) | 抛出了异常
