package dev.cairn.domain.trail.internal;

import dev.cairn.domain.text.Tree;
import dev.cairn.domain.text.internal.Lists;
import dev.cairn.domain.trail.Todo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An agent's to-do list, replayed from its changes. */
public final class TodoList {
  private static final int MOST = 40;
  private static final int LENGTH = 200;

  private final List<Todo> items = new ArrayList<>();

  /** What each call has replaced, until it is known to have worked. */
  private final Map<String, Todo> before = new HashMap<>();

  TodoList(List<Stored> stored) {
    for (Stored item : stored) {
      items.add(
          new Todo(item.text("id"), item.text("text"), item.choice("state", Todo.State.values())));
    }
  }

  List<Tree> json() {
    return Lists.map(
        items,
        item ->
            new Tree().put("id", item.id()).put("text", item.text()).put("state", item.state()));
  }

  public List<Todo> open() {
    return Lists.filter(items, item -> item.state() != Todo.State.CLOSED);
  }

  public int size() {
    return items.size();
  }

  void replace(List<Todo> all) {
    items.clear();
    for (Todo item : all) {
      add(item.id(), Kept.start(item.text(), LENGTH), item.state());
    }
  }

  /**
   * A host that numbers items tells the number only after the item is made, and starts from 1 again
   * once a list is done. So an open item is known by its text first, and then by its number.
   */
  void change(String call, Todo change) {
    String id = Kept.start(change.id(), LENGTH);
    String text = Kept.start(change.text(), LENGTH);
    int at = items.size() - 1;
    while (at >= 0 && !isOpenAndSays(items.get(at), text)) {
      at--;
    }
    at = at < 0 ? lastWith(id) : at;
    if (at < 0) {
      add(id, text, change.state());
      return;
    }
    Todo old = items.get(at);
    before.put(call, old);
    items.set(
        at,
        new Todo(
            id.isEmpty() ? old.id() : id,
            text.isEmpty() ? old.text() : text,
            change.state() == Todo.State.UNCHANGED ? old.state() : change.state()));
  }

  /** The list is the host's: a change that it refused was not made. */
  void settle(String call, boolean failed) {
    Todo old = before.remove(call);
    if (old != null && failed && lastWith(old.id()) >= 0) {
      items.set(lastWith(old.id()), old);
    }
  }

  private static boolean isOpenAndSays(Todo item, String text) {
    return item.state() != Todo.State.CLOSED && item.text().equals(text);
  }

  private int lastWith(String id) {
    int at = items.size() - 1;
    while (at >= 0 && !items.get(at).id().equals(id)) {
      at--;
    }
    return at;
  }

  private void add(String id, String text, Todo.State state) {
    if (items.size() >= MOST) {
      items.removeIf(item -> item.state() == Todo.State.CLOSED);
    }
    if (!text.isEmpty() && items.size() < MOST) {
      items.add(
          new Todo(
              id.isEmpty() ? Integer.toString(items.size() + 1) : Kept.start(id, LENGTH),
              text,
              state == Todo.State.UNCHANGED ? Todo.State.WAITING : state));
    }
  }
}
