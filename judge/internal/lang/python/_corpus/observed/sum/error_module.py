import nowhere  # finding: exception | imports `nowhere` | 没有这个模块
