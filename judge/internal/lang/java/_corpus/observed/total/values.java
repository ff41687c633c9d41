class Solution {
    record Cell(int row, int column) {}
    enum Colour { RED, BLACK }
    static class Counts { static long seen; }
    static class Lazy { static int never = Integer.parseInt("not a number"); }
    static class Loud extends AbstractList<Integer> {
        int asked;
        public Integer get(int i) { return asked++; }
        public int size() { return asked++; }
        public String toString() { return "" + asked++; }
        public int hashCode() { return asked++; }
    }
    static class Cache extends LinkedHashMap<Integer, Integer> {}

    int total(int[] numbers) {
        long big = 1L << 40; double half = 0.5; char letter = 'a'; boolean yes = true; byte small = -3; float f = 2;
        Integer boxed = 7;
        String text = "对\"拍\n";
        StringBuilder built = new StringBuilder("ab");
        int[][] grid = {{1, 2}, {3, 4}};
        int[] row = grid[1], many = new int[5000];
        List<Object> self = new ArrayList<>();
        self.add(self);
        Map<String, List<Integer>> groups = new HashMap<>(Map.of("a", List.of(1)));
        Set<Integer> set = new TreeSet<>(List.of(2, 1));
        PriorityQueue<Integer> heap = new PriorityQueue<>(set);
        Cell cell = new Cell(1, yes ? 2 : 3);
        Pair<Integer, Colour> pair = new Pair<>(cell.row(), Colour.RED);
        Loud loud = new Loud();
        Cache cache = new Cache();
        cache.put(1, 2);
        Scanner scanner = new Scanner("1");
        BigInteger huge = BigInteger.TEN.pow(20);
        List<Object> stale = self.subList(0, 1);
        self.add(null);
        Counts.seen = 4;
        int a = 0; // step 1: big = 1099511627776; half = 0.5; letter = 'a'; yes = true; small = -3; f = 2.0; boxed = 7
        a++; // step 1: text = "对\"拍\n"; built = "ab"; grid = [[1,2],[3,4]]; row is grid.1; many = [100 of 5000]
        a++; // step 1: self = [cycle,null]; groups = {"a":[1]}; set = {1,2}; heap = [1,2]; cell = {row=1,column=2}
        a++; // step 1: pair = {key=1,value=RED}; loud = {asked=0}; cache = {1:2}; scanner = <Scanner>
        return a; // step 1: huge = 100000000000000000000; stale = <SubList>; @globals = seen; seen = 4
    }
}
