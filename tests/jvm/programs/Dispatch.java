/** Virtual, interface and super calls, fields of each width, casts and class objects. */
public class Dispatch {
    interface Named {
        String name();
    }

    interface Sized extends Named {
        long size(int a, long b, float c, double d, Object e);
    }

    abstract static class Shape implements Sized {
        byte tiny = -3;
        long wide = 1L << 35;
        boolean flag = true;
        char letter = '\uffff';
        Object link = this;
        short small = -300;
        int shadowed = 1;

        private String secret() { return "shape"; }

        String reveal() { return secret(); }

        public long size(int a, long b, float c, double d, Object e) {
            return a + b + (long) c + (long) d + (e == link ? wide : 0);
        }

        public String toString() { return "a " + name(); }
    }

    static class Square extends Shape {
        int shadowed = 2;

        String secret() { return "square"; }

        public String name() { return "square"; }
    }

    static class Tile extends Square {}

    static final class Brick extends Tile {
        public String name() { return "brick, a " + super.name(); }
    }

    static class Stranger implements Named {
        public String name() { return "stranger"; }
    }

    class Inner {
        int value = outerValue + 1;
    }

    private int outerValue = 41;

    static String kinds(Object object) {
        return "" + (object instanceof Named) + (object instanceof Sized) + (object instanceof Tile)
                + (object instanceof Object[]) + (object instanceof Named[])
                + (object instanceof Shape[][]) + (object instanceof int[]);
    }

    public static void main(String[] arguments) throws Exception {
        Named[] all = {new Square(), new Stranger(), new Brick(), new Tile(), new Stranger()};
        for (int i = 0; i < all.length; i++) {
            System.out.println(all[i].name() + " " + kinds(all[i]) + all[i].equals(all[0]));
            try {
                Shape shape = (Shape) all[i];
                System.out.println(shape + " " + shape.name() + " " + shape.reveal() + " "
                        + ((Sized) shape).size(1, 2, 3, 4, shape));
            } catch (ClassCastException e) {
                System.out.println("no shape");
            }
        }
        Object[] others = {null, "", all, new Brick[0][], new int[0], new int[0][], new Sized[0]};
        for (int i = 0; i < others.length; i++) System.out.println(kinds(others[i]));

        Square square = new Square();
        square.tiny -= 126;
        square.letter++;
        System.out.println(square.tiny + " " + square.wide + " " + square.flag + " "
                + (int) square.letter + " " + square.small + " " + square.shadowed + " "
                + ((Shape) square).shadowed + " " + new Dispatch().new Inner().value);

        Class object = Class.forName("java.lang.Object");
        Class runnable = Class.forName("java.lang.Runnable");
        System.out.println(object + " " + runnable + " " + new long[0][0].getClass().getName());
        System.out.println("" + (Class.forName("[Ljava.lang.Object;") == others.getClass())
                + object.isAssignableFrom(runnable) + runnable.isAssignableFrom(object)
                + runnable.isInstance(new Thread()) + others.getClass().isArray()
                + (object.newInstance().getClass() == object));
        String[] names = {"java.lang.Runnable", "java.lang.Math", "no.Such", "java/lang/Object", "["};
        for (int i = 0; i < names.length; i++) {
            try {
                Class.forName(names[i]).newInstance();
            } catch (Exception e) {
                System.out.println(e.getClass().getName());
            }
        }
        System.out.println("" + (square.hashCode() == System.identityHashCode(square))
                + System.identityHashCode(null) + ("na\u00efve\0\u4e2d".length())
                + (int) "\0\u4e2d".charAt(1) + ("square" == square.name()));
    }
}
