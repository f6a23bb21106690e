import java.io.FileInputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Runs the class that it is given on input.txt, since a debugger keeps stdin for itself. */
public class ChalkboardCase {
    public static void main(String[] args) throws Throwable {
        System.setIn(new FileInputStream("input.txt"));
        Method main = Class.forName(args[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }
}
