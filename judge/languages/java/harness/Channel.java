package stonejudge;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/** The judge's end of the standard streams, moved out of the solution's way. */
final class Channel {
    /** An Error, since Scanner would take an IOException for the end of the input. */
    static final class NoInput extends Error {
        NoInput() {
            super("there is no standard input; the input comes as the method's arguments");
        }
    }

    private final BufferedReader requests;
    private final FileOutputStream replies;
    private final FileOutputStream output = new FileOutputStream(copy(FileDescriptor.err));

    Channel() throws ReflectiveOperationException {
        InputStream input = new FileInputStream(copy(FileDescriptor.in));
        requests = new BufferedReader(new InputStreamReader(input, StandardCharsets.UTF_8));
        replies = new FileOutputStream(copy(FileDescriptor.out));
        point(FileDescriptor.out, FileDescriptor.err);
        point(FileDescriptor.in, new FileDescriptor());
        PrintStream prints = new PrintStream(output, true, StandardCharsets.UTF_8) {
            @Override
            public void close() {
                // Closing a PrintWriter around System.out must not silence the later cases.
            }
        };
        System.setOut(prints);
        System.setErr(prints);
        System.setIn(new InputStream() {
            @Override
            public int read() {
                throw new NoInput();
            }
        });
    }

    String request() throws IOException {
        return requests.readLine();
    }

    void reply(String fields) throws IOException {
        Thread.interrupted(); // a flag that the solution left set would close the file
        String line = "{" + fields + ",\"printed\":" + output.getChannel().size() + "}\n";
        replies.write(line.getBytes(StandardCharsets.UTF_8));
    }

    void print(String text) throws IOException {
        output.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private static FileDescriptor copy(FileDescriptor original)
            throws ReflectiveOperationException {
        FileDescriptor copy = new FileDescriptor();
        point(copy, original);
        return copy;
    }

    /** The nearest that Java comes to dup2. */
    private static void point(FileDescriptor descriptor, FileDescriptor target)
            throws ReflectiveOperationException {
        for (String name : new String[] {"fd", "handle", "append"}) {
            Field field = FileDescriptor.class.getDeclaredField(name);
            field.setAccessible(true);
            field.set(descriptor, field.get(target));
        }
    }
}
