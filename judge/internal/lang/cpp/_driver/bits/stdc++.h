// Precompiled. This stands beside the result for a program that cannot use it, such as one that defines a macro first.
#pragma GCC system_header
#include_next <bits/stdc++.h>
