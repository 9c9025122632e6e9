package javafx.util;

import java.util.AbstractMap;
import java.util.Objects;

/** LeetCode offers this JavaFX class, which a JDK lacks. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }

    /** An entry's own hash would make most pairs of small numbers collide. */
    @Override
    public int hashCode() {
        return 1009 * Objects.hashCode(getKey()) + Objects.hashCode(getValue());
    }
}
