import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Runs a screened program once for each input, in a new class loader. See server.go. */
public final class ChalkboardServer {
    private static final int PASSED = 0;
    private static final int MISSED = 1;
    /** Far less than a cold run has. */
    private static final long STACK = 16 << 20;
    /** In this time no thread can touch enough of its stack to matter. */
    private static final long BRIEF_MICROS = 5_000;
    private static final File STATUS = new File("/proc/self/status");
    /** macOS does not, so there a case that needs the figure runs cold. */
    private static final boolean TELLS_PEAK = STATUS.exists();

    private static final DataInputStream REQUESTS =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private static final DataOutputStream REPLIES =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable failure) {
            current.end(false);
        }
    };

    private static String mainClass;
    private static long maxOutput;
    private static volatile Case current;

    public static void main(String[] args) throws Exception {
        String[] settings = readText().split(" ");
        long budget = Long.parseLong(settings[0]);
        maxOutput = Long.parseLong(settings[1]);
        long maxMemory = Long.parseLong(settings[2]);
        mainClass = readText();
        boolean threaded = !readText().isEmpty();
        for (int left = Integer.parseInt(settings[3]) - 2; left > 0; left -= 2) {
            CLASSES.put(readText(), read());
        }
        reply(PASSED, 0, 0, new byte[0]);
        while (true) {
            byte[] input = read();
            current = new Case();
            long start = System.nanoTime();
            current.runOn(input);
            long wall = (System.nanoTime() - start) / 1000;
            // The JVM forgets the CPU time of a thread that has ended.
            long cpu = threaded || current.nanos <= 0 ? wall : current.nanos / 1000;
            // The heap is bounded, but the program chooses the stacks of its own threads.
            boolean unbounded = threaded && wall > BRIEF_MICROS;
            if (unbounded && TELLS_PEAK && peakMemory() > maxMemory) {
                return;
            }
            boolean passed = current.clean && cpu <= budget && (TELLS_PEAK || !unbounded);
            reply(passed ? PASSED : MISSED, cpu, wall, passed ? current.output.toByteArray() : new byte[0]);
        }
    }

    /** Stands in for System.exit. What the program does while it unwinds is ignored. */
    public static void exit(int code) {
        current.end(code == 0);
        throw new Error();
    }

    private static byte[] read() throws IOException {
        byte[] data = new byte[REQUESTS.readInt()];
        REQUESTS.readFully(data);
        return data;
    }

    private static String readText() throws IOException {
        return new String(read(), StandardCharsets.UTF_8);
    }

    private static void reply(int status, long cpu, long wall, byte[] output) throws IOException {
        REPLIES.writeInt(status);
        REPLIES.writeInt((int) cpu);
        REPLIES.writeInt((int) wall);
        REPLIES.writeInt(output.length);
        REPLIES.write(output);
        REPLIES.flush();
    }

    private static long peakMemory() throws IOException {
        try (FileInputStream file = new FileInputStream(STATUS)) {
            String status = new String(file.readAllBytes(), StandardCharsets.UTF_8);
            int at = status.indexOf("VmHWM:") + "VmHWM:".length();
            return 1024 * Long.parseLong(status.substring(at, status.indexOf("kB", at)).trim());
        }
    }

    /** One run of the program, and the stream behind its System.out. */
    private static final class Case extends OutputStream implements Runnable {
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        private final Buffer buffer = new Buffer(this);
        private boolean ended;
        boolean clean;
        long nanos;

        void runOn(byte[] input) throws InterruptedException {
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
            System.setOut(new PrintStream(buffer, true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8));
            Thread[] alive = {new Thread(THREADS, this, "main", STACK)};
            alive[0].start();
            do {
                alive[0].join();
            } while (THREADS.enumerate(alive) > 0);
            end(true);
        }

        @Override
        public void run() {
            try {
                Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
                if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class
                        || !main.getDeclaringClass().getName().equals(mainClass)) {
                    throw new NoSuchMethodException();
                }
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException failure) {
                end(false);
            }
            nanos = CLOCK.getCurrentThreadCpuTime();
        }

        /** The first ending counts. Whether a cold run loses unflushed bytes depends on the JDK. */
        synchronized void end(boolean well) {
            if (!ended) {
                ended = true;
                clean = well && buffer.isEmpty();
            }
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] data, int from, int length) {
            if (output.size() + (long) length > maxOutput) {
                end(false);
            } else if (!ended) {
                output.write(data, from, length);
            }
        }
    }

    private static final class Buffer extends BufferedOutputStream {
        Buffer(OutputStream to) {
            super(to);
        }

        boolean isEmpty() {
            return count == 0;
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = CLASSES.get(name);
            // Any other is this class, or one of a library that the screening allowed.
            return code == null ? Class.forName(name) : defineClass(name, code, 0, code.length);
        }
    }
}
