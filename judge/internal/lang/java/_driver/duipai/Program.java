package duipai;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** A solution's classes by name, and the signature that they must implement, in one file. */
record Program(String signature, Map<String, byte[]> classes) {
    static final String FILE = "Solution.java";

    void save(String path) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new FileOutputStream(path)))) {
            out.writeUTF(signature);
            out.writeInt(classes.size());
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
    }

    static Program load(String path) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(path)))) {
            Program program = new Program(in.readUTF(), new TreeMap<>());
            for (int left = in.readInt(); left > 0; left--) {
                program.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            }
            return program;
        }
    }
}
