print(" ".join([6]))  # finding: exception | `map(str, …)` | 只能连接字符串
