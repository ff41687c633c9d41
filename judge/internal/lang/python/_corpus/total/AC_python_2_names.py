class Solution(object):
    def total(self, numbers):
        return min(sys.maxint, sum(long(numbers[i]) for i in xrange(len(numbers))))
