import java.util.ArrayList;
import java.util.List;

/**
 * The links of each kind of node, in a class that is named for them. Kotlin lets code take a field of
 * Java's as nullable or not, and solutions from LeetCode count on that: they write head.next.next.
 */
public final class ChalkboardNodes {
    public static class Next<T> {
        public T next;
    }

    public static class NextRandom<T> extends Next<T> {
        public T random;
    }

    public static class LeftRight<T> {
        public T left;
        public T right;
    }

    public static class LeftRightNext<T> extends LeftRight<T> {
        public T next;
    }

    public static class Neighbors<T> {
        public ArrayList<T> neighbors = new ArrayList<>();
    }

    public static class Children<T> {
        public List<T> children = new ArrayList<>();
    }
}
