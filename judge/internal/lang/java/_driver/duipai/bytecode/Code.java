package duipai.bytecode;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A method's code, and what is to be inserted in it. A pc is the offset of an instruction in the original. */
public final class Code {
    /** The pc before the first instruction. What is put after it runs once, as no jump leads there. */
    public static final int ENTRY = -1;

    /** A variable, with a range in which it has a value. */
    public record Local(int start, int end, String name, String descriptor, int slot) {}

    public final ClassFile owner;
    public final String name;
    /** The descriptor of what it returns. */
    public final String result;
    public final boolean isSynthetic;
    /** The line of each instruction that starts one. */
    public final NavigableMap<Integer, Integer> lines = new TreeMap<>();
    public final List<Local> locals = new ArrayList<>();
    public final List<Integer> instructions = new ArrayList<>();

    final int fileStart, fileEnd, maxStack, maxLocals;
    final ByteBuffer code, handlers, frames;
    final Map<Integer, Insert> before = new HashMap<>(), after = new HashMap<>();
    Insert onThrow;
    int onThrowFrom;

    Code(ClassFile owner, boolean isSynthetic, String name, String descriptor, ByteBuffer in) {
        this.owner = owner;
        this.name = name;
        result = descriptor.substring(descriptor.indexOf(')') + 1);
        this.isSynthetic = isSynthetic;
        fileStart = in.position();
        fileEnd = in.limit();
        maxStack = in.getChar();
        maxLocals = in.getChar();
        code = ByteBuffer.wrap(Bytes.take(in, in.getInt()));
        handlers = ByteBuffer.wrap(Bytes.take(in, 8 * in.getChar()));
        Map<String, ByteBuffer> attributes = owner.readAttributes(in);
        frames = attributes.getOrDefault("StackMapTable", emptyTable());
        readLines(attributes.getOrDefault("LineNumberTable", emptyTable()));
        readLocals(attributes.getOrDefault("LocalVariableTable", emptyTable()));
        for (int pc = 0; pc < code.limit(); pc = next(pc)) {
            instructions.add(pc);
        }
    }

    private static ByteBuffer emptyTable() {
        return ByteBuffer.allocate(2);
    }

    private void readLines(ByteBuffer table) {
        for (int left = table.getChar(); left > 0; left--) {
            lines.put((int) table.getChar(), (int) table.getChar());
        }
    }

    private void readLocals(ByteBuffer table) {
        for (int left = table.getChar(); left > 0; left--) {
            int start = table.getChar();
            int end = start + table.getChar();
            String variable = owner.pool.text(table.getChar());
            locals.add(new Local(start, end, variable, owner.pool.text(table.getChar()), table.getChar()));
        }
    }

    int opcode(int pc) {
        return code.get(pc) & 0xff;
    }

    public int next(int pc) {
        if (pc == ENTRY) {
            return 0;
        }
        int operands = Op.aligned(pc);
        return switch (opcode(pc)) {
            case Op.TABLESWITCH -> operands + 12 + 4 * (code.getInt(operands + 8) - code.getInt(operands + 4) + 1);
            case Op.LOOKUPSWITCH -> operands + 8 + 8 * code.getInt(operands + 4);
            case Op.WIDE -> pc + (opcode(pc + 1) == Op.IINC ? 6 : 4);
            default -> pc + Op.fixedLength(opcode(pc));
        };
    }

    public int lineAt(int pc) {
        Map.Entry<Integer, Integer> entry = lines.floorEntry(pc);
        return entry == null ? 0 : entry.getValue();
    }

    /** Returns where an instruction may jump back to, or -1. */
    public int loopStart(int pc) {
        int offset = Op.isJump(opcode(pc)) ? code.getShort(pc + 1) : 1;
        return offset <= 0 ? pc + offset : -1;
    }

    /** Returns the pc after the last test that leaves a loop, given the loop's jump back, or -1. */
    public int afterLoopTest(int jumpBack) {
        int start = loopStart(jumpBack), found = -1;
        for (int pc = start; pc >= 0 && pc < jumpBack; pc = next(pc)) {
            int target = Op.isJump(opcode(pc)) && !isGoto(pc) ? pc + code.getShort(pc + 1) : pc;
            if (target < start || target > jumpBack) {
                found = next(pc);
            }
        }
        return found;
    }

    public boolean isGoto(int pc) {
        return opcode(pc) == Op.GOTO;
    }

    public boolean isReturn(int pc) {
        return opcode(pc) >= Op.IRETURN && opcode(pc) <= Op.RETURN;
    }

    /** Whether an instruction calls a method or makes an array. */
    public boolean mayTakeLong(int pc) {
        int opcode = opcode(pc);
        return opcode >= Op.INVOKEVIRTUAL && opcode <= Op.INVOKEDYNAMIC
                || opcode == Op.NEWARRAY || opcode == Op.ANEWARRAY || opcode == Op.MULTIANEWARRAY;
    }

    /** Returns the constant of another class whose static field an instruction sets, or 0. */
    public int otherClassSetAt(int pc) {
        int type = opcode(pc) == Op.PUTSTATIC ? owner.pool.first(code.getChar(pc + 1)) : 0;
        return type == owner.self ? 0 : type;
    }

    /** Returns the pc after which this can be used: that of a constructor's call to another, or else ENTRY. */
    public int opening() {
        if (!name.equals("<init>")) {
            return ENTRY;
        }
        int unconstructed = 1;
        for (int pc : instructions) {
            if (opcode(pc) == Op.NEW) {
                unconstructed++;
            } else if (opcode(pc) == Op.INVOKESPECIAL && owner.pool.memberName(code.getChar(pc + 1)).equals(name)) {
                unconstructed--;
            }
            if (unconstructed == 0) {
                return pc;
            }
        }
        throw new IllegalStateException(name);
    }

    /** What is put here runs however the instruction is reached. */
    public Insert before(int pc) {
        before.putIfAbsent(pc, new Insert(owner));
        return before.get(pc);
    }

    /** What is put here belongs to the instruction's line. The instruction must be no jump. */
    public Insert after(int pc) {
        after.putIfAbsent(pc, new Insert(owner));
        return after.get(pc);
    }

    /** What is put here runs as an exception leaves the method, from an instruction at the given pc or later. */
    public Insert onThrow(int from) {
        onThrowFrom = from;
        onThrow = new Insert(owner);
        return onThrow;
    }
}
