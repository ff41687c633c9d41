public class main {
    public static void main(String[] args) {
        System.out.println(Mine.total(new int[3]));
    }
}
