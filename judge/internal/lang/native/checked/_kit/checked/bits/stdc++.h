// A program that needs more than common.h fails to compile, and is then tried without it.
#pragma GCC system_header
#ifndef DUIPAI_COMMON
#include_next <bits/stdc++.h>
#endif
