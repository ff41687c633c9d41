def total(numbers):
    """Adds them up.

    :type numbers: List[int]
    """
    import functools
    return functools.reduce(lambda a, b: a + b, numbers, 0)
