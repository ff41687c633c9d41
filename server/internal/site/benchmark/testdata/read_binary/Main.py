import array
import time

began = time.perf_counter_ns()
numbers = array.array("i", open("numbers.bin", "rb").read()).tolist()
print(time.perf_counter_ns() - began, numbers[-1])
