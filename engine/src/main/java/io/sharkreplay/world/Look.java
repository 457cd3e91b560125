package io.sharkreplay.world;

/**
 * How a layer is drawn, in the terminal and in a page. A look is not part of the state.
 *
 * @param form the way of drawing
 * @param sign up to three printable ASCII characters that stand for a piece or a marker in the terminal
 * @param sprite the {@code d} of an SVG path that faces right, within -50 to 50 both ways; empty for the usual shape
 * @param hue its colour, as an angle from 0 to 359: 0 is red, 120 green and 240 blue
 * @param label the name of the attribute whose value is written on a piece; empty for none
 */
public record Look(Form form, String sign, String sprite, int hue, String label) {
    /** The most characters in a sprite. */
    public static final int MAX_SPRITE_LENGTH = 4000;

    private static final int BLUE = 205;

    /** The ways to draw a layer. Each suits one kind of layer. */
    public enum Form {
        /** A grid: each cell shows its number, and is shaded by it. */
        AMOUNT(Grid.class),
        /** A grid: a cell that is not 0 holds a sprite of that size. */
        SIZED(Grid.class),
        /** A grid: a cell that is not 0 is marked as belonging to the numbered piece with that id. */
        OWNER(Grid.class),
        /** A grid: the turns left to the marks of the {@link #OWNER} grid before it. */
        LIFETIME(Grid.class),
        /** Pieces: a sprite with the piece's id. */
        NUMBERED(Pieces.class),
        /** Pieces: a sprite without an id. */
        PLAIN(Pieces.class),
        /** A counter: a number beside the board. */
        TOTAL(Counter.class),
        /** A counter: a marker over the column with that number, if there is one. */
        COLUMN(Counter.class);

        private final Class<? extends Layer> kind;

        Form(Class<? extends Layer> kind) {
            this.kind = kind;
        }

        /** The kind of layer that can have this form. */
        public Class<? extends Layer> kind() {
            return kind;
        }
    }

    /** Checks the limits. */
    public Look {
        boolean valid = sign.length() <= 3 && sprite.length() <= MAX_SPRITE_LENGTH && hue >= 0 && hue < 360;
        for (int i = 0; valid && i < sign.length(); i++) {
            valid = sign.charAt(i) > ' ' && sign.charAt(i) <= '~';
        }
        if (!valid) {
            throw WorldErrors.about("world.badLook", MAX_SPRITE_LENGTH);
        }
        label = label.isEmpty() ? label : Names.checked(label);
    }

    /** The usual look of a form: blue, with no sign, sprite or label. */
    public static Look of(Form form) {
        return new Look(form, "", "", BLUE, "");
    }

    /** A grid of numbers on cells that are shaded in this hue. */
    public static Look shaded(int hue) {
        return of(Form.AMOUNT).withHue(hue);
    }

    /** Pieces without ids, with this sign in the terminal and this sprite in a page. */
    public static Look pieces(String sign, String sprite) {
        return of(Form.PLAIN).withSign(sign).withSprite(sprite);
    }

    /** This look, with another sign. */
    public Look withSign(String value) {
        return new Look(form, value, sprite, hue, label);
    }

    /** This look, with another sprite. */
    public Look withSprite(String value) {
        return new Look(form, sign, value, hue, label);
    }

    /** This look, with another hue. */
    public Look withHue(int value) {
        return new Look(form, sign, sprite, value, label);
    }

    /** This look, with an attribute's value written on each piece. */
    public Look withLabel(Attribute attribute) {
        return new Look(form, sign, sprite, hue, attribute.name());
    }
}
