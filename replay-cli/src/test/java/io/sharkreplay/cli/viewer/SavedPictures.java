package io.sharkreplay.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.openqa.selenium.Keys;

/** Saves pictures as a user does, and reads them with the JDK's own decoders. */
final class SavedPictures {
    private static final int FIRST_SHARK = new Color(0x0072b2).getRGB();

    private SavedPictures() {}

    static BufferedImage picture(Screen screen) throws IOException {
        screen.click("#save-picture");
        return ImageIO.read(new ByteArrayInputStream(screen.download("shark-turn-" + screen.turn() + ".png")));
    }

    /** Each frame as it is seen, over those before it. */
    static List<BufferedImage> animation(Screen screen, int from, int to) throws IOException {
        screen.click("#save-animation");
        screen.find("#first-frame").clear();
        screen.find("#first-frame").sendKeys(Integer.toString(from), Keys.TAB, Integer.toString(to), Keys.ENTER);
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        byte[] gif = screen.download("shark-turns-" + from + "-" + to + ".gif");
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        List<BufferedImage> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage changes = reader.read(i);
            BufferedImage seen = new BufferedImage(changes.getWidth(), changes.getHeight(), BufferedImage.TYPE_INT_RGB);
            for (int y = 0; y < seen.getHeight(); y++) {
                for (int x = 0; x < seen.getWidth(); x++) {
                    boolean isNew = changes.getRGB(x, y) >>> 24 != 0;
                    seen.setRGB(x, y, (isNew ? changes : frames.get(i - 1)).getRGB(x, y));
                }
            }
            frames.add(seen);
        }
        return frames;
    }

    /** The column in which shark 1 is drawn, on a picture of one board with this many. */
    static int sharkColumn(BufferedImage picture, int columns) {
        long sum = 0;
        long count = 0;
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (picture.getRGB(x, y) == FIRST_SHARK) {
                    sum += x;
                    count++;
                }
            }
        }
        assertThat(count).as("pixels in the shark's colour").isGreaterThan(500);
        return (int) (sum / count * columns / picture.getWidth());
    }
}
