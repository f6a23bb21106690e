public class Codec {
    public String encode(List<String> strs) {
        StringBuilder packed = new StringBuilder();
        for (String text : strs) {
            packed.append(text.length()).append(':').append(text);
        }
        return packed.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int start = 0;
        while (start < s.length()) {
            int colon = s.indexOf(':', start);
            int end = colon + 1 + Integer.parseInt(s.substring(start, colon));
            strs.add(s.substring(colon + 1, end));
            start = end;
        }
        return strs;
    }
}
