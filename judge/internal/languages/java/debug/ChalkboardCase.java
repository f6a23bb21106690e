import java.io.FileInputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;

/** Runs the class that it is given on input.txt, since a launch.json cannot redirect stdin. */
public class ChalkboardCase {
    public static void main(String[] args) throws Throwable {
        System.setIn(new FileInputStream("input.txt"));
        Method main = Class.forName(args[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        MethodHandles.lookup().unreflect(main).invoke(new String[0]);
    }
}
