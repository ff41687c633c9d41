class Loud:
    def __repr__(self):
        raise SystemExit


def total(numbers):
    x, loud = -4, Loud()
    assert x > 0 and loud, "no"  # finding: exception | asserts `x > 0 and loud`, which is false (here `x = -4`) | 断言
