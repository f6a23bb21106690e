import java.io.File;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** kotlinc, kept loaded. */
public final class ChalkboardCompiler extends ChalkboardJobs {
    private Class<?> compiler;

    public static void main(String[] args) throws Exception {
        System.setProperty("kotlin.environment.keepalive", "true"); // the libraries are then read once
        System.setProperty("kotlin.colors.enabled", "false");
        new ChalkboardCompiler().serve();
    }

    @Override
    int compile(List<String> command, PrintStream said) throws Exception {
        int at = command.indexOf("-cp");
        if (compiler == null) {
            URL[] jar = {new File(command.get(at + 1)).toURI().toURL()};
            compiler = new URLClassLoader(jar, ClassLoader.getPlatformClassLoader()).loadClass(command.get(at + 2));
            Thread.currentThread().setContextClassLoader(compiler.getClassLoader());
        }
        String[] args = command.subList(at + 3, command.size()).toArray(new String[0]);
        Object exit = compiler.getMethod("exec", PrintStream.class, String[].class).invoke(compiler.getConstructor().newInstance(), said, args);
        return (int) exit.getClass().getMethod("getCode").invoke(exit);
    }
}
