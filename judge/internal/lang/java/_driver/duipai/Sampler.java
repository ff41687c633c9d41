package duipai;

import java.util.StringJoiner;

/**
 * Reports which lines are running. A timer asks, and the solution's thread answers at its next poll. Looking at the
 * thread from outside would show only the JVM's safepoints, so that is done only while it is inside a library.
 */
public final class Sampler extends Thread {
    private static final int PERIOD_MILLIS = 4;
    private static final int MAX_FRAMES = 16;
    private static final int MAX_THREADS = 64;
    /** The solution's main file, whose first poll starts the timer. */
    private static final String FILE = new Throwable().getStackTrace()[1].getFileName();

    private static volatile boolean due;

    static {
        Sampler timer = new Sampler();
        timer.setDaemon(true);
        timer.start();
    }

    private Sampler() {}

    public static void poll() {
        if (due) {
            due = false;
            report(new Throwable().getStackTrace());
        }
    }

    @Override
    public void run() {
        while (true) {
            try {
                sleep(PERIOD_MILLIS);
            } catch (InterruptedException stopped) {
                return;
            }
            if (due) {
                reportRunningThreads();
            }
            due = true;
        }
    }

    private static void reportRunningThreads() {
        Thread[] threads = new Thread[MAX_THREADS];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i] != currentThread() && threads[i].getState() == State.RUNNABLE) {
                report(threads[i].getStackTrace());
            }
        }
    }

    private static void report(StackTraceElement[] frames) {
        StringJoiner lines = new StringJoiner(",", "{\"lines\":[", "]}");
        int count = 0;
        for (int i = 0; i < frames.length && count < MAX_FRAMES; i++) {
            if (FILE.equals(frames[i].getFileName()) && frames[i].getLineNumber() > 0) {
                lines.add(Integer.toString(frames[i].getLineNumber()));
                count++;
            }
        }
        if (count > 0) {
            Observations.write(lines.toString());
        }
    }
}
