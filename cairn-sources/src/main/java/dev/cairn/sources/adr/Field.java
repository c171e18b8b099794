package dev.cairn.sources.adr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A value with its label: from the front matter, a line such as "Status: accepted", or a table. */
record Field(Optional<SectionRole> role, Block value) {

  private static final Pattern LINE =
      Pattern.compile("[^\\p{L}]{0,4}+([\\p{L} _-]{2,24}?)(?: ?[:：] ?|(?<=[sS]tatus) [-–—=] )(.*)");
  private static final Pattern RULE = Pattern.compile("[|: -]++");

  static Field of(String label, Block value) {
    return new Field(SectionRole.labelled(label), value);
  }

  /** A block that has no label is a field without a role. */
  static List<Field> in(List<Block> blocks) {
    List<Field> fields = new ArrayList<>();
    for (int at = 0; at < blocks.size(); ) {
      List<Block> table =
          blocks.subList(at, blocks.size()).stream().takeWhile(Block::isRow).toList();
      fields.addAll(table.isEmpty() ? List.of(inLine(blocks.get(at))) : inTable(table));
      at += Math.max(1, table.size());
    }
    return fields;
  }

  static boolean isKnown(Block block) {
    return inLine(block).role.isPresent();
  }

  boolean is(SectionRole wanted) {
    return role.equals(Optional.of(wanted));
  }

  private static Field inLine(Block block) {
    Matcher line = LINE.matcher(block.text());
    return line.matches()
        ? of(line.group(1), block.with(line.group(2)))
        : new Field(Optional.empty(), block);
  }

  /** A table has a row for each field, or a column. */
  private static List<Field> inTable(List<Block> table) {
    List<List<Block>> rows =
        table.stream()
            .filter(row -> !RULE.matcher(row.text()).matches())
            .map(Field::cells)
            .toList();
    boolean columns = rows.size() > 1 && labelsColumns(rows.get(0));
    List<Field> fields = new ArrayList<>();
    for (List<Block> row : rows.subList(columns ? 1 : 0, rows.size())) {
      for (int i = columns ? 0 : 1; i < row.size(); i += columns ? 1 : 2) {
        Block label =
            columns ? rows.get(0).get(Math.min(i, rows.get(0).size() - 1)) : row.get(i - 1);
        fields.add(of(label.text(), row.get(i)));
      }
    }
    return fields;
  }

  /** Whether "Status" stands where it has no value beside it. */
  private static boolean labelsColumns(List<Block> first) {
    for (int i = 0; i < first.size(); i++) {
      if (of(first.get(i).text(), first.get(i)).is(SectionRole.STATUS)) {
        return i + 1 == first.size() || StatusWords.opening(first.get(i + 1).text()).isEmpty();
      }
    }
    return false;
  }

  private static List<Block> cells(Block row) {
    return Arrays.stream(row.text().substring(1).split("\\|"))
        .map(cell -> row.with(cell.strip()))
        .toList();
  }
}
