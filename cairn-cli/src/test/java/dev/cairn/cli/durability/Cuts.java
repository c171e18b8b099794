package dev.cairn.cli.durability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDisconnectEvent;
import dev.cairn.cli.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Finds every state in which a kill could leave the files. A debugger halts the real process before
 * each change to a folder, and what is on disk then is what a kill would leave.
 */
final class Cuts {
  private static final List<String> CHANGES =
      List.of("move", "copy", "delete", "deleteIfExists", "createDirectory");

  private Cuts() {}

  /** Runs a command to its end, and calls {@code atCut} each time that it is halted. */
  static void of(Sandbox box, Path project, String[] command, Runnable atCut) throws Exception {
    ListeningConnector debugger =
        Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(connector -> connector.transport().name().equals("dt_socket"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> settings = debugger.defaultArguments();
    settings.get("localAddress").setValue("127.0.0.1");
    settings.get("timeout").setValue("60000");
    String agent =
        "-agentlib:jdwp=transport=dt_socket,address=" + debugger.startListening(settings);
    Process process =
        box.process(project, List.of(agent), command)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      follow(debugger.accept(settings), atCut);
      String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(errors).isZero();
    } finally {
      process.destroyForcibly();
      debugger.stopListening(settings);
    }
  }

  private static void follow(VirtualMachine machine, Runnable atCut) throws InterruptedException {
    var loading = machine.eventRequestManager().createClassPrepareRequest();
    loading.addClassFilter(Files.class.getName());
    loading.enable();
    boolean watching = false;
    while (true) {
      EventSet events = machine.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof VMDisconnectEvent) {
          return;
        } else if (event instanceof BreakpointEvent) {
          atCut.run();
        }
      }
      watching = watching || watchChanges(machine);
      events.resume();
    }
  }

  private static boolean watchChanges(VirtualMachine machine) {
    List<Method> changes =
        machine.classesByName(Files.class.getName()).stream()
            .flatMap(files -> files.methods().stream())
            .filter(method -> CHANGES.contains(method.name()))
            .toList();
    changes.forEach(
        change ->
            machine.eventRequestManager().createBreakpointRequest(change.location()).enable());
    return !changes.isEmpty();
  }
}
