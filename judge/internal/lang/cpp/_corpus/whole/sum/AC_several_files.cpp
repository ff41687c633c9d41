#include <cstdio>

#include "adding.h"
#include "parts/printing.cpp"

int main() { print(total()); }
