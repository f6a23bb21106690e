import java.io.PrintStream;
import java.util.List;
import java.util.spi.ToolProvider;

/** javac, kept loaded. */
public final class ChalkboardCompiler extends ChalkboardJobs {
    public static void main(String[] args) throws Exception {
        System.setProperty("java.class.path", "."); // javac would find this class there
        new ChalkboardCompiler().serve();
    }

    @Override
    int compile(List<String> command, PrintStream said) {
        String[] args = command.stream().skip(1).filter(word -> !word.startsWith("-J")).toArray(String[]::new);
        return ToolProvider.findFirst("javac").orElseThrow().run(said, said, args);
    }
}
