package duipai;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/** Runs a whole program of a lineup, in a JVM that goes on after it. */
final class HostedMain extends ThreadGroup {
    private static final HostedMain THREADS = new HostedMain();

    private volatile boolean failed;

    private HostedMain() {
        super("main");
    }

    /** Returns the name of the class with main, of which a lineup's program has only one. */
    static String find(Program program) throws ClassNotFoundException {
        Loader loader = new Loader(program);
        for (String name : program.classes().keySet()) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("main")) {
                    return name;
                }
            }
        }
        throw new ClassNotFoundException("main");
    }

    /** Returns whether the program has ended well, with all its threads. */
    static boolean run(Class<?> type, byte[] input) throws InterruptedException {
        BufferedOutputStream buffered = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        PrintStream out = new PrintStream(buffered, false, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        System.setOut(out);
        System.setIn(new ByteArrayInputStream(input));
        THREADS.failed = false;
        new Thread(THREADS, () -> THREADS.callMain(type), "main").start();
        THREADS.joinAll();
        out.flush();
        return Guard.status == null ? !THREADS.failed : Guard.status == 0;
    }

    private void callMain(Class<?> type) {
        try {
            Method main = type.getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException thrown) {
            failed = true;
        }
    }

    private void joinAll() throws InterruptedException {
        for (boolean joined = true; joined; ) {
            joined = false;
            Thread[] threads = new Thread[activeCount() + 1];
            enumerate(threads);
            for (Thread thread : threads) {
                if (thread != null && !thread.isDaemon()) {
                    thread.join();
                    joined = true;
                }
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        failed = true;
    }
}
