public class Main {
    public static void main(String[] args) throws InterruptedException {
        Thread worker = new Thread(() -> {
            while (true) {} // spins
        });
        worker.start();
        worker.join();
    }
}
