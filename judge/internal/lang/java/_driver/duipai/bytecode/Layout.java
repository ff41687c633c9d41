package duipai.bytecode;

import java.nio.ByteBuffer;
import java.util.Map;

/** Writes a method's Code attribute with its inserts, and moves every offset to match. */
final class Layout {
    private static final int MAX_CODE_BYTES = 65535;
    // The kinds of frame and of type in a StackMapTable.
    private static final int ONE_ITEM = 64, ONE_ITEM_EXTENDED = 247, SAME_EXTENDED = 251, FULL = 255;
    private static final int OBJECT = 7, UNINITIALISED = 8;

    private final Code method;
    private final Pool pool;
    private final int end;
    /** By pc: where what is inserted before an instruction starts, and where the instruction itself does. */
    private final int[] labels, places;
    private boolean jumpsTooFar;

    Layout(Code method) {
        this.method = method;
        pool = method.owner.pool;
        end = method.code.limit();
        labels = new int[end + 1];
        places = new int[end + 1];
    }

    /** Returns null if the method would outgrow what a class file can hold. */
    byte[] toBytes() {
        instructions(); // The first pass finds the labels, which the jumps of the second need.
        jumpsTooFar = false;
        byte[] code = instructions();
        if (jumpsTooFar || code.length > MAX_CODE_BYTES) {
            return null;
        }
        Bytes out = new Bytes().u2(method.maxStack + Insert.MAX_STACK).u2(method.maxLocals).u4(code.length).all(code);
        writeHandlers(out);
        return out.u2(3)
                .attribute(pool.addText("LineNumberTable"), lines())
                .attribute(pool.addText("LocalVariableTable"), locals())
                .attribute(pool.addText("StackMapTable"), frames())
                .toByteArray();
    }

    private byte[] instructions() {
        Bytes out = new Bytes();
        insert(out, method.after.get(Code.ENTRY));
        for (int pc : method.instructions) {
            labels[pc] = out.size();
            insert(out, method.before.get(pc));
            places[pc] = out.size();
            writeInstruction(out, pc);
            insert(out, method.after.get(pc));
        }
        labels[end] = out.size();
        if (method.onThrow != null) {
            insert(out, method.onThrow);
            out.u1(Op.ATHROW);
        }
        return out.toByteArray();
    }

    private static void insert(Bytes out, Insert insert) {
        if (insert != null) {
            out.all(insert.bytes.toByteArray());
        }
    }

    private void writeInstruction(Bytes out, int pc) {
        int opcode = method.opcode(pc);
        if (Op.isJump(opcode)) {
            int offset = moved(pc, method.code.getShort(pc + 1));
            jumpsTooFar |= offset != (short) offset;
            out.u1(opcode).u2(offset);
        } else if (opcode == Op.GOTO_W) {
            out.u1(opcode).u4(moved(pc, method.code.getInt(pc + 1)));
        } else if (Op.isSwitch(opcode)) {
            writeSwitch(out.u1(opcode), pc);
        } else {
            out.write(method.code.array(), pc, method.next(pc) - pc);
        }
    }

    private void writeSwitch(Bytes out, int pc) {
        out.all(new byte[Op.aligned(places[pc]) - out.size()]);
        boolean isTable = method.opcode(pc) == Op.TABLESWITCH;
        for (int word = 0, at = Op.aligned(pc); at < method.next(pc); word++, at += 4) {
            boolean isOffset = word == 0 || word >= 3 && (isTable || word % 2 == 1);
            out.u4(isOffset ? moved(pc, method.code.getInt(at)) : method.code.getInt(at));
        }
    }

    private int moved(int pc, int offset) {
        return labels[pc + offset] - places[pc];
    }

    private void writeHandlers(Bytes out) {
        ByteBuffer in = method.handlers;
        out.u2(in.limit() / 8 + (method.onThrow == null ? 0 : 1));
        while (in.hasRemaining()) {
            out.u2(labels[in.getChar()]).u2(labels[in.getChar()]).u2(labels[in.getChar()]).u2(in.getChar());
        }
        if (method.onThrow != null) {
            out.u2(labels[method.onThrowFrom]).u2(labels[end]).u2(labels[end]).u2(0);
        }
    }

    private byte[] lines() {
        Bytes out = new Bytes().u2(method.lines.size());
        for (Map.Entry<Integer, Integer> line : method.lines.entrySet()) {
            out.u2(labels[line.getKey()]).u2(line.getValue());
        }
        return out.toByteArray();
    }

    /** The JVM names variables from these when one is null. */
    private byte[] locals() {
        Bytes out = new Bytes().u2(method.locals.size());
        for (Code.Local local : method.locals) {
            out.u2(labels[local.start()]).u2(labels[local.end()] - labels[local.start()]);
            out.u2(pool.addText(local.name())).u2(pool.addText(local.descriptor())).u2(local.slot());
        }
        return out.toByteArray();
    }

    /** Each frame is written in its extended form, which holds any offset. */
    private byte[] frames() {
        ByteBuffer in = method.frames;
        int count = in.getChar();
        Bytes out = new Bytes().u2(count + (method.onThrow == null ? 0 : 1));
        int pc = -1;
        int previous = -1;
        for (int i = 0; i < count; i++) {
            int kind = in.get() & 0xff;
            if (kind < ONE_ITEM_EXTENDED) {
                pc += 1 + kind % ONE_ITEM;
                kind = kind < ONE_ITEM ? SAME_EXTENDED : ONE_ITEM_EXTENDED;
            } else {
                pc += 1 + in.getChar();
            }
            out.u1(kind).u2(labels[pc] - previous - 1);
            previous = labels[pc];
            copyFrame(in, out, kind);
        }
        if (method.onThrow != null) {
            out.u1(FULL).u2(labels[end] - previous - 1).u2(0).u2(1).u1(OBJECT).u2(pool.addClass("java/lang/Throwable"));
        }
        return out.toByteArray();
    }

    private void copyFrame(ByteBuffer in, Bytes out, int kind) {
        if (kind != FULL) {
            copyTypes(in, out, kind == ONE_ITEM_EXTENDED ? 1 : kind - SAME_EXTENDED);
            return;
        }
        int locals = in.getChar();
        copyTypes(in, out.u2(locals), locals);
        int operands = in.getChar();
        copyTypes(in, out.u2(operands), operands);
    }

    private void copyTypes(ByteBuffer in, Bytes out, int count) {
        for (int i = 0; i < count; i++) {
            int tag = in.get();
            out.u1(tag);
            if (tag == OBJECT) {
                out.u2(in.getChar());
            } else if (tag == UNINITIALISED) {
                out.u2(places[in.getChar()]);
            }
        }
    }
}
