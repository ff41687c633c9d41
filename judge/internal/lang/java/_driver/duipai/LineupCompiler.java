package duipai;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles those of a folder's sources that have no error. Argument: the program to write. */
final class LineupCompiler {
    private LineupCompiler() {}

    public static void main(String[] args) throws IOException {
        String signature = "";
        List<JavaFileObject> sources = new ArrayList<>();
        for (File file : new File(".").listFiles()) {
            String text = Files.readString(file.toPath());
            if (file.getName().equals("signature")) {
                signature = text;
            } else {
                sources.add(new Compiler.Source(text));
            }
        }
        List<String> options = new ArrayList<>(Compiler.OPTIONS);
        options.addAll(List.of("-Xmaxerrs", "1000000", "-XDrawDiagnostics"));
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        Compiler files = new Compiler(javac.getStandardFileManager(null, null, null));
        List<JavaFileObject> faulty = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                faulty.add(diagnostic.getSource());
            }
        };
        // javac writes no more classes after an error, so the others are compiled again.
        while (!javac.getTask(null, files, listener, options, null, sources).call()) {
            if (!sources.removeAll(faulty) || sources.isEmpty()) {
                System.exit(1);
            }
            files.classes.clear();
        }
        new Program(signature, files.classes).save(args[0]);
    }
}
