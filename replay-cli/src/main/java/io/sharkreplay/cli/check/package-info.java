/** What the judge found out about users' programs, as text, JSON, a table or a page. */
@NullMarked
package io.sharkreplay.cli.check;

import org.jspecify.annotations.NullMarked;
