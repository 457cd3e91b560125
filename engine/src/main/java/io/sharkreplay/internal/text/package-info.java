/** Text for people, in English and Korean. Not part of the public API. */
@NullMarked
package io.sharkreplay.internal.text;

import org.jspecify.annotations.NullMarked;
