import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Serves the judge's requests to compile. See resident.go. */
abstract class ChalkboardJobs {
    /** Does what the command would, and returns its exit code. */
    abstract int compile(List<String> command, PrintStream said) throws Exception;

    final void serve() throws Exception {
        DataInputStream requests = new DataInputStream(System.in);
        DataOutputStream replies = new DataOutputStream(System.out);
        System.setOut(System.err);
        while (true) {
            String command = new String(requests.readNBytes(requests.readInt()), StandardCharsets.UTF_8);
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            replies.writeInt(compile(Arrays.asList(command.split("\0")), new PrintStream(said, true, StandardCharsets.UTF_8)));
            replies.writeInt(said.size());
            said.writeTo(replies);
            replies.flush();
        }
    }
}
