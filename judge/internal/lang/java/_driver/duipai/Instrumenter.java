package duipai;

import duipai.bytecode.ClassFile;
import duipai.bytecode.Code;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/**
 * Compiles a solution, and puts probes in the classes of its main file. Arguments: the instrument, that file,
 * and the class that compiles, with its own arguments.
 */
final class Instrumenter {
    private final String instrument;
    private final String fileName;
    private final Probes probes;

    private Instrumenter(String instrument, Path source) throws IOException {
        this.instrument = instrument;
        fileName = source.getFileName().toString();
        probes = new Probes(new String(Files.readAllBytes(source), StandardCharsets.UTF_8).split("\n"));
    }

    public static void main(String[] args) throws IOException, URISyntaxException {
        Instrumenter instrumenter = new Instrumenter(args[0], Path.of(args[1]));
        String[] theirs = Arrays.copyOfRange(args, 3, args.length);
        if (args[2].equals(WholeCompiler.class.getName())) {
            WholeCompiler.main(theirs);
            instrumenter.rewriteFolder(new File(theirs[0]));
        } else {
            Compiler.main(theirs);
            instrumenter.rewriteProgram(theirs[2]);
        }
    }

    private void rewriteProgram(String path) throws IOException {
        Program program = Program.load(path);
        for (Map.Entry<String, byte[]> entry : program.classes().entrySet()) {
            entry.setValue(rewrite(entry.getValue()));
        }
        program.save(path);
    }

    private void rewriteFolder(File folder) throws IOException {
        for (File file : folder.listFiles()) {
            if (file.isDirectory()) {
                rewriteFolder(file);
            } else if (file.getName().endsWith(".class")) {
                Files.write(file.toPath(), rewrite(Files.readAllBytes(file.toPath())));
            }
        }
    }

    private byte[] rewrite(byte[] bytes) {
        ClassFile type = new ClassFile(bytes);
        if (!type.sourceFile().equals(fileName)) {
            return bytes;
        }
        for (Code method : type.methods()) {
            if (probes.isGenerated(method)) {
                continue;
            }
            switch (instrument) {
                case "covered" -> probes.cover(method);
                case "sampled" -> probes.sample(method);
                case "traced" -> probes.trace(method);
                default -> throw new IllegalArgumentException(instrument);
            }
        }
        return type.toBytes();
    }
}
