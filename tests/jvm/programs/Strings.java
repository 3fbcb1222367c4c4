import java.util.Random;

/** String, StringBuffer and Character, mostly with random arguments that are often out of range. */
public class Strings {
    static final Random random = new Random(1);
    static final String LETTERS = "aAb \t\u00e9\u00c9\u0436\u0416\u4e2d";

    static char letter() { return LETTERS.charAt(random.nextInt(LETTERS.length())); }

    static String word() {
        char[] letters = new char[random.nextInt(random.nextInt(9) + 1)];
        for (int i = 0; i < letters.length; i++) letters[i] = letter();
        return new String(letters);
    }

    static int index() {
        int drawn = random.nextInt(20);
        return drawn == 0 ? Integer.MAX_VALUE : drawn == 1 ? Integer.MIN_VALUE : drawn / 2 - 2;
    }

    static String ask(int question, String a, String b, int i, int j) {
        switch (question) {
            case 0: return "" + a.charAt(i);
            case 1: return a.substring(i) + "|" + a.substring(i, j);
            case 2: return a.indexOf(letter(), i) + " " + a.lastIndexOf(letter(), i);
            case 3: return a.indexOf(b, i) + " " + (a + b).indexOf(b) + " " + a.indexOf(-1);
            case 4: return a.compareTo(b) + " " + a.equals(b) + " " + a.hashCode();
            case 5: return a.startsWith(b, i) + " " + a.endsWith(b) + " " + (a + b).endsWith(b);
            case 6: return "" + a.regionMatches(i % 2 == 0, i, a.toUpperCase(), j, index());
            case 7: return a.toLowerCase() + a.toUpperCase() + a.equalsIgnoreCase(a.toUpperCase());
            case 8: return "[" + a.trim() + "]" + a.replace(letter(), letter()) + a.concat(b);
            case 9: return String.valueOf(a.toCharArray(), i, j);
            default:
                char[] target = "........".toCharArray();
                a.getChars(i, j, target, index());
                return new String(target);
        }
    }

    static void change(StringBuffer buffer, int how, int i, int j) {
        switch (how) {
            case 0: buffer.append(word()).append(letter()); break;
            case 1: buffer.insert(i, word()); break;
            case 2: buffer.delete(i, j); break;
            case 3: buffer.deleteCharAt(i); break;
            case 4: buffer.setLength(i % 100); break;
            case 5: buffer.setCharAt(i, buffer.charAt(j)); break;
            case 6: buffer.reverse(); break;
            case 7: buffer.insert(i, j); break;
            case 8: buffer.append(word().toCharArray(), i, j); break;
            default: buffer.ensureCapacity(i % 100 * 9);
        }
    }

    static void atRandom() {
        StringBuffer buffer = new StringBuffer(0);
        for (int step = 0; step < 550; step++) {
            try {
                System.out.println(ask(step % 11, word(), word(), index(), index()));
            } catch (IndexOutOfBoundsException refused) {
                System.out.println(step + " is outside");
            }
            try {
                change(buffer, random.nextInt(10), index(), index());
                System.out.println(buffer.toString().replace('\0', '0') + buffer.capacity());
            } catch (IndexOutOfBoundsException refused) {
                System.out.println(buffer.length());
            }
        }
    }

    static void everyType() {
        Object nothing = null;
        char[] pair = {'x', 'y'};
        StringBuffer buffer = new StringBuffer("<");
        buffer.append(true).append(Long.MIN_VALUE).append(1.5f).append(-0.0).append(pair);
        buffer.append(nothing).append((String) null).append(buffer.toString());
        buffer.insert(0, false).insert(1, 'c').insert(2, 7L).insert(3, 0.25f).insert(4, 1e10);
        System.out.println(new String(buffer.insert(5, pair).insert(6, nothing)));
    }

    static void identity() {
        String made = new String("word");
        System.out.println((made == "word") + " " + (made.intern() == "word"));
        System.out.println((made.trim() == made) + " " + (made.replace('x', 'y') == made));
        System.out.println((made.concat("") == made) + " " + (made.toLowerCase() == made));
        System.out.println(made.equals(null) + " " + made.equals(new StringBuffer(made)));
        System.out.println(made.equalsIgnoreCase(null) + " " + new String().length());
    }

    static void characters() {
        String all = "09azAZ@[`{ \u00d7\u00e0\u00de\u00ff\u0142\u03a3\u0401\u044f\u4e2d";
        for (int i = 0; i < all.length(); i++) {
            char c = all.charAt(i);
            System.out.println("" + Character.toLowerCase(c) + Character.toUpperCase(c)
                    + Character.isLowerCase(c) + Character.isUpperCase(c) + Character.isDigit(c)
                    + Character.digit(c, 36) + Character.digit(c, 9) + Character.digit(c, 37));
        }
    }

    public static void main(String[] arguments) {
        atRandom();
        everyType();
        identity();
        characters();
    }
}
