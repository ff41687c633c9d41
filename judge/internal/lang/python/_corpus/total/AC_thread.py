import threading


def total(numbers):
    results = []
    threading.stack_size(1 << 26)
    thread = threading.Thread(target=lambda: results.append(sum(numbers)))
    thread.start()
    thread.join()
    return results[0]
