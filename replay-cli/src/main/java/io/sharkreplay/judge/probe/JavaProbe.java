package io.sharkreplay.judge.probe;

import io.sharkreplay.judge.program.Program;
import io.sharkreplay.judge.run.Launch;
import io.sharkreplay.judge.run.RunDirectory;
import io.sharkreplay.judge.run.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Watches Java by writing calls of {@link SiteLogger} into a copy of the program's classes. That needs no debugger, and
 * costs nothing away from the sites. The calls have no branch, so the classes' stack map frames stay valid.
 */
final class JavaProbe implements Probe {
    private static final String LOGGER = Type.getInternalName(SiteLogger.class);
    private static final String STEP_LOGGER = Type.getInternalName(StepLogger.class);
    private static final Type OBJECT = Type.getType(Object.class);

    private final Program program;

    JavaProbe(Program program) {
        this.program = program;
    }

    @Override
    public Launch launch(ProbeRequest request, boolean records) throws IOException {
        List<String> command = new ArrayList<>(program.launch().command());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AtomicInteger sites = new AtomicInteger();
        Workspace workspace = program.workspace();
        Path plainJar = RunDirectory.resolveFromWork(workspace, command.remove(command.size() - 1));
        try (ZipFile plain = new ZipFile(plainJar.toFile());
                ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (ZipEntry entry : plain.stream().toList()) {
                byte[] content = plain.getInputStream(entry).readAllBytes();
                jar.putNextEntry(new ZipEntry(entry.getName()));
                jar.write(entry.getName().endsWith(".class") ? markSites(content, request, records, sites) : content);
            }
            for (String type : List.of(LOGGER, STEP_LOGGER, Type.getInternalName(TreeWriter.class))) {
                String name = type + ".class";
                try (InputStream in = Objects.requireNonNull(JavaProbe.class.getResourceAsStream("/" + name))) {
                    jar.putNextEntry(new ZipEntry(name));
                    in.transferTo(jar);
                }
            }
        }
        Path folder = workspace.newFolder();
        workspace.write(folder.resolve("watched.jar"), bytes.toByteArray());
        command.add(RunDirectory.pathFromWork(folder).resolve("watched.jar").toString());
        // These runs are too short for the optimising compiler.
        command.add(1, "-XX:TieredStopAtLevel=1");
        return new Launch(command, List.of(), program.launch().environment(), Map.of());
    }

    private static byte[] markSites(byte[] classFile, ProbeRequest request, boolean records, AtomicInteger sites) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, 0);
        for (MethodNode method : type.methods) {
            // In a constructor, `this` may not be passed on yet.
            if (!method.name.startsWith("<") && SiteLogger.SOURCE.equals(type.sourceFile)) {
                markSites(method, request, records, sites);
            }
        }
        registerOnLoad(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void markSites(MethodNode method, ProbeRequest request, boolean records, AtomicInteger sites) {
        // A method is known by the number of its first site.
        int methodNumber = sites.get();
        String logger = records ? STEP_LOGGER : LOGGER;
        boolean logsVariables = !request.sites().isEmpty();
        Map<AbstractInsnNode, MethodNode> hits = new LinkedHashMap<>();
        Map<AbstractInsnNode, MethodNode> leaves = new LinkedHashMap<>();
        for (AbstractInsnNode node : method.instructions) {
            if (node instanceof LineNumberNode line) {
                int site = sites.getAndIncrement();
                if (records || !logsVariables || request.sites().contains(site)) {
                    List<LocalVariableNode> locals = logsVariables ? localsAt(line, method) : List.of();
                    hits.put(line, call(logger, "hit", List.of(site, line.line, method.name, methodNumber), locals));
                }
            } else if (logsVariables && leavesMethod(node)) {
                leaves.put(node, call(logger, "leave", List.of(methodNumber), localsAt(node, method)));
            }
        }
        hits.forEach((line, call) -> {
            AbstractInsnNode first = line;
            while (first.getOpcode() < 0) {
                first = first.getNext();
            }
            // A frame names an object under construction by the label just before its NEW.
            method.instructions.insertBefore(
                    first.getOpcode() == Opcodes.NEW ? first.getNext() : first, call.instructions);
        });
        if (!hits.isEmpty()) {
            leaves.forEach((node, call) -> method.instructions.insertBefore(node, call.instructions));
            if (records) {
                method.instructions.insert(new MethodInsnNode(Opcodes.INVOKESTATIC, logger, "enter", "(I)V"));
                method.instructions.insert(new LdcInsnNode(methodNumber));
            }
        }
    }

    private static boolean leavesMethod(AbstractInsnNode node) {
        return (node.getOpcode() >= Opcodes.IRETURN && node.getOpcode() <= Opcodes.RETURN)
                || (node instanceof MethodInsnNode call
                        && call.owner.equals("java/lang/System")
                        && call.name.equals("exit"));
    }

    private static List<LocalVariableNode> localsAt(AbstractInsnNode node, MethodNode method) {
        int at = method.instructions.indexOf(node);
        return method.localVariables.stream()
                .filter(local ->
                        method.instructions.indexOf(local.start) <= at && at < method.instructions.indexOf(local.end))
                .toList();
    }

    /** A call of the logger with these integers and strings, and then an array of the locals' names and values. */
    private static MethodNode call(String logger, String name, List<Object> constants, List<LocalVariableNode> locals) {
        MethodNode call = new MethodNode();
        GeneratorAdapter code = new GeneratorAdapter(call, Opcodes.ACC_STATIC, "", "()V");
        StringBuilder descriptor = new StringBuilder("(");
        for (Object constant : constants) {
            call.visitLdcInsn(constant);
            descriptor.append(constant instanceof String ? "Ljava/lang/String;" : "I");
        }
        code.push(2 * locals.size());
        code.newArray(OBJECT);
        for (int i = 0; i < locals.size(); i++) {
            Type type = Type.getType(locals.get(i).desc);
            code.dup();
            code.push(2 * i);
            code.push(locals.get(i).name);
            code.arrayStore(OBJECT);
            code.dup();
            code.push(2 * i + 1);
            call.visitVarInsn(type.getOpcode(Opcodes.ILOAD), locals.get(i).index);
            code.valueOf(type);
            code.arrayStore(OBJECT);
        }
        call.visitMethodInsn(Opcodes.INVOKESTATIC, logger, name, descriptor + "[Ljava/lang/Object;)V", false);
        return call;
    }

    /** So that the logger reads the static fields of just those classes that the program itself has initialised. */
    private static void registerOnLoad(ClassNode type) {
        if (type.methods.stream().noneMatch(method -> method.name.equals("<clinit>"))) {
            type.visitMethod(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null).visitInsn(Opcodes.RETURN);
        }
        MethodNode call = new MethodNode();
        call.visitLdcInsn(Type.getObjectType(type.name));
        call.visitMethodInsn(Opcodes.INVOKESTATIC, LOGGER, "register", "(Ljava/lang/Class;)V", false);
        type.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .forEach(method -> method.instructions.insert(call.instructions));
    }
}
