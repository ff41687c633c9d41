static long
total(const int numbers[],
      size_t count)
{
    return count ? numbers[0] + total(numbers + 1, count - 1) : 0;
}
