def total(numbers):
    cells = [[0] * 1] * (len(numbers) + 1)  # finding: known_mistake | all one list | 同一个列表
    for i, n in enumerate(numbers):
        cells[i][0] += n
    return sum(map(sum, cells))
