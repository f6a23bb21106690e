import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Parity {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        System.out.println(n % 2 == 0);
    }
}
