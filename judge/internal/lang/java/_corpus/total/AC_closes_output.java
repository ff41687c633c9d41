class Solution {
    public int total(int[] numbers) {
        System.out.println("open");
        if (System.out.checkError()) return -1;
        System.out.close();
        return Arrays.stream(numbers).sum();
    }
}
