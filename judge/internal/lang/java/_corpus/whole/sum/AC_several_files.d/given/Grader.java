public class Grader {
    public static void main(String[] args) throws Exception {
        System.out.println(Solver.total(new String(System.in.readAllBytes()).trim()));
    }
}
