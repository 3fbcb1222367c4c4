import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.io.Writer;

/** Text to bytes and back: whole, a byte at a time, across buffers, and damaged. */
public class Encodings {
    static final String ANY = "a\\~\u00e9\u0416\u4e2d\ud83d\ude00\ud800z\udc00";

    /** Names of encodings, each with a text that it mostly has. */
    static final String[][] SAMPLES = {
        {"UTF-8", ANY}, {"utf8", ANY}, {"UTF-16", ANY}, {"UTF-16BE", ANY}, {"UTF_16LE", ANY},
        {"UnicodeLittle", ANY}, {"UnicodeBig", ANY}, {"UnicodeBigUnmarked", ANY},
        {"ISO-8859-1", ANY}, {"ISO8859_1", ANY}, {"US-ASCII", ANY}, {"Cp1251", ANY},
        {"windows-1251", "\u0401\u044f\u2116"}, {"KOI8-R", ANY}, {"windows-1252", "\u20ac\u0416"},
        {"GB2312", "a\u4e2d\u6587\u0e01"}, {"GBK", "\u9ad4"}, {"Big5", "a\u4e2d\u9ad4\u0e01"},
        {"Shift_JIS", "a\\~\u65e5\u3042\uff71\u0e01"}, {"SJIS", "\u8868"},
        {"EUC-KR", "a\ud55c\uae00\u0e01"}, {"KSC5601", "\ud55c"},
    };

    /** Names of encodings, each with bytes that are not all well formed. */
    static final String[][] DAMAGED = {
        {"UTF-8", "a\u00ffb\u0080"}, {"UTF-8", "\u00e4\u00b8a"}, {"UTF-8", "a\u00f0\u009f\u0098"},
        {"UTF-8", "\u00ef\u00bb\u00bfa"}, {"UTF-16", "\u00ff\u00fea\0b"}, {"UTF-16", "\0a"},
        {"UTF-16BE", "\u00dc\0\0a"}, {"UTF-16BE", "\0a\u00d8\0"}, {"UTF-16", "\u00fe"},
        {"US-ASCII", "a\u00e9b"}, {"Cp1251", "a\u0098b"}, {"GBK", "\u00d6 \u00d6"},
        {"Big5", "\u00a4 \u00a4"}, {"Shift_JIS", "\u0093 \u0093"}, {"EUC-KR", "\u00c7 \u00c7"},
    };

    static class Trickle extends ByteArrayInputStream {
        Trickle(byte[] bytes) { super(bytes); }

        public int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, Math.min(length, 1));
        }
    }

    static String inHex(String text) {
        StringBuffer hex = new StringBuffer();
        for (int i = 0; i < text.length(); i++) {
            hex.append(Integer.toHexString(text.charAt(i))).append(' ');
        }
        return hex.toString();
    }

    static String inHex(byte[] bytes) throws IOException {
        return inHex(new String(bytes, "ISO-8859-1"));
    }

    static String readAll(InputStream in, String encoding) throws IOException {
        Reader reader = new InputStreamReader(in, encoding);
        StringBuffer text = new StringBuffer();
        char[] some = new char[7];
        for (int first; (first = reader.read()) >= 0; ) {
            text.append((char) first).append(some, 0, Math.max(reader.read(some), 0));
        }
        reader.close();
        return text.toString();
    }

    static byte[] writeSingly(String text, String encoding) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Writer writer = new OutputStreamWriter(bytes, encoding);
        for (int i = 0; i < text.length(); i++) writer.write(text.charAt(i));
        writer.close();
        return bytes.toByteArray();
    }

    static void decode(byte[] bytes, String encoding) throws IOException {
        System.out.println(encoding + " " + inHex(new String(bytes, encoding)) + "/ "
                + inHex(readAll(new Trickle(bytes), encoding)));
    }

    static void roundTrip(String encoding, String text) throws IOException {
        byte[] bytes = text.getBytes(encoding);
        System.out.println(inHex(bytes) + "/ " + inHex(writeSingly(text, encoding)));
        decode(bytes, encoding);

        StringBuffer many = new StringBuffer(".");
        while (many.length() < 2500) many.append(text);
        bytes = many.toString().getBytes(encoding);
        System.out.println(new String(bytes, encoding).hashCode() + " "
                + readAll(new ByteArrayInputStream(bytes), encoding).hashCode());
    }

    static void refusals() throws IOException {
        try {
            "a".getBytes("UTF-9");
        } catch (UnsupportedEncodingException refused) {
            System.out.println(refused.getMessage());
        }
        Reader reader = new InputStreamReader(new ByteArrayInputStream(new byte[5]), "UTF-8");
        System.out.println(reader.ready() + " " + reader.skip(3) + " " + reader.skip(3));
        reader.close();
        try {
            reader.read();
        } catch (IOException refused) {
            System.out.println("closed");
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (int i = 0; i < SAMPLES.length; i++) roundTrip(SAMPLES[i][0], SAMPLES[i][1]);
        for (int i = 0; i < DAMAGED.length; i++) {
            decode(DAMAGED[i][1].getBytes("ISO-8859-1"), DAMAGED[i][0]);
        }
        refusals();
    }
}
