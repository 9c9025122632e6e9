package stonejudge;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Wipes static memos, far sooner than a new JVM would. */
final class Reloader {
    private final String greeting;
    private String smallest;
    private String latest;

    Reloader(String greeting) {
        this.greeting = greeting;
    }

    /** The entry with fresh static fields: its classes are loaded again, and the harness's shared. */
    static Entry reloaded(String greeting) throws IOException, ReflectiveOperationException {
        URL[] classes = {new File(System.getProperty("java.class.path")).toURI().toURL()};
        return new Entry(greeting, new URLClassLoader(classes, ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return name.startsWith("stonejudge.") ? Class.forName(name) : super.findClass(name);
            }
        });
    }

    /** For measuring growth: a fresh entry for each new input. */
    Entry entryFor(String line, Entry current) throws IOException {
        if (line.equals(latest)) {
            return current;
        }
        latest = line;
        smallest = smallest == null ? line : smallest;
        try {
            Entry fresh = reloaded(greeting);
            // Loading its classes and lambdas is no part of how a solution grows.
            fresh.call(fresh.read(smallest));
            return fresh;
        } catch (ReflectiveOperationException | Entry.Uncallable | LinkageError failed) {
            return current; // the measured call will fail too, and say why
        }
    }
}
