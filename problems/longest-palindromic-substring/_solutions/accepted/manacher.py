# Inside a known palindrome, a centre starts with the radius of its mirror image.
class Solution:
    def longestPalindrome(self, s: str) -> str:
        text = "#" + "#".join(s) + "#"
        radii = []
        centre, edge = 0, 0
        for i in range(len(text)):
            radius = min(radii[2 * centre - i], edge - i) if i < edge else 0
            while radius < i < len(text) - radius - 1 and text[i - radius - 1] == text[i + radius + 1]:
                radius += 1
            radii.append(radius)
            if i + radius > edge:
                centre, edge = i, i + radius
        length = max(radii)
        start = (radii.index(length) - length) // 2
        return s[start : start + length]
