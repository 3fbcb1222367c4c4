import java.lang.ref.WeakReference;

/** What the collector must keep, and what it must let go. */
public class Garbage {
    static class Tree {
        final Tree left, right;
        final int[] payload;

        Tree(int depth) {
            left = depth == 0 ? null : new Tree(depth - 1);
            payload = new int[depth * 40 + 1];
            right = depth == 0 ? null : new Tree(depth - 1);
            payload[0] = depth;
        }

        int sum() { return payload[0] + (left == null ? 0 : left.sum() + right.sum()); }
    }

    static Object held;

    /** Each argument is held by nothing but the operand stack while the next is made. */
    static int sum(Tree a, long between, Tree b, Tree c) {
        int first = a.sum();
        a = null;
        return first + new Tree(2).sum() + b.sum() + c.sum();
    }

    static WeakReference cycle() {
        Object[] ring = new Object[1];
        ring[0] = new Object[] {ring};
        return new WeakReference(ring);
    }

    public static void main(String[] arguments) {
        Tree kept = new Tree(6);
        int total = 0;
        for (int i = 0; i < 10; i++) {
            total += sum(new Tree(3), i, kept, kept = new Tree(4));
            byte[] large = new byte[300000];
            total += large[i]++;
        }
        System.out.println("total " + total);

        held = new Tree(1);
        WeakReference strong = new WeakReference(held);
        WeakReference weak = cycle();
        WeakReference literal = new WeakReference("literal");
        System.gc();
        System.out.println("" + (strong.get() == held) + weak.get() + literal.get());
        held = null;
        System.gc();
        literal.clear();
        System.out.println("" + strong.get() + literal.get());
    }
}
