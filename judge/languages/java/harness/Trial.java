package stonejudge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** Running a file that holds many edits, with some switched on, for a limited number of steps. */
public final class Trial {
    private static final int MOST_PLACES = 1 << 12;
    private static final Error OUT_OF_STEPS = new Error();

    public static final short[] on = new short[MOST_PLACES];
    private static final boolean[] ran = new boolean[MOST_PLACES];
    private static long left = Long.MAX_VALUE;
    private static int last;

    private final String greeting;
    private final Entry loaded;

    Trial(String greeting, Entry loaded) {
        this.greeting = greeting;
        this.loaded = loaded;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
    }

    public static void step(int statement) {
        ran[last = statement] = true;
        if (--left < 0) {
            throw OUT_OF_STEPS;
        }
    }

    /** Lets any expression stand where only a statement's may. */
    public static void drop(Object value) {}

    String answer(String line) {
        String[] parts = line.split("\t");
        String[] heading = parts[0].split(" ");
        long steps = left = Long.parseLong(heading[0]);
        Arrays.fill(on, (short) 0);
        Arrays.fill(ran, false);
        for (int i = 2; i < heading.length; i += 2) {
            on[Integer.parseInt(heading[i])] = Short.parseShort(heading[i + 1]);
        }
        String field = "";
        try {
            Entry entry = loaded.keepsState ? Reloader.reloaded(greeting) : loaded;
            for (int i = 1; i < parts.length; i++) {
                Object[] arguments = entry.read(parts[i]);
                field = Replies.value(entry, entry.call(arguments), arguments);
            }
            last = -1;
        } catch (Throwable thrown) {
            field = "";
        }
        StringBuilder statements = new StringBuilder();
        for (int i = heading[1].equals("0") ? MOST_PLACES : 0; i < MOST_PLACES; i++) {
            if (ran[i]) {
                statements.append(statements.length() > 0 ? "," : "").append(i);
            }
        }
        String answer = field.startsWith("\"value\":") ? "," + field.substring(8) : "";
        return "\"value\":[" + (steps - left) + "," + last + ",[" + statements + "]" + answer + "]";
    }
}
