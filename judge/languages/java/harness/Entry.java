package stonejudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The method to judge, and the making of a fresh object to call it on. */
final class Entry {
    static final class Uncallable extends Exception {
        Uncallable(String message) {
            super(message);
        }
    }

    private final Method method;
    private final List<Constructor<?>> constructors = new ArrayList<>(); // outermost class first
    final Type[] parameters;

    /** The greeting lists the class, the method, what to say if it is missing, and the types. */
    Entry(String greeting, ClassLoader loader) throws ReflectiveOperationException, Uncallable {
        Type[] fields = {String.class, String.class, String.class, String[].class};
        Object[] order = Arguments.read(greeting, fields);
        Class<?> owner;
        try {
            owner = Class.forName((String) order[0], true, loader);
        } catch (ClassNotFoundException absent) {
            throw new Uncallable((String) order[2]);
        }
        method = find(owner, (String) order[1], (String[]) order[3]);
        if (method == null) {
            throw new Uncallable((String) order[2]);
        }
        method.setAccessible(true);
        parameters = method.getGenericParameterTypes();
        try {
            findConstructors(owner);
        } catch (NoSuchMethodException absent) {
            constructors.clear();
            if (!Modifier.isStatic(method.getModifiers())) {
                String name = owner.getSimpleName();
                throw new Uncallable("class " + name + " needs a constructor without parameters");
            }
        }
    }

    Object call(Object[] arguments) throws ReflectiveOperationException {
        Object object = null;
        for (Constructor<?> constructor : constructors) {
            object = object == null ? constructor.newInstance() : constructor.newInstance(object);
        }
        return method.invoke(object, arguments);
    }

    private static Method find(Class<?> owner, String name, String[] declared) {
        Method best = null;
        for (Class<?> type = owner; type != null && best == null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (fits(method, name, declared) && (best == null || rank(method) > rank(best))) {
                    best = method;
                }
            }
        }
        return best;
    }

    private static boolean fits(Method method, String name, String[] declared) {
        boolean fits = method.getName().equals(name) && !method.isBridge()
                && method.getParameterCount() == declared.length;
        for (int i = 0; fits && i < declared.length; i++) {
            fits = Arguments.holds(method.getGenericParameterTypes()[i], declared[i]);
        }
        return fits;
    }

    /** Among overloads, the most visible, and then the one with LeetCode's usual types. */
    private static int rank(Method method) {
        int modifiers = method.getModifiers();
        int rank = Modifier.isPublic(modifiers) ? 200 : Modifier.isPrivate(modifiers) ? 0 : 100;
        for (Class<?> type : method.getParameterTypes()) {
            while (type.isArray()) {
                type = type.getComponentType();
            }
            rank += type == int.class || type == String.class ? 2 : type.isPrimitive() ? 1 : 0;
        }
        return rank;
    }

    private void findConstructors(Class<?> type) throws NoSuchMethodException {
        if (type.isEnum() || Modifier.isAbstract(type.getModifiers())) {
            throw new NoSuchMethodException();
        }
        Constructor<?> constructor;
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            findConstructors(type.getEnclosingClass());
            constructor = type.getDeclaredConstructor(type.getEnclosingClass());
        } else {
            constructor = type.getDeclaredConstructor();
        }
        constructor.setAccessible(true);
        constructors.add(constructor);
    }
}
