import threading

# expect: "solution.py", line 4
threading.Thread(target=lambda: 1 // 0).start()
