package duipai;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** Runs whichever source is chosen for each case. Arguments: the program, and the choice's file. */
final class Lineup {
    private static final String DESCRIPTORS = "/proc/self/fd/";

    private final Program program;
    /** It is null for whole programs. */
    private final List<Call> calls;
    /** This is the original's, which a source has within its own package. */
    private final String className;
    private final Properties properties = System.getProperties();
    private final Locale locale = Locale.getDefault();
    private final RandomAccessFile replies = new RandomAccessFile(DESCRIPTORS + 4, "rw");

    private Lineup(Program program) throws IOException, ClassNotFoundException {
        this.program = program;
        Map<String, byte[]> classes = new TreeMap<>();
        for (Map.Entry<String, byte[]> entry : program.classes().entrySet()) {
            if (!entry.getKey().contains(".")) {
                classes.put(entry.getKey(), entry.getValue());
            }
        }
        Program original = new Program(program.signature(), classes);
        calls = program.signature().isEmpty() ? null : Call.parse(program.signature());
        className = calls == null ? HostedMain.find(original) : Entry.find(original, calls);
    }

    public static void main(String[] args) throws IOException, ClassNotFoundException, InterruptedException {
        Lineup lineup = new Lineup(Program.load(args[0]));
        try (InputStream nextCase = new FileInputStream(DESCRIPTORS + 5);
                OutputStream notices = new FileOutputStream(DESCRIPTORS + 6, true)) {
            notices.write(0);
            while (nextCase.read() >= 0) {
                ByteBuffer choice = ByteBuffer.wrap(read(args[1])).order(ByteOrder.LITTLE_ENDIAN);
                boolean spent = lineup.answer(choice.getInt(), 1000L * choice.getInt());
                notices.write(spent ? 1 : 0);
            }
        }
    }

    private static byte[] read(String path) throws IOException {
        try (InputStream file = new FileInputStream(path)) {
            return file.readAllBytes();
        }
    }

    /** Returns whether this JVM must be replaced. */
    private boolean answer(int source, long limitNanos)
            throws IOException, ClassNotFoundException, InterruptedException {
        String name = "source" + source + "." + className;
        if (!program.classes().containsKey(name)) {
            reply(Case.text('S', ""));
            return false;
        }
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        Guard.reset(limitNanos);

        Loader loader = new Loader(program);
        int threads = Thread.activeCount();
        byte[] input = read(DESCRIPTORS + 3);
        if (calls == null) {
            runWhole(loader.loadClass(name), input);
        } else {
            runFunction(loader, name, input);
        }
        if (Guard.late) {
            reply(Case.text('T', ""));
        }
        boolean closedStreams = !FileDescriptor.in.valid() || !FileDescriptor.out.valid();
        return closedStreams || loader.leftTraces || Thread.activeCount() > threads;
    }

    private void runFunction(Loader loader, String name, byte[] input)
            throws IOException, ClassNotFoundException, InterruptedException {
        try {
            new Entry(loader.loadClass(name), calls);
        } catch (Refusal misfit) {
            reply(Case.text('S', ""));
            return;
        }
        Case running = new Case(loader, name, calls, input);
        running.start();
        running.join();
        reply(running.reply);
    }

    private void runWhole(Class<?> type, byte[] input) throws IOException, InterruptedException {
        reply(Case.text('A', ""));
        if (!HostedMain.run(type, input)) {
            reply(Case.text('E', ""));
        }
    }

    /** Replaces whatever has been replied so far. */
    private void reply(ByteBuffer reply) throws IOException {
        replies.setLength(0);
        replies.seek(0);
        replies.write(reply.array(), 0, reply.limit());
    }
}
