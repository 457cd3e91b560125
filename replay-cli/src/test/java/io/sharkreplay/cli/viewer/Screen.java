package io.sharkreplay.cli.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.sharkreplay.cli.Shark;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A page as its user has it. In Chromium, every test that uses one also fails on a console message or on a request. */
final class Screen implements BeforeEachCallback, AfterEachCallback {
    private final List<String> opened = new ArrayList<>();
    private final String browserName;
    private final Supplier<HeadlessBrowser> start;
    private RemoteWebDriver driver;
    private Path downloads;

    Screen() {
        this("chromium", HeadlessBrowser::chromium);
    }

    private Screen(String browserName, Supplier<HeadlessBrowser> start) {
        this.browserName = browserName;
        this.start = start;
    }

    static Screen inFirefox() {
        return new Screen("firefox", HeadlessBrowser::firefox);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        ExtensionContext.Store store = context.getRoot().getStore(ExtensionContext.Namespace.create(Screen.class));
        HeadlessBrowser browser = store.get(browserName, HeadlessBrowser.class);
        if (browser == null) {
            browser = start.get();
            store.put(browserName, browser);
        }
        driver = browser.driver;
        downloads = browser.downloads;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (!(driver instanceof ChromeDriver)) {
            return;
        }
        devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        devTools("Emulation.setEmulatedMedia", Map.of());
        var console = driver.manage().logs().get("browser").getAll();
        List<String> requests = driver.manage().logs().get("performance").getAll().stream()
                .map(entry -> Shark.parse(entry.getMessage()).get("message"))
                .filter(message -> message.get("method").asText().equals("Network.requestWillBeSent"))
                .filter(message -> message.at("/params/documentURL").asText().startsWith("file:"))
                .map(message -> message.at("/params/request/url").asText())
                .filter(url -> !url.startsWith("data:"))
                .toList();
        assertThat(console).as("the console").isEmpty();
        assertThat(requests).as("requests").containsExactlyElementsOf(opened);
    }

    static ConditionFactory soon() {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(30));
    }

    /** Runs {@code shark view} with these arguments, and opens the page that it writes in this folder. */
    void view(Path folder, Object... arguments) {
        Path page = folder.resolve("page.html");
        Shark.Result result = Shark.run(Stream.concat(Stream.of("view", "-o", page), Stream.of(arguments))
                .toArray());
        assertThat(result.exitCode()).as(result.err()).isZero();
        open(page, "");
    }

    void open(Path page, String fragment) {
        opened.add(page.toUri().toString());
        driver.get("about:blank");
        driver.get(page.toUri() + fragment);
        soon().until(() -> count("body.ready, .sheet, #failure:not(:empty)") > 0);
    }

    RemoteWebDriver driver() {
        return driver;
    }

    void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    void resize(int width, int height) {
        devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
    }

    /** Whether the middle of each of these elements can be seen without scrolling. There must be some. */
    boolean inSight(String selector) {
        assertThat(count(selector)).as(selector).isPositive();
        return (Boolean) driver.executeScript("""
                return [...document.querySelectorAll(arguments[0])].every((it) => {
                  const box = it.getBoundingClientRect();
                  return it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
                })""", selector);
    }

    /** Waits for a file that the page saves, and takes it. */
    byte[] download(String name) throws IOException {
        Path file = downloads.resolve(name);
        soon().until(() -> {
            try (Stream<Path> files = Files.list(downloads)) {
                return files.toList().equals(List.of(file)) && Files.size(file) > 0;
            }
        });
        byte[] bytes = Files.readAllBytes(file);
        Files.delete(file);
        return bytes;
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void pressWithShift(CharSequence key) {
        new Actions(driver).keyDown(Keys.SHIFT).sendKeys(key).keyUp(Keys.SHIFT).perform();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    void click(String selector) {
        find(selector).click();
    }

    /** Clicks at these shares of an element's width and height. */
    void clickAt(String selector, double across, double down) {
        List<?> point = (List<?>) driver.executeScript(
                "const box = arguments[0].getBoundingClientRect();"
                        + "return [box.x + box.width * arguments[1], box.y + box.height * arguments[2]].map(Math.round)",
                find(selector),
                across,
                down);
        new Actions(driver)
                .moveToLocation(((Number) point.get(0)).intValue(), ((Number) point.get(1)).intValue())
                .click()
                .perform();
    }

    int count(String selector) {
        return texts(selector).size();
    }

    String text(String selector) {
        List<String> found = texts(selector);
        assertThat(found).as(selector).hasSize(1);
        return found.get(0);
    }

    List<String> texts(String selector) {
        List<?> found = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)", selector);
        return found.stream().map(String::valueOf).toList();
    }

    int turn() {
        return Integer.parseInt((String) driver.executeScript("return document.getElementById('turn').value"));
    }

    /** As a drag of the scrubber that ends on exactly this turn. */
    void scrubTo(int turn) {
        driver.executeScript(
                "const bar = document.getElementById('scrubber');"
                        + "bar.value = arguments[0]; bar.dispatchEvent(new Event('input'))",
                turn);
    }

    /** What is drawn on the first or the second board. */
    JsonNode board(int run) {
        try (InputStream script = Screen.class.getResourceAsStream("read-board.js")) {
            return Shark.parse((String) driver.executeScript(new String(script.readAllBytes(), UTF_8), run));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void assertShowsEveryTurn(Path replay, int last) {
        assertThat(last).isPositive();
        for (int turn = 0; turn < last; turn++) {
            assertShows(0, replay, turn);
            press(Keys.RIGHT);
        }
        for (int turn = last; turn >= 0; turn--) {
            assertShows(0, replay, turn);
            press(Keys.LEFT);
        }
    }

    void assertShows(int run, Path replay, int turn, Object... options) {
        JsonNode expected = Shark.run(
                        Stream.concat(Stream.of("inspect", replay, "--json", "--turn", turn), Stream.of(options))
                                .toArray())
                .json();
        JsonNode shown = board(run);
        if (count(".run:nth-child(" + (run + 1) + ") .traced") > 0) {
            // The facings in these tests' traces are the input's, which the page must not show as the program's.
            expected.get("sharks").forEach(shark -> ((ObjectNode) shark).remove("facing"));
        }
        int anglerAt = expected.at("/angler/col").asInt(-1);
        if (!texts(".run:first-child .axes text:not(.row-number)").contains(String.valueOf(anglerAt))) {
            // Unlike the page, inspect tells of an angler outside its window.
            ((ObjectNode) expected).remove("angler");
        }
        for (String part : List.of("sharks", "fish", "smells", "score", "angler")) {
            assertThat(shown.get(part)).as("%s at turn %d", part, turn).isEqualTo(expected.get(part));
        }
    }
}
