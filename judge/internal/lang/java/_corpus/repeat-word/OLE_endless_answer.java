class Solution {
    public List<List<String>> repeatWord(String word, int[] counts) {
        return List.of(Collections.nCopies(Integer.MAX_VALUE, word));
    }
}
