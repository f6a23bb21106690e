import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Reads a solution's arguments and prints its result. A type is a code: "[" for
 * an array or "<" for a List, and last a letter for what they hold. Lambdas and
 * string concatenation are kept off the usual path, as they slow the JVM's start.
 */
abstract class ChalkboardValues {
    private static final int MAX_NODES = 1_000_000;

    private char[] in;
    private int at;
    private String refusal;
    final StringBuilder out = new StringBuilder();

    /** Calls the solution. */
    abstract void run() throws Throwable;

    /** The class of the nodes of a list ('L') or a tree ('T'). */
    abstract Class<?> nodeClass(char kind);

    abstract Object newNode(char kind, int value);

    /** Makes child the next node of a list, or the left (0) or right (1) one of a tree. */
    abstract void link(Object parent, int side, Object child);

    /** Adds a node's links to the queue, and returns its value. */
    abstract long visit(Object node, List<Object> queue);

    final void start() throws Throwable {
        PrintStream answer = System.out;
        System.setOut(System.err);
        load();
        try {
            run();
        } catch (IllegalStateException failure) {
            if (refusal == null) {
                throw failure;
            }
            out.setLength(0);
            out.append('!').append(refusal);
        }
        byte[] bytes = out.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        answer.write(bytes, 0, bytes.length);
        answer.flush();
    }

    private void load() throws IOException {
        in = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).concat("\n").toCharArray();
    }

    /** Skips separators and returns the next character. */
    private char peek() {
        while (in[at] <= ' ' || in[at] == ',') {
            at++;
        }
        return in[at];
    }

    final void open() {
        peek();
        at++;
    }

    /** Reports whether the array goes on, and otherwise steps out of it. */
    final boolean more() {
        if (peek() != ']') {
            return true;
        }
        at++;
        return false;
    }

    private String token() {
        peek();
        int start = at;
        while (in[at] > ' ' && in[at] != ',' && in[at] != ']') {
            at++;
        }
        return new String(in, start, at - start);
    }

    private long readLong() {
        long sign = peek() == '-' ? -1 : 1;
        long n = 0;
        for (at += sign < 0 ? 1 : 0; in[at] >= '0' && in[at] <= '9'; at++) {
            n = n * 10 + (in[at] - '0');
        }
        return sign * n;
    }

    private String readString() {
        open();
        int start = at;
        int end = at;
        for (char c = in[at++]; c != '"'; c = in[at++]) {
            if (c == '\\') {
                c = in[at++];
                if (c == 'u') {
                    c = (char) Integer.parseInt(new String(in, at, 4), 16);
                    at += 4;
                } else if (c >= 'a') {
                    c = "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
                }
            }
            in[end++] = c;
        }
        return new String(in, start, end - start);
    }

    final Object read(String type) {
        return read(type, 0);
    }

    private Object read(String type, int level) {
        char kind = type.charAt(level);
        switch (kind) {
            case 'i': return (int) readLong();
            case 'l': return readLong();
            case 'd': return Double.valueOf(token());
            case 'b': return token().equals("true");
            case 'c': return readString().charAt(0);
            case 's': return readString();
            case 'L': case 'T': return readNodes(kind);
            default: break;
        }
        if (kind == '[' && type.charAt(level + 1) == 'i') {
            return readInts();
        }
        List<Object> items = new ArrayList<>();
        for (open(); more(); ) {
            items.add(read(type, level + 1));
        }
        if (kind == '<') {
            return items;
        }
        Object array = Array.newInstance(classOf(type, level + 1), items.size());
        if (array instanceof Object[]) {
            return items.toArray((Object[]) array);
        }
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private int[] readInts() {
        open();
        int count = peek() == ']' ? 0 : 1;
        for (int i = at; in[i] != ']'; i++) {
            count += in[i] == ',' ? 1 : 0;
        }
        int[] items = new int[count];
        for (int i = 0; more(); i++) {
            items[i] = (int) readLong();
        }
        return items;
    }

    private Class<?> classOf(String type, int level) {
        switch (type.charAt(level)) {
            case 'i': return int.class;
            case 'l': return long.class;
            case 'd': return double.class;
            case 'b': return boolean.class;
            case 'c': return char.class;
            case 's': return String.class;
            case '<': return List.class;
            case '[': return Array.newInstance(classOf(type, level + 1), 0).getClass();
            default: return nodeClass(type.charAt(level));
        }
    }

    private Object readNodes(char kind) {
        int links = kind == 'L' ? 1 : 2;
        List<Object> nodes = new ArrayList<>();
        open();
        for (int slot = -1; more(); slot++) {
            if (peek() == 'n') {
                token();
                continue;
            }
            Object node = newNode(kind, (int) readLong());
            if (slot >= 0) {
                link(nodes.get(slot / links), slot % links, node);
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    final void closeCycle(Object head, long pos) {
        List<Object> nodes = new ArrayList<>();
        nodes.add(head);
        for (int i = 0; nodes.get(i) != null; i++) {
            visit(nodes.get(i), nodes);
        }
        if (pos >= 0 && pos < nodes.size() - 1) {
            link(nodes.get(nodes.size() - 2), 0, nodes.get((int) pos));
        }
    }

    final void write(String type, Object value) {
        write(type, 0, value);
    }

    private void write(String type, int level, Object value) {
        char kind = type.charAt(level);
        boolean whole = value instanceof Integer || value instanceof Long;
        boolean many = kind == '[' || kind == '<';
        if ((kind == 'i' || kind == 'l') && whole) {
            out.append(((Number) value).longValue());
        } else if (kind == 'd' && value instanceof Number) {
            out.append(((Number) value).doubleValue());
        } else if (kind == 'b' && value instanceof Boolean) {
            out.append(value);
        } else if (kind == 'c' && value instanceof Character || kind == 's' && value instanceof String) {
            writeString(value.toString());
        } else if ((kind == 'L' || kind == 'T') && (value == null || nodeClass(kind).isInstance(value))) {
            writeNodes(value, kind == 'L' ? "linked list" : "tree");
        } else if (many && value != null && (value instanceof Collection || value.getClass().isArray())) {
            writeItems(type, level + 1, value instanceof Collection ? ((Collection<?>) value).toArray() : value);
        } else {
            String[] nouns = {"an integer", "an integer", "a number", "a boolean", "a character", "a string",
                "a ListNode", "a TreeNode", "an array", "a List"};
            String found = value == null ? "nothing (null)" : "a value of type " + value.getClass().getSimpleName();
            throw refuse("The result " + (level == 0 ? "is " : "holds ") + found + " where "
                + nouns["ildbcsLT[<".indexOf(kind)] + " is expected.");
        }
    }

    private void writeItems(String type, int level, Object array) {
        out.append('[');
        for (int i = 0, count = Array.getLength(array); i < count; i++) {
            if (i > 0) {
                out.append(',');
            }
            write(type, level, array instanceof int[] ? ((int[]) array)[i]
                : array instanceof Object[] ? ((Object[]) array)[i] : Array.get(array, i));
        }
        out.append(']');
    }

    private void writeString(String text) {
        out.append('"');
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                out.append('\\').append('u').append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        out.append('"');
    }

    private void writeNodes(Object first, String noun) {
        List<Object> queue = new ArrayList<>();
        queue.add(first);
        int end = out.append('[').length();
        for (int i = 0, count = 0; i < queue.size(); i++) {
            if (queue.get(i) == null) {
                out.append("null");
            } else if (++count > MAX_NODES) {
                throw refuse("The result is a " + noun + " that has a cycle, or over a million nodes.");
            } else {
                end = out.append(visit(queue.get(i), queue)).length();
            }
            out.append(',');
        }
        out.setLength(end);
        out.append(']');
    }

    private RuntimeException refuse(String why) {
        refusal = why;
        return new IllegalStateException(why);
    }
}
