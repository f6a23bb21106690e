import java.util.*;

public class Main {
    public static void main(String[] args) {
        String act = new Scanner(System.in).next();
        List<byte[]> kept = new ArrayList<>();
        if (act.equals("RE")) kept.get(1);
        while (act.equals("TLE")) {}
        while (act.equals("MLE") && kept.size() < 1024) kept.add(new byte[1 << 20]);
        while (act.equals("OLE")) System.out.println("x".repeat(999));
        System.out.println(act);
    }
}
