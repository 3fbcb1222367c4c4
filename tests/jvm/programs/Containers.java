import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Random;
import java.util.Stack;

/** Vector, Stack and Hashtable under random operations, with the order of enumeration. */
public class Containers {
    static final Random random = new Random(3);

    static Object element() {
        int drawn = random.nextInt(8);
        return drawn == 0 ? null : new Integer(drawn);
    }

    static Object key() {
        int drawn = random.nextInt(60);
        return drawn % 2 == 0 ? (Object) ("key" + drawn) : new Integer((drawn - 30) * 1001);
    }

    static String listed(Enumeration elements) {
        StringBuffer text = new StringBuffer();
        while (elements.hasMoreElements()) text.append(elements.nextElement()).append(' ');
        return text.toString();
    }

    static Object use(Stack stack, int how, int index) {
        switch (how) {
            case 0: stack.insertElementAt(element(), index); return "inserted";
            case 1: stack.removeElementAt(index); return "removed";
            case 2: stack.setElementAt(element(), index); return "set";
            case 3: stack.setSize(index); return "sized";
            case 4: stack.ensureCapacity(index * 3); return "grown";
            case 5: stack.trimToSize(); return listed(stack.elements());
            case 6: return stack.elementAt(index);
            case 7: return stack.firstElement() + " " + stack.lastElement();
            case 8: return stack.pop();
            case 9: return stack.search(element()) + " " + stack.removeElement(element());
            case 10: return stack.contains(element()) + " " + stack.indexOf(element(), index);
            case 11: return stack.lastIndexOf(element()) + " " + stack.empty();
            case 12: stack.removeAllElements(); return stack.elements().nextElement();
            default: return stack.push(element());
        }
    }

    static Object use(Hashtable table, int how) {
        switch (how) {
            case 0: return table.remove(key());
            case 1: return table.get(key()) + " " + table.containsKey(key());
            case 2: return table.contains(element()) + " " + table.size();
            default: return table.put(key(), element());
        }
    }

    static void stacks() {
        Stack stack = new Stack();
        for (int step = 0; step < 400; step++) {
            try {
                System.out.print(use(stack, random.nextInt(18), random.nextInt(9) - 1));
            } catch (RuntimeException refused) {
                System.out.print(refused.getClass().getName());
            }
            System.out.println(" " + stack + stack.capacity());
        }
    }

    static void table(Hashtable table) {
        for (int step = 0; step < 120; step++) {
            try {
                System.out.println(use(table, random.nextInt(7)));
            } catch (NullPointerException refused) {
                System.out.println("no nulls");
            }
            if (step < 12 || step % 10 == 0) System.out.println(table);
        }
        System.out.println(listed(table.keys()) + listed(table.elements()));
        for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
            table.remove(keys.nextElement());
        }
        System.out.println(table.isEmpty());
    }

    public static void main(String[] arguments) {
        stacks();
        table(new Hashtable());
        table(new Hashtable(0));
        table(new Hashtable(16));
    }
}
