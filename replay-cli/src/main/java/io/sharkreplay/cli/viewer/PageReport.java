package io.sharkreplay.cli.viewer;

import j2html.tags.DomContent;
import java.util.List;

/**
 * What a command has to say around the runs of a page.
 *
 * @param title of the page
 * @param verdict stands first, in place of the comparison's headline
 * @param details stand after the reasons for the difference
 * @param labels one for each run
 * @param base the number of the first row and column
 */
public record PageReport(String title, DomContent verdict, DomContent details, List<RunLabel> labels, int base) {}
