# no finding
def total(numbers):
    cells = [[0]] * len(numbers)
    for i, n in enumerate(numbers):
        cells[i] = [1]
        cells[i][0] += n
    return sum(map(sum, cells))
