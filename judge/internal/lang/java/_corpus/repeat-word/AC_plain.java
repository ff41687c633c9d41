class Solution {
    public List<List<String>> repeatWord(String word, int[] counts) {
        List<List<String>> rows = new ArrayList<>();
        for (int count : counts) rows.add(Collections.nCopies(count, word));
        return rows;
    }
}
